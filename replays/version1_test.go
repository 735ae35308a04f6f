package replays_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

// The samples are frozen: see the note beside them. Nothing here may compare
// them with today's Tuning or built-in levels, which are free to change.
const (
	version1     = "testdata/v1/"
	sampleLevel  = "edd38c1c9e6579bd7fe3c06b"
	sampleSeed   = "18446744073709551615"
	sampleResult = " 184 ticks, times [184 0 0 0]"
)

func sampleText(path string) []byte { return must(os.ReadFile(path)) }

func sample(t *testing.T, name string) *replays.Replay {
	t.Helper()
	r, err := replays.Load(version1 + name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReplaysOfVersion1StillVerifyOnTheSameLevels(t *testing.T) {
	levels := map[string]string{
		"plain": sampleLevel, "traced": sampleLevel, "race": sampleLevel, "marked": sampleLevel, "assisted": sampleLevel,

		"built-in":           "7f9c4dbc374845b7cc28b119",
		"mechanics/brawl":    "ac799ff2387f9f6aa45a9c44",
		"mechanics/crumble":  "adcdc3e23dac8e5eb4d3b130",
		"mechanics/duel":     "f8715f46f97acbe9da4c401d",
		"mechanics/furnace":  "85ba72feedb23761f1798061",
		"mechanics/gates":    "749b136cb2117d0ee6c13822",
		"mechanics/glacier":  "c09c89f2d1a76ddc5656ab5e",
		"mechanics/ledges":   "7eb6c5906ef99ce8e92ee8fc",
		"mechanics/machines": "294de841f6239a8a8a7ff9f1",
		"mechanics/quarry":   "346a1508a8741e440f4c2ec1",
		"mechanics/relay":    "680d9819ced5485e66b5f5e8",
		"mechanics/shafts":   "e4d819792972b3b0778e4db4",
		"mechanics/skies":    "e1f9b8204c6510b2b88ea8ae",
		"mechanics/spikes":   "7ac33b064ef1d74ad4beb628",
		"mechanics/vault":    "936f52fbc6623081a28327e6",
		"mechanics/walkers":  "847d7d31a11fae779a4901de",
	}
	equal(t, "samples", len(must(replays.Find(version1))), len(levels))
	for name, id := range levels {
		t.Run(name, func(t *testing.T) {
			r := sample(t, name+replays.Extension)
			equal(t, "version", r.Version, 1)
			equal(t, "level", r.Level().ID().String(), id)
			equal(t, "divergence", replays.Verify(r), nil)
		})
	}
}

func TestReplaysOfVersion1StillOpenWhole(t *testing.T) {
	for name, want := range map[string]string{
		"plain":    "Zoë person []; seed " + sampleSeed + ", 12 commands," + sampleResult,
		"traced":   "Zoë person []; seed " + sampleSeed + ", 12 commands," + sampleResult + ", traced",
		"assisted": "Zoë person []; seed " + sampleSeed + ", 14 commands," + sampleResult + ", invincible, endless dashes",
		"marked":   "Zoë person [rewind take-over slow-motion]; seed 42, 4 commands, 100 ticks, times [0 0 0 0]",
		"built-in": "racer bot []; seed 1, 81 commands, 724 ticks, times [724 0 0 0], first-light",
		"race": "Zoë person []; racer bot []; script script []; 走者 person [take-over]; seed " + sampleSeed +
			", 37 commands, 300 ticks, times [184 185 0 202], traced",
	} {
		r := sample(t, name+replays.Extension)
		equal(t, name, facts(r), want)
		equal(t, "build", r.Build, "devel")
	}
}

func facts(r *replays.Replay) string {
	var b strings.Builder
	for _, runner := range r.Runners {
		fmt.Fprintf(&b, "%s %v %v; ", runner.Name, runner.Driver, runner.Marks.Names())
	}
	fmt.Fprintf(&b, "seed %d, %d commands, %d ticks, times %d", r.Seed, len(r.Commands), r.Result.Ticks, r.Result.Times)
	for _, note := range []struct {
		text    string
		applies bool
	}{
		{r.BuiltIn, r.BuiltIn != ""}, {"traced", r.Traced()},
		{"invincible", r.Tuning.Invincible == 1}, {"endless dashes", r.Tuning.EndlessDashes == 1},
	} {
		if note.applies {
			b.WriteString(", " + note.text)
		}
	}
	return b.String()
}

func TestReplaysOfVersion1MatchTheirJSONLevelFileAndCommandList(t *testing.T) {
	r := sample(t, "traced.replay")
	fromJSON := must(replays.DecodeJSON(sampleText(version1 + "traced.json")))
	equal(t, "same as its JSON", slices.Equal(must(replays.Encode(fromJSON)), must(replays.Encode(r))), true)

	commands := must(replays.ParseCommands(sampleText(version1 + "commands.json")))
	equal(t, "same commands", slices.Equal(commands, r.Commands), true)

	source := filepath.Join("..", "domain", "levelfile", version1, "typed.toml")
	if level := must(levelfile.Parse(source, sampleText(source))); !reflect.DeepEqual(r.Level(), level) {
		t.Errorf("the replay has the level %+v\nwant %+v", r.Level(), level)
	}
}
