//go:build unix

package cli_test

import (
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"
)

// The first file is a pipe, so the command is known to be at work when Ctrl-C comes.
func TestCtrlCStopsRerecordBetweenFilesWithAReport(t *testing.T) {
	const files = 20_000
	s := newShell(t)
	s.record("--ticks 100")
	s.check(syscall.Mkfifo("first.replay", 0o600))
	replay, sent := s.read("run.replay"), make(chan error, 1)
	go func() {
		pipe, err := os.OpenFile("first.replay", os.O_WRONLY, 0)
		if err == nil {
			_, err = pipe.WriteString(replay)
			err = errors.Join(err, syscall.Kill(os.Getpid(), syscall.SIGINT), pipe.Close())
		}
		sent <- err
	}()
	out := s.run(2, "rerecord --write first.replay"+strings.Repeat(" run.replay", files))
	s.check(<-sent)
	s.has(out.stdout, "first.replay: unchanged")
	s.has(out.stderr, "stopped after", "of 20001 replays")
}
