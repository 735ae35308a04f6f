package server

import (
	"context"

	"github.com/ghostline-game/ghostline/online/protocol"
)

func (s *Server) publish(r *request) action[protocol.Listing] {
	player, publish := r.player(s.limits.levels), body[protocol.Publish](r, protocol.MaxRequestSize)
	return func(ctx context.Context) (protocol.Listing, error) {
		return s.League.Publish(ctx, player, publish.Proof, s.Budget(r.Request))
	}
}

func (s *Server) levels(r *request) action[protocol.Listings] {
	q := protocol.LevelQuery{
		Order: protocol.Order(r.parameter("order")), Search: r.parameter("search"), Difficulty: number[int](r, "difficulty"),
		Author: number[protocol.PlayerID](r, "author"), Skip: number[int](r, "skip"), Rows: number[int](r, "rows"),
	}
	r.spend(WorkPerScan)
	return func(ctx context.Context) (protocol.Listings, error) { return s.League.Levels(ctx, q) }
}

func (s *Server) level(r *request) action[protocol.Listing] {
	key := r.level()
	return func(ctx context.Context) (protocol.Listing, error) { return s.League.Level(ctx, key) }
}

func (s *Server) withdraw(r *request) action[done] {
	player, key := r.player(s.limits.changes), r.level()
	return func(ctx context.Context) (done, error) { return done{}, s.League.Withdraw(ctx, player.ID, key) }
}
