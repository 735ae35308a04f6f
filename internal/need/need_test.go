package need_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/ghostline-game/ghostline/internal/need"
)

// ending notes how a test would have ended.
type ending struct {
	testing.TB
	how chan string
}

func (e ending) Skip(words ...any)  { e.how <- "skipped: " + fmt.Sprint(words...); runtime.Goexit() }
func (e ending) Fatal(words ...any) { e.how <- "failed: " + fmt.Sprint(words...); runtime.Goexit() }

func TestAMissingProgramSkipsATestButFailsItInCI(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for ci, want := range map[string]string{
		"":     "skipped: there is no ffmpeg on PATH",
		"true": "failed: CI is set but there is no ffmpeg on PATH",
	} {
		t.Setenv("CI", ci)
		e := ending{t, make(chan string)}
		go func() { e.how <- "found " + need.Program(e, "ffmpeg") }()
		if got := <-e.how; got != want {
			t.Errorf("with CI=%s: %s", ci, got)
		}
	}
}
