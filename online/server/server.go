// Package server puts a league on HTTP: the JSON API of docs/api.md, the browser game,
// health and metrics, behind limits on each caller. More is mounted with [Server.Handle].
//
// It logs failures by the route's pattern alone, so no secret or player's text reaches a log.
package server

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"
	"golang.org/x/time/rate"

	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/limits"
)

// stopTime is how long the requests under way may take once the server is told to stop.
const stopTime = 10 * time.Second

// Options are a host's choices.
type Options struct {
	Name        string
	Proxies     limits.Proxies
	NoRateLimit bool
	// Game serves the browser game from the root, if there is one.
	Game http.Handler
	Log  *slog.Logger
}

// Server is an [http.Handler].
type Server struct {
	League *league.League
	// Metrics are what /metrics shows.
	Metrics *metrics.Set
	// Missing answers for an address at which there is nothing. It may be set before serving.
	Missing http.Handler
	// RefusePage answers a request for a page with an error. It may be set before serving.
	RefusePage func(http.ResponseWriter, *http.Request, error)

	options Options
	routes  *http.ServeMux
	http    http.Server
	limits  callerLimits
	stops   []func()
	// failures keeps an outage from filling the log.
	failures rate.Sometimes
}

// New makes a server of a league.
func New(l *league.League, options Options) *Server {
	s := &Server{League: l, Metrics: metrics.NewSet(), Missing: http.NotFoundHandler(), options: options, routes: http.NewServeMux(), failures: rate.Sometimes{First: 5, Interval: 5 * time.Second}}
	s.RefusePage = s.Refuse
	if !options.NoRateLimit {
		s.limits = newCallerLimits()
	}
	s.http = http.Server{
		Handler: s, MaxHeaderBytes: 16 << 10, ErrorLog: slog.NewLogLogger(options.Log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 10 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	s.routeAPI()
	s.routeSite()
	return s
}

// Handle mounts a handler, with a pattern of [http.ServeMux]. Its requests are counted, and
// held to the limit for each address. It must be called before serving.
func (s *Server) Handle(pattern string, handler http.Handler) { s.handle(pattern, handler, s.Refuse) }

// HandlePage is Handle for what a person opens in a browser, which is refused with a page.
func (s *Server) HandlePage(pattern string, handler http.Handler) {
	s.handle(pattern, handler, func(w http.ResponseWriter, r *http.Request, err error) { s.RefusePage(w, r, err) })
}

func (s *Server) handle(pattern string, handler http.Handler, refuse func(http.ResponseWriter, *http.Request, error)) {
	durations := s.Metrics.NewPrometheusHistogram(`ghostline_request_seconds{route="` + pattern + `"}`)
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		defer durations.UpdateDuration(time.Now())
		if err := s.limits.requests.Spend(s.Caller(r), 1); err != nil {
			refuse(w, r, err)
			return
		}
		handler.ServeHTTP(w, r)
	})
}

// OnStop is for ending connections that a handler has taken over. Serve calls it before it returns.
func (s *Server) OnStop(stop func()) { s.stops = append(s.stops, stop) }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	s.routes.ServeHTTP(w, r)
}

// Serve answers until the context ends, and then finishes the requests under way.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	kept := make(chan struct{})
	go func() {
		defer close(kept)
		s.League.Keep(ctx)
	}()
	defer func() {
		stop()
		<-kept
		for _, stop := range s.stops {
			stop()
		}
	}()
	failed := make(chan error, 1)
	go func() { failed <- s.http.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), stopTime)
	defer cancel()
	if err := s.http.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return s.http.Close()
}

func writeText(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text+"\n")
}
