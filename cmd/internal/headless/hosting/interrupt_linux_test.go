package hosting_test

import (
	"errors"
	"os"
	"syscall"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

// A pipe that never ends stands for a large backup.
func TestCtrlCLeavesNoCopyOfABackupBehind(t *testing.T) {
	sh, scratch := toolstest.New(t, hosting.Ghostline.Run), t.TempDir()
	t.Setenv("TMPDIR", scratch)
	sh.Check(syscall.Mkfifo("monday.db", 0o600))
	stopped, sent := make(chan struct{}), make(chan error, 1)
	go func() {
		pipe, err := os.OpenFile("monday.db", os.O_WRONLY, 0)
		if err == nil {
			_, err = pipe.Write(make([]byte, 2<<20)) // more than a pipe holds, so the copying has begun
			err = errors.Join(err, syscall.Kill(os.Getpid(), syscall.SIGINT))
			<-stopped
			err = errors.Join(err, pipe.Close())
		}
		sent <- err
	}()
	sh.Has(sh.Run(2, "load monday.db --data new").Stderr, "stopped before it was done")
	close(stopped)
	sh.Check(<-sent)
	same(t, "files left behind", len(sure(os.ReadDir(scratch))), 0)
}
