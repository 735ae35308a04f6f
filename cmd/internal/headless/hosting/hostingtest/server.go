// Package hostingtest starts real servers on this machine's loopback, and makes players
// and runs for them. Only tests import it.
package hostingtest

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/server"
)

// Server is a node in the test's own process. It stops when the test ends.
type Server struct {
	*server.Server
	URL string
	// Client is nobody's.
	Client client.Client
	DB     *database.DB
	Place  database.Place
	// Stop is a clean stop. Starting again with the same Place and Listen ends the outage.
	Stop func()

	t testing.TB
}

// Options are what [Start] would do, for a test to change.
type Options struct {
	hosting.Node
	Place  database.Place
	Listen string
}

// StoppedAt starts a server whose clock stands at a second, for a test that must not depend on the day it runs on.
func StoppedAt(second int64) func(*Options) {
	return func(o *Options) { o.League.Now = func() time.Time { return time.Unix(second, 0) } }
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Start serves this release from a new SQLite database, on a free port and with no rate limits.
func Start(t testing.TB, changes ...func(*Options)) *Server {
	t.Helper()
	s, err := Try(t, changes...)
	Must(t, err)
	return s
}

// Try is Start for a goroutine other than the test's own, which may not end the test.
func Try(t testing.TB, changes ...func(*Options)) (*Server, error) {
	game, err := hosting.Game()
	if err != nil {
		return nil, err
	}
	options := Options{Place: SQLite(t), Listen: "127.0.0.1:0"}
	options.Game, options.Server = game, server.Options{Name: "Test server", NoRateLimit: true, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	for _, change := range changes {
		change(&options)
	}
	s := &Server{Place: options.Place, t: t}
	if s.DB, err = database.Create(t.Context(), options.Place); err != nil {
		return nil, err
	}
	if s.Server, err = options.Assemble(t.Context(), s.DB); err != nil {
		return nil, errors.Join(err, s.DB.Close())
	}
	listener, err := net.Listen("tcp", options.Listen)
	if err != nil {
		return nil, errors.Join(err, s.DB.Close())
	}
	s.URL = "http://" + listener.Addr().String()
	if s.Client, err = client.New(s.URL); err != nil {
		return nil, errors.Join(err, listener.Close(), s.DB.Close())
	}

	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	s.Stop = sync.OnceFunc(func() {
		stop()
		if err := errors.Join(<-served, s.DB.Close()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.Stop)
	return s, nil
}
