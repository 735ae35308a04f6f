package scenes_test

import (
	"context"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
)

// fickleServer is a real server behind a relay. The relay keeps its port through an outage,
// so that no other program can come to have the address that the game knows.
type fickleServer struct {
	t       *testing.T
	url     string
	node    *hostingtest.Server
	stopped bool
	line    atomic.Pointer[relayLine]
	// passed and dropped count the requests that came while it was there, and while it was away.
	passed, dropped atomic.Int32
}

// relayLine carries requests and rooms' sockets until it is cut.
type relayLine struct {
	ctx   context.Context
	cut   context.CancelFunc
	proxy *httputil.ReverseProxy
}

func newFickleServer(t *testing.T) *fickleServer {
	s := &fickleServer{t: t, node: hostingtest.Start(t, quietly)}
	s.comeBack()
	relay := httptest.NewServer(s)
	t.Cleanup(relay.Close)
	s.url = relay.URL
	return s
}

func quietly(o *hostingtest.Options) { o.Server.Log = slog.New(slog.DiscardHandler) }

func (s *fickleServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	line := s.line.Load()
	if line.ctx.Err() != nil {
		s.dropped.Add(1)
		panic(http.ErrAbortHandler)
	}
	s.passed.Add(1)
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(line.ctx, cancel)()
	line.proxy.ServeHTTP(w, r.WithContext(ctx))
}

// cutOff is a fault of the network: the server and its rooms go on.
func (s *fickleServer) cutOff() { s.line.Load().cut() }

// stop ends the server too, so that its rooms are gone when it comes back.
func (s *fickleServer) stop() {
	s.cutOff()
	s.node.Stop()
	s.stopped = true
}

func (s *fickleServer) comeBack() {
	if line := s.line.Load(); line != nil && line.ctx.Err() == nil {
		return
	}
	if s.stopped {
		s.node, s.stopped = hostingtest.Start(s.t, quietly, hostingtest.At(s.node.Place)), false
	}
	target, err := url.Parse(s.node.URL)
	hostingtest.Must(s.t, err)
	line := &relayLine{proxy: httputil.NewSingleHostReverseProxy(target)}
	line.ctx, line.cut = context.WithCancel(s.t.Context())
	line.proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	line.proxy.ErrorLog = log.New(io.Discard, "", 0)
	s.line.Store(line)
}
