package tools_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

func share(s toolstest.Shell, arguments string) string {
	s.Helper()
	return strings.TrimSpace(s.Run(0, "share "+arguments).Stdout)
}

func TestACodeOrALinkWorksWhereverAReplayDoes(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	code := share(s, "run.replay")
	link := share(s, "run.replay --site https://example.org/a/b.html#old")
	s.Write("sent.txt", "Beat this!\r\n"+link+"\r\n")
	if link != "https://example.org/a/b.html#"+code {
		t.Errorf("the link is %s", link)
	}
	for _, in := range []string{code, link, "<" + link + ">.", "sent.txt"} {
		s.Has(s.Run(0, "verify "+in).Stdout, "finished in", "0 failures")
		s.Has(s.Run(0, "info --json "+in).Stdout, `"level":"Flat"`)
		s.Has(s.Run(0, "rerecord "+in).Stdout, "unchanged")
		s.Has(s.Run(2, "rerecord --write "+in).Stderr, in+": a code cannot be rewritten")
		s.Has(s.Run(0, "solve "+in).Stdout, "Flat: racer finished")
		if s.Run(0, "convert "+in+" back.replay"); s.Read("back.replay") != s.Read("run.replay") || share(s, in) != code {
			t.Errorf("%s came back as another run", in)
		}
		if s.Run(0, "trace "+in).Stdout != s.Run(0, "trace run.replay").Stdout {
			t.Errorf("%s has another trace", in)
		}
	}
}

func TestALevelsCodeWorksWhereverALevelDoes(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	code := share(s, "flat.toml")
	s.Run(0, "convert "+code+" copy.toml")
	for _, level := range []string{code, "copy.toml"} {
		if s.Run(0, "record "+level+" --commands run.json -o again.replay"); s.Read("again.replay") != s.Read("run.replay") {
			t.Errorf("%s is another level", level)
		}
	}
	s.Has(s.Run(2, "convert "+share(s, "first-light")+" flat.toml").Stderr, "is another level")
	s.Has(s.Run(2, "verify "+code).Stderr, "the code of a level")
	s.Has(s.Run(0, "record "+share(s, "first-light")+" --commands run.json -o again.replay").Stdout+s.Run(0, "info again.replay").Stdout, "built in: first-light")
}

func TestACodeInAFileConvertsToItsLevel(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	code := share(s, "run.replay")
	s.Write("sent.txt", "Try this: "+code+"\n")
	s.Write("sent.toml", code)
	s.Write("empty.toml", "")
	s.Run(0, "convert "+code+" copy.toml")
	if s.Run(0, "convert sent.txt empty.toml"); s.Read("empty.toml") != s.Read("copy.toml") {
		t.Errorf("the level is %q", s.Read("empty.toml"))
	}
	s.Has(s.Run(2, "convert sent.toml sent.toml").Stderr, "the same file")
	s.Has(s.Run(2, "convert run.replay other.toml").Stderr, "must end in .json or .replay")
}

func TestWhatCannotBeSharedOrOpenedSaysWhy(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	code := share(s, "run.replay")
	s.Has(s.Run(2, "verify "+code[:len(code)-5]).Stderr, "cut short")
	s.Has(s.Run(2, "share run.replay --site example.org").Stderr, "--site", "web address")
	s.Edit("wrong.replay", `"move",1000`, `"move",-1000`)
	if out := s.Run(1, "share wrong.replay"); out.Stdout != "" || !strings.Contains(out.Stderr, "diverged") {
		t.Errorf("a false run gave %+v", out)
	}
}
