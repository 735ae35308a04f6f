package cli_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

type verified struct {
	File, Part, Error, Expected, Actual string
	OK, Finished                        bool
	Ticks                               int
	DivergedAt                          int `json:"diverged_at"`
}

func TestVerifyPassesTheRegressionSet(t *testing.T) {
	s := shell{t}
	s.has(s.run(0, "verify ../../../../replays").stdout, "brawl.replay", " replays, 0 failures\n")
}

func TestAnEditedCommandIsReportedOnTheNextTick(t *testing.T) {
	s := newShell(t)
	s.record("--trace")
	s.edit("edited.replay", `[70,0,"jump",0,0,"press"]`, `[70,0,"ability",0,0,"frost"]`)
	got := jsonLines[verified](s, s.run(1, "verify edited.replay --json").stdout)[0]
	if got.OK || got.DivergedAt != 71 || got.Part != "runners, shots" || got.Expected == got.Actual {
		t.Errorf("got %+v", got)
	}
	s.has(s.run(1, "verify edited.replay").stdout, "edited.replay: diverged at tick 71", got.Expected, got.Actual, "1 replay, 1 failure\n")
}

func TestAClaimedFinishIsNotRepeated(t *testing.T) {
	s := newShell(t)
	s.record("--ticks 30")
	s.edit("forged.replay", `"finished": false`, `"finished": true`)
	if got := jsonLines[verified](s, s.run(1, "verify forged.replay --json").stdout)[0]; got.OK || got.Finished || got.Part != "result" {
		t.Errorf("got %+v", got)
	}
}

func TestVerifyCarriesOnPastBadFilesInAStableOrder(t *testing.T) {
	s := newShell(t)
	s.record("--trace")
	good := s.read("run.replay")
	for i := range 40 {
		s.write(fmt.Sprintf("runs/%02d.replay", i), good)
	}
	s.edit("runs/03.replay", "[70,", "[71,")
	s.run(1, "verify runs")
	s.write("runs/01.replay", good[:len(good)/2])
	s.write("runs/testdata/skipped.replay", "")

	serial := s.run(2, "verify runs --json --jobs 1").stdout
	if parallel := s.run(2, "verify runs --json --jobs 8").stdout; parallel != serial || strings.Count(serial, "\n") != 40 {
		t.Fatalf("one job printed\n%s\nand eight\n%s", serial, parallel)
	}
	for i, got := range jsonLines[verified](s, serial) {
		if sound := i != 1 && i != 3; filepath.Base(got.File) != fmt.Sprintf("%02d.replay", i) || got.OK != sound || got.Finished != sound ||
			strings.Contains(got.Error, "damaged") != (i == 1) {
			t.Errorf("line %d is %+v", i, got)
		}
	}
	out := s.run(2, "verify runs")
	s.has(out.stdout, "\n40 replays, 2 failures\n")
	if s.has(out.stderr, "01.replay: the file is damaged"); strings.Count(out.stderr, "\n") != 1 || strings.Contains(out.stderr, "\r") {
		t.Errorf("there is more than the error on a standard error that is no terminal: %q", out.stderr)
	}
}
