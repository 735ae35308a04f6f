package server

import (
	"net/http"

	"github.com/VictoriaMetrics/metrics"
)

func (s *Server) routeSite() {
	// Health has no limit, since a balancer shares its address with everyone unless it is named as a proxy.
	s.routes.HandleFunc("GET /healthz", s.health)
	s.Handle("GET /metrics", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		s.Metrics.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
	}))
	s.HandlePage("/", http.HandlerFunc(s.game))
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
		answer := &unlessMissing{ResponseWriter: w}
		if s.options.Game.ServeHTTP(answer, r); answer.missing {
			s.Missing.ServeHTTP(w, r)
		}
	default:
		s.Missing.ServeHTTP(w, r)
	}
}

// unlessMissing passes on any answer but a 404.
type unlessMissing struct {
	http.ResponseWriter
	missing bool
}

func (w *unlessMissing) WriteHeader(status int) {
	if w.missing = status == http.StatusNotFound; !w.missing {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *unlessMissing) Write(data []byte) (int, error) {
	if w.missing {
		return len(data), nil
	}
	return w.ResponseWriter.Write(data)
}
