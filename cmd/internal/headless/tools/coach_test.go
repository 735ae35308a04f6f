package tools_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

func TestCoachWritesSuggestionsThatVerifyAndSetNoRecord(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Write("run.json", `[[0, 0, "move", 1000, 0, ""], [60, 0, "move", 0, 0, ""], [240, 0, "move", 1000, 0, ""]]`)
	s.Record("")
	type row struct {
		From, To, Gain, Ticks int
		Cause, File           string
	}
	rows := toolstest.JSONLines[row](s, s.Run(0, "coach run.replay -o new/lessons --json").Stdout)
	if len(rows) == 0 || rows[0].Cause != "stop" || rows[0].From > 70 || rows[0].To < 240 || rows[0].Gain < 170 {
		t.Fatalf("got %+v", rows)
	}
	s.Run(0, "verify "+rows[0].File)
	info := s.Run(0, "info --json "+rows[0].File).Stdout
	if got := toolstest.JSONLines[row](s, info)[0].Ticks; got != rows[0].To-rows[0].Gain {
		t.Errorf("the suggestion lasts %d ticks, for %+v", got, rows[0])
	}
	s.Has(info, "take-over")
	s.Has(s.Run(0, "coach run.replay").Stdout, "You stood still for")
}

func TestCoachRefusesWhatItCannotCoach(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	s.Edit("false.replay", `"move",1000`, `"move",-1000`)
	s.Has(s.Run(1, "coach false.replay").Stderr, "diverged")
	s.Write("run.json", `[[0, 0, "move", 1000, 0, ""], [0, 1, "move", 1000, 0, ""]]`)
	s.Record("")
	s.Has(s.Run(2, "coach run.replay").Stderr, "one runner")
}

func TestCoachRefusesItsFolderWhateverItWouldFind(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--ticks 0")
	for _, folder := range []string{"run.replay", "run.json/lessons"} {
		if out := s.Run(2, "coach run.replay -o "+folder); out.Stdout != "" {
			t.Errorf("%s: the coach went to work: %s", folder, out.Stdout)
		} else {
			s.Has(out.Stderr, "the output "+folder+" must be a folder")
		}
	}
}
