package server

import (
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/VictoriaMetrics/metrics"

	"github.com/ghostline-game/ghostline/online/protocol"
)

func (s *Server) routeSite() {
	// Health has no limit, since a balancer shares its address with everyone unless it is named as a proxy.
	s.routes.HandleFunc("GET /healthz", s.health)
	s.Handle("GET /metrics", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		s.Metrics.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
	}))
	s.Handle("GET "+protocol.ShortPath+"{short}", http.HandlerFunc(s.shortLink))
	s.Handle("/", http.HandlerFunc(s.game))
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	if err := s.League.Check(r.Context()); err != nil {
		writeText(w, http.StatusServiceUnavailable, s.Refusal(r, err).Message)
		return
	}
	writeText(w, http.StatusOK, "ok")
}

func (s *Server) game(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		writeText(w, http.StatusMethodNotAllowed, "This address can only be read.")
	case s.options.Game != nil:
		s.options.Game.ServeHTTP(w, r)
	case r.URL.Path == "/":
		writeText(w, http.StatusOK, "This is a Ghostline server, with no browser game. Choose this address as the server in the desktop game.")
	default:
		http.NotFound(w, r)
	}
}

// shortLink leads to the browser game with a level's code. It is a page, since a proxy would refuse so long a Location header.
func (s *Server) shortLink(w http.ResponseWriter, r *http.Request) {
	level, err := s.League.Level(r.Context(), protocol.Published.Key(strings.ToLower(r.PathValue("short"))))
	if err != nil {
		refusal := s.Refusal(r, err)
		writeText(w, Status(refusal.Reason), refusal.Message)
		return
	}
	if s.options.Game == nil {
		writeText(w, http.StatusOK, level.Name+", by "+level.Author+". Paste this code into Ghostline to play it:\n\n"+level.Code)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'")
	fmt.Fprintf(w, `<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0; url=../#%[1]s"><title>%[2]s</title><a href="../#%[1]s">Play %[2]s</a>`,
		level.Code, html.EscapeString(level.Name))
}
