package tools_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

type verified struct {
	File, Part, Error, Expected, Actual string
	OK, Finished                        bool
	Ticks                               int
	DivergedAt                          int `json:"diverged_at"`
}

func TestVerifyPassesTheRegressionSet(t *testing.T) {
	set, err := filepath.Abs("../../../../replays/regression")
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Check(err)
	t.Chdir(set)
	s.Has(s.Run(0, "verify .").Stdout, "brawl.replay", " replays, 0 failures\n")
}

func TestAnEditedCommandIsReportedOnTheNextTick(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--trace")
	s.Edit("edited.replay", `[70,0,"jump",0,0,"press"]`, `[70,0,"ability",0,0,"frost"]`)
	got := toolstest.JSONLines[verified](s, s.Run(1, "verify edited.replay --json").Stdout)[0]
	if got.OK || got.DivergedAt != 71 || got.Part != "runners, shots" || got.Expected == got.Actual {
		t.Errorf("got %+v", got)
	}
	s.Has(s.Run(1, "verify edited.replay").Stdout, "edited.replay: diverged at tick 71", got.Expected, got.Actual, "1 replay, 1 failure\n")
}

func TestAClaimedFinishIsNotRepeated(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--ticks 30")
	s.Edit("forged.replay", `"finished": false`, `"finished": true`)
	if got := toolstest.JSONLines[verified](s, s.Run(1, "verify forged.replay --json").Stdout)[0]; got.OK || got.Finished || got.Part != "result" {
		t.Errorf("got %+v", got)
	}
}

func TestVerifyCarriesOnPastBadFilesInAStableOrder(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--trace")
	good := s.Read("run.replay")
	for i := range 40 {
		s.Write(fmt.Sprintf("runs/%02d.replay", i), good)
	}
	s.Edit("runs/03.replay", "[70,", "[71,")
	s.Run(1, "verify runs")
	s.Write("runs/01.replay", good[:len(good)/2])
	s.Write("runs/testdata/skipped.replay", "")

	serial := s.Run(2, "verify runs --json --jobs 1").Stdout
	if parallel := s.Run(2, "verify runs --json --jobs 8").Stdout; parallel != serial || strings.Count(serial, "\n") != 40 {
		t.Fatalf("one job printed\n%s\nand eight\n%s", serial, parallel)
	}
	for i, got := range toolstest.JSONLines[verified](s, serial) {
		if sound := i != 1 && i != 3; filepath.Base(got.File) != fmt.Sprintf("%02d.replay", i) || got.OK != sound || got.Finished != sound ||
			strings.Contains(got.Error, "damaged") != (i == 1) {
			t.Errorf("line %d is %+v", i, got)
		}
	}
	out := s.Run(2, "verify runs")
	s.Has(out.Stdout, "\n40 replays, 2 failures\n")
	if s.Has(out.Stderr, "01.replay: the file is damaged"); strings.Count(out.Stderr, "\n") != 1 || strings.Contains(out.Stderr, "\r") {
		t.Errorf("there is more than the error on a standard error that is no terminal: %q", out.Stderr)
	}
}
