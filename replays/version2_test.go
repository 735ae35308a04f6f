package replays_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

// These samples are frozen as those of version 1 are.
const (
	version2 = "testdata/v2/"
	tuning2  = "8bf98607"
	workshop = "7f54c66931d901c629946dac"
)

func TestReplaysOfRelease2StillOpenWholeAndVerify(t *testing.T) {
	samples := map[string]struct{ level, facts string }{
		"look":                   {"7f9c4dbc374845b7cc28b119", "Zoë person []; seed 1, 67 commands, 1120 ticks, times [1120 0 0 0], first-light"},
		"plain":                  {workshop, "script script []; seed 7, 7 commands, 354 ticks, times [354 0 0 0]"},
		"traced":                 {workshop, "script script []; seed 7, 7 commands, 354 ticks, times [354 0 0 0], traced"},
		"versus":                 {workshop, "racer bot []; human bot []; seed 7, 21 commands, 178 ticks, times [120 178 0 0]"},
		"mechanics/contraptions": {"83dfddda08d725b274d0627a", "roamer bot []; seed 1, 369 commands, 1872 ticks, times [1872 0 0 0], traced"},
		"mechanics/downs":        {"5e997f6601e7403e2ed48f67", "roamer bot []; seed 21, 360 commands, 1886 ticks, times [1886 0 0 0], traced"},
		"mechanics/gorge":        {"c3721234066728067abe2d93", "roamer bot []; roamer bot []; seed 22, 844 commands, 1857 ticks, times [1842 1857 0 0], traced"},
		"mechanics/switchboard":  {"d39d365154fa2649542a571f", "roamer bot []; roamer bot []; roamer bot []; roamer bot []; seed 1, 1468 commands, 2164 ticks, times [1896 1996 2080 2164], traced"},
		"mechanics/turnstile":    {"76178eafa44301642b2beb79", "roamer bot []; roamer bot []; roamer bot []; roamer bot []; seed 16, 1705 commands, 3325 ticks, times [2173 2547 2936 3325], traced"},
		"mechanics/wisps":        {"58d96d5f23cbac1a5f607a01", "roamer bot []; seed 5, 377 commands, 1829 ticks, times [1829 0 0 0], traced"},
	}
	equal(t, "samples", len(must(replays.Find(version2))), len(samples))
	for name, want := range samples {
		t.Run(name, func(t *testing.T) {
			r := must(replays.Load(version2 + name + replays.Extension))
			equal(t, "level", r.Level().ID().String(), want.level)
			equal(t, "tuning", replays.TuningID(r.Tuning), tuning2)
			equal(t, "facts", facts(r), want.facts)
			equal(t, "divergence", replays.Verify(r), nil)
		})
	}
	r := must(replays.Load(version2 + "look.replay"))
	equal(t, "version, build and look", fmt.Sprintf("%d %s %v", r.Version, r.Build, r.Runners[0].Costume), "2 2.0.0 {eclipse rainbow}")
}

func TestReplaysOfRelease2MatchTheirJSONLevelFileAndCommandList(t *testing.T) {
	r := must(replays.Load(version2 + "traced.replay"))
	fromJSON := must(replays.DecodeJSON(sampleText(version2 + "traced.json")))
	equal(t, "same as its JSON", bytes.Equal(must(replays.Encode(fromJSON)), must(replays.Encode(r))), true)
	equal(t, "same commands", slices.Equal(must(replays.ParseCommands(sampleText(version2+"commands.json"))), r.Commands), true)

	source := filepath.Join("..", "domain", "levelfile", version2, "typed.toml")
	if level := must(levelfile.Parse(source, sampleText(source))); !reflect.DeepEqual(r.Level(), level) {
		t.Errorf("the replay has the level %+v\nwant %+v", r.Level(), level)
	}
}

func TestAMarathonOfRelease2StillOpensWholeAndVerifies(t *testing.T) {
	m := must(replays.DecodeMarathon(sampleText(version2 + "dunes.marathon")))
	equal(t, "divergence", m.Verify(), nil)
	last := m.Last()
	equal(t, "facts", fmt.Sprintf("%s %s %d %s %s %v", m.ID, m.Name, m.Time(), replays.TuningID(last.Tuning), last.Player(), last.Runners[0].Costume),
		"dunes Dunes 16750 "+tuning2+" Zoë {ember comet}")
	var levels []string
	for _, tries := range m.Levels {
		equal(t, "tries", len(tries), 2)
		levels = append(levels, fmt.Sprintf("%s %d+%d", tries[1].BuiltIn, tries[0].Result.Ticks, tries[1].Result.Time()))
	}
	equal(t, "levels", fmt.Sprint(levels), "[dune-sea 90+1433 capstone 90+1631 quarry 90+1222 sirocco 90+1436 stepwell 90+1376 "+
		"hourglass 90+1654 kings-ransom 90+2418 sandstorm 90+2610 sidewinder 90+2160]")
}
