package server

import (
	"context"

	"github.com/ghostline-game/ghostline/online/protocol"
)

func (s *Server) signUp(r *request) action[protocol.Player] {
	secret, signUp := r.joining(), body[protocol.SignUp](r, smallBody)
	return func(ctx context.Context) (protocol.Player, error) { return s.League.SignUp(ctx, secret, signUp) }
}

func (s *Server) findPlayer(r *request) action[protocol.Player] {
	name := r.parameter("name")
	return func(ctx context.Context) (protocol.Player, error) { return s.League.FindPlayer(ctx, name) }
}

func (s *Server) profile(r *request) action[protocol.Profile] {
	id := number[protocol.PlayerID](r, "player")
	r.spend(WorkPerScan)
	return func(ctx context.Context) (protocol.Profile, error) { return s.League.Profile(ctx, id) }
}

func (s *Server) me(r *request) action[protocol.Player] {
	player := r.player(nil)
	return func(context.Context) (protocol.Player, error) { return player, nil }
}

func (s *Server) rename(r *request) action[protocol.Player] {
	player, rename := r.player(s.limits.changes), body[protocol.Rename](r, smallBody)
	return func(ctx context.Context) (protocol.Player, error) {
		return s.League.Rename(ctx, player.ID, rename.Name)
	}
}

func (s *Server) deleteMe(r *request) action[done] {
	player := r.player(nil)
	return func(ctx context.Context) (done, error) { return done{}, s.League.Delete(ctx, player.ID) }
}

func (s *Server) startMove(r *request) action[protocol.Move] {
	player := r.player(s.limits.changes)
	return func(ctx context.Context) (protocol.Move, error) { return s.League.StartMove(ctx, player.ID) }
}

func (s *Server) finishMove(r *request) action[protocol.Player] {
	secret, move := r.joining(), body[protocol.Move](r, smallBody)
	return func(ctx context.Context) (protocol.Player, error) { return s.League.FinishMove(ctx, secret, move.Code) }
}

func (s *Server) follows(r *request) action[[]protocol.Player] {
	player := r.player(nil)
	return func(ctx context.Context) ([]protocol.Player, error) { return s.League.Follows(ctx, player.ID) }
}

func (s *Server) changeFollow(change func(ctx context.Context, id, other protocol.PlayerID) error) func(*request) action[done] {
	return func(r *request) action[done] {
		player, other := r.player(s.limits.changes), number[protocol.PlayerID](r, "player")
		return func(ctx context.Context) (done, error) { return done{}, change(ctx, player.ID, other) }
	}
}
