package tools_test

import (
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/replays"
)

// shellWith starts with a copy of a file of testdata.
func shellWith(t *testing.T, name string) toolstest.Shell {
	data, err := os.ReadFile("testdata/" + name)
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Check(err)
	s.Write(name, string(data))
	return s
}

func TestCommandsThatLoadALevelNameItsLikelySlips(t *testing.T) {
	s := shellWith(t, "comment-in-map.toml")
	s.Write("slips.toml", "theme = 'foundy'\n"+toolstest.FlatLevel+"\n[[sign]]\nat = [1, 1]\ntext = '{move}, {Rewind}, {jmup}'")
	for _, line := range []string{"solve %", "record % --commands run.json -o out.replay"} {
		s.Has(s.Run(0, strings.Replace(line, "%", "comment-in-map.toml", 1)).Stderr, `comment-in-map.toml:3: "# look out" looks like a comment`)
		warnings := s.Run(0, strings.Replace(line, "%", "slips.toml", 1)).Stderr
		if s.Has(warnings, "slips.toml:1: unknown theme", "slips.toml:14: {jmup}"); strings.Count(warnings, "\n") != 2 {
			t.Errorf("want two warnings, got:\n%s", warnings)
		}
	}
}

func TestNoBuiltInLevelHasAWarningOrLendsItsName(t *testing.T) {
	for _, asset := range assets.Levels() {
		level, err := campaign.Level(asset.ID)
		if warnings := campaign.Warnings(asset.ID, asset.Text()); err != nil || len(warnings) > 0 {
			t.Fatal(err, warnings)
		}
		name, other := level.Course.Level().Name, level.ID
		other[0]++
		if own, taken := campaign.Title(name, level.ID), campaign.Title(name, other); own != name || taken != name+" (custom)" {
			t.Errorf("%s is titled %q, and another level of its name %q", asset.ID, own, taken)
		}
	}
}

func TestAReplayCannotPassItsLevelOffAsBuiltIn(t *testing.T) {
	s := shellWith(t, "fake-builtin.json")
	s.Run(0, "convert fake-builtin.json run.replay")
	for range 2 {
		if shown := s.Run(0, "info run.replay").Stdout; strings.Contains(shown, "built in") || !strings.Contains(shown, "First Light (custom") {
			t.Error(shown)
		}
		s.Has(s.Run(0, "info run.replay --json").Stdout, `"level_id":""`, `"finished":true`)
		s.Has(s.Run(0, "rerecord run.replay --write").Stdout, "still finishes")
	}
	if r, err := replays.Load("run.replay"); err != nil || r.Level().Width != 4 {
		t.Errorf("the run was moved to another level (%v)", err)
	}
}

func TestRerecordKeepsAssists(t *testing.T) {
	s := shellWith(t, "assisted.replay")
	s.Has(s.Run(0, "rerecord assisted.replay --write").Stdout, "still finishes")
	if r, err := replays.Load("assisted.replay"); err != nil || r.Tuning.Invincible != 1 || !r.Result.Finished {
		t.Errorf("the assist or the finish is gone (%v)", err)
	}
}

func TestRecordSaysThatOnlyAMoveHasADirection(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Write("run.json", `[[5, 0, "attack", 0, -1000, ""]]`)
	s.Has(s.Run(0, "record flat.toml --commands run.json -o run.replay").Stderr, "the attack at tick 5 has an x or y")
}
