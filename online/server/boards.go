package server

import (
	"context"
	"strconv"

	"github.com/ghostline-game/ghostline/online/protocol"
)

func (s *Server) upload(r *request) action[protocol.Receipt] {
	player, upload := r.player(s.limits.uploads), body[protocol.Upload](r, protocol.MaxRequestSize)
	return func(ctx context.Context) (protocol.Receipt, error) {
		receipt, err := s.League.Upload(ctx, player, upload, s.Budget(r.Request))
		if err == nil {
			s.Metrics.GetOrCreateCounter(`ghostline_runs_total{board="` + string(receipt.Board) + `",held="` + strconv.FormatBool(receipt.Held) + `"}`).Inc()
		}
		return receipt, err
	}
}

func (s *Server) run(r *request) action[protocol.Place] {
	id := number[protocol.RunID](r, "run")
	return func(ctx context.Context) (protocol.Place, error) { return s.League.Run(ctx, id) }
}

func (s *Server) boards(*request) action[[]protocol.Standings] { return s.League.Boards }

func (s *Server) page(r *request) action[protocol.Page] {
	q := protocol.PageQuery{
		Level: r.level(), Board: protocol.Board(r.parameter("board")), View: protocol.View(r.parameter("view")),
		Rows: number[int](r, "rows"), Player: number[protocol.PlayerID](r, "player"), After: number[protocol.RunID](r, "after"), Before: number[protocol.RunID](r, "before"),
	}
	r.spend(WorkPerRow * min(q.Rows, protocol.MaxRows))
	// Whom a player follows is for them alone to see.
	if q.View == protocol.Following || q.Player == 0 && (q.View == protocol.Around || q.View == protocol.Ahead) {
		q.Player = r.player(nil).ID
	}
	return func(ctx context.Context) (protocol.Page, error) { return s.League.Page(ctx, q) }
}
