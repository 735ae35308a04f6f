package server

import (
	"context"
	"net/http"
	"strings"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// action is what a request asks for. It is carried out only if all of the request could be read.
type action[Answer any] func(context.Context) (Answer, error)

// done is the answer that says only that.
type done struct{}

func route[Answer any](s *Server, pattern string, read func(*request) action[Answer]) {
	s.Handle(strings.Replace(pattern, "/", protocol.Root+"/", 1), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		parts := &request{Request: r, server: s}
		// A game that is out of date can still learn what it talks to, and its player can still leave.
		if pattern != "GET /info" && pattern != "DELETE /me" {
			parts.fail(s.League.CheckRelease(r.Header.Get(protocol.ReleaseHeader)))
		}
		var answer Answer
		if act := read(parts); parts.err == nil {
			answer, parts.err = act(r.Context())
		}
		if parts.err != nil {
			s.Refuse(w, r, parts.err)
			return
		}
		writeJSON(w, http.StatusOK, answer)
	}))
}

func (s *Server) routeAPI() {
	route(s, "GET /info", s.info)
	route(s, "POST /reports", s.report)

	route(s, "POST /players", s.signUp)
	route(s, "GET /players", s.findPlayer)
	route(s, "GET /players/{player}", s.profile)
	route(s, "GET /me", s.me)
	route(s, "PUT /me", s.rename)
	route(s, "DELETE /me", s.deleteMe)
	route(s, "POST /me/move", s.startMove)
	route(s, "POST /moves", s.finishMove)
	route(s, "GET /me/follows", s.follows)
	route(s, "PUT /me/follows/{player}", s.changeFollow(s.League.Follow))
	route(s, "DELETE /me/follows/{player}", s.changeFollow(s.League.Unfollow))

	route(s, "POST /runs", s.upload)
	route(s, "GET /runs/{run}", s.run)
	route(s, "GET /boards", s.boards)
	route(s, "GET /boards/{level}/{board}", s.page)

	route(s, "POST /levels", s.publish)
	route(s, "GET /levels", s.levels)
	route(s, "GET /levels/{level}", s.level)
	route(s, "DELETE /levels/{level}", s.withdraw)

	s.Handle("/api/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Refuse(w, r, protocol.Refuse(protocol.NotFound, "this server's API has no such method and path; it begins with %s", protocol.Root))
	}))
}

func (s *Server) info(*request) action[protocol.Info] {
	return func(context.Context) (protocol.Info, error) {
		return protocol.Info{
			Name: s.options.Name, Release: replays.Build(), Invitation: s.League.NeedsInvitation(), Daily: protocol.Daily.Key(s.League.Today().String()),
		}, nil
	}
}

func (s *Server) report(r *request) action[done] {
	player, report := r.player(s.limits.changes), body[protocol.Report](r, smallBody)
	return func(ctx context.Context) (done, error) { return done{}, s.League.Report(ctx, player.ID, report) }
}
