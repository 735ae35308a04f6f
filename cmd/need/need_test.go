package need_test

import (
	"flag"
	"fmt"
	"runtime"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/need"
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

func TestOnlyAPlainRunOutsideCIIsSparedTheSlowTests(t *testing.T) {
	set := func(name, value string) {
		before := flag.Lookup(name).Value.String()
		t.Cleanup(func() { _ = flag.Set(name, before) })
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		ci, run, short string
		want           bool
	}{{"", "", "false", false}, {"true", "", "false", true}, {"", ".", "false", true}, {"true", ".", "true", false}} {
		t.Setenv("CI", c.ci)
		set("test.run", c.run)
		if set("test.short", c.short); need.Thorough() != c.want {
			t.Errorf("%+v", c)
		}
	}
}
