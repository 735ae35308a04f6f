//go:build unix

package tools_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

// The first file is a pipe, so the command is known to be at work when Ctrl-C comes.
func TestCtrlCStopsRerecordBetweenFilesWithAReport(t *testing.T) {
	const files = 20_000
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--ticks 100")
	s.Check(syscall.Mkfifo("first.replay", 0o600))
	replay, sent := s.Read("run.replay"), make(chan error, 1)
	go func() {
		pipe, err := os.OpenFile("first.replay", os.O_WRONLY, 0)
		if err == nil {
			_, err = pipe.WriteString(replay)
			err = errors.Join(err, syscall.Kill(os.Getpid(), syscall.SIGINT), pipe.Close())
		}
		sent <- err
	}()
	out := s.Run(2, "rerecord --write first.replay"+strings.Repeat(" run.replay", files))
	s.Check(<-sent)
	s.Has(out.Stdout, "first.replay: unchanged")
	s.Has(out.Stderr, "stopped after", "of 20001 replays")
}

// The level is so short that a route is found before the search first looks for Ctrl-C.
func TestCtrlCStopsSolveAndKeepsTheBestRunSoFar(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	caught := make(chan os.Signal, 1) // so that an early signal does not end the tests
	signal.Notify(caught, os.Interrupt)
	defer signal.Stop(caught)
	solved, pressed := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(pressed)
		for syscall.Kill(os.Getpid(), syscall.SIGINT) == nil {
			<-caught
			select {
			case <-solved:
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	defer func() {
		close(solved)
		<-pressed
	}()
	s.Has(s.Run(0, "solve flat.toml --bot ace -o ace.replay").Stdout, "ace finished in", "before the search was stopped")
	s.Has(s.Run(0, "verify ace.replay --json").Stdout, `"finished":true`)
}

// A pipe that is never written to stands for work of any length.
func TestCtrlCStopsRerecordInTheMiddleOfAFile(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Check(syscall.Mkfifo("endless.replay", 0o600))
	stopped, sent := make(chan struct{}), make(chan error, 1)
	go func() {
		pipe, err := os.OpenFile("endless.replay", os.O_WRONLY, 0)
		if err == nil {
			err = syscall.Kill(os.Getpid(), syscall.SIGINT)
			<-stopped
			err = errors.Join(err, pipe.Close())
		}
		sent <- err
	}()
	s.Has(s.Run(2, "rerecord --write endless.replay").Stderr, "stopped after 0 of 1 replay")
	close(stopped)
	s.Check(<-sent)
}

func TestCtrlCIsNotBlamedOnTheServer(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice that the caller has gone
		if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
			t.Error(err)
		}
		<-r.Context().Done()
	}))
	defer server.Close()
	for _, command := range []string{"board first-light", "submit run.replay --name Ada"} {
		s.Has(s.Run(2, command+" --server "+server.URL).Stderr, "ghostline: stopped before it was done")
	}
}
