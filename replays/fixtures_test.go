package replays_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

func runOn(level *domain.Level) *replays.Replay {
	return replays.Record(replays.NewSetup(must(domain.NewCourse(level)), "", replays.Runner{}), []domain.Command{{Kind: domain.Move, X: domain.FullTilt}}, 70)
}

// amongMachines is a run on a level with each kind of fixture, new and changed in every property.
func amongMachines() *replays.Replay {
	level := courseOf(yard).Level()
	level.Platforms = []domain.Mover{{Path: []domain.Cell{{Col: 1, Row: 1}, {Col: 4, Row: 2}}, Width: 3, Speed: 60, Waits: []domain.Tick{0, 7}}}
	level.Saws = []domain.Mover{{Path: []domain.Cell{{Col: 30, Row: 1}}, Speed: 7, Wire: domain.MaxWires}}
	for i, info := range domain.FixtureKinds() {
		fresh, changed := info.New(domain.Cell{Col: 3 + 3*i}), info.New(domain.Cell{Col: 3 + 3*i, Row: 3})
		for _, p := range info.Properties {
			p.Set(&changed, p.Default+1)
		}
		for _, f := range []domain.Fixture{fresh, changed} {
			copy(level.Tiles[f.At.Row*level.Width+f.At.Col:], info.On[:min(len(info.On), 1)])
			level.Fixtures = append(level.Fixtures, f)
		}
	}
	return runOn(level)
}

func TestOnlyALevelWithALookPiecesWaitsOrWiresNeedsFormat2(t *testing.T) {
	plain := courseOf(yard).Level()
	plain.Saws = []domain.Mover{{Path: []domain.Cell{{Col: 30, Row: 1}}, Speed: 7}}
	file := must(replays.Encode(runOn(plain.Clone())))
	for name, change := range map[string]func(*domain.Level){
		"a wait":  func(l *domain.Level) { l.Saws[0].Waits = []domain.Tick{1} },
		"a look":  func(l *domain.Level) { l.Look.Weather = "rain" },
		"a wire":  func(l *domain.Level) { l.Saws[0].Wire = 1 },
		"a piece": func(l *domain.Level) { l.Fixtures = []domain.Fixture{domain.Arrow.Info().New(domain.Cell{})} },
	} {
		level := plain.Clone()
		change(level)
		r := runOn(level)
		equal(t, "the format with "+name, r.Version, 2)
		_, err := replays.Decode(sealed(replaced(must(replays.Encode(r)), "ghostline", encoded(1))))
		refused(t, err, "needs format 2")
	}
	plain.Saws[0].Waits = []domain.Tick{0}
	equal(t, "a wait of nothing changes no byte", bytes.Equal(must(replays.Encode(runOn(plain))), file), true)
	equal(t, "its format", must(replays.Decode(file)).Version, 1)
}

func TestAPieceFromALaterReleaseSaysSo(t *testing.T) {
	r := amongMachines()
	file, text := must(replays.Encode(r)), must(replays.EncodeJSON(r))
	for _, c := range [][2]string{{"launcher", "trapdoor"}, {"lead", "lure"}, {"\xa4wire\x02", "\xa4wire\x09"}, {`"pink"`, `"teal"`}} {
		old, later := []byte(c[0]), []byte(c[1])
		if level := unpackedField(file, "level"); bytes.Contains(level, old) {
			_, err := replays.Decode(sealed(replaced(file, "level", packedField(bytes.ReplaceAll(level, old, later)))))
			equal(t, "a file with "+c[1]+" is newer", errors.Is(err, replays.ErrNewer), true)
		} else if !bytes.Contains(text, old) {
			t.Errorf("nothing holds %q", old)
		}
		if bytes.Contains(text, old) {
			_, err := replays.DecodeJSON(bytes.ReplaceAll(text, old, later))
			equal(t, "JSON with "+c[1]+" is newer", errors.Is(err, replays.ErrNewer), true)
		}
	}
}

func TestACodeCarriesPieces(t *testing.T) {
	s, _ := builtInRun()
	r := amongMachines()
	wantSameRun(t, s, must(s.RunCode(r)), r)
}

func TestALookSurvivesInFilesJSONAndCodes(t *testing.T) {
	s, _ := builtInRun()
	for _, level := range []*domain.Level{courseOf(yard).Level().Clone(), amongMachines().Level().Clone()} {
		level.Look = domain.Look{Light: "dusk", Weather: "from a later release", Landmark: "horn"}
		r := runOn(must(levelfile.Parse("a.toml", levelfile.Format(level))))
		equal(t, "from a file", must(replays.Decode(must(replays.Encode(r)))).Level().Look, level.Look)
		equal(t, "from JSON", must(replays.DecodeJSON(must(replays.EncodeJSON(r)))).Level().Look, level.Look)
		equal(t, "from a code", must(s.ReadCode(t.Context(), must(s.RunCode(r)))).Course.Level().Look, level.Look)
	}
}

func TestALevelAtEveryLimitFitsEachFormat(t *testing.T) {
	level := &domain.Level{Width: domain.MaxWidth, Height: domain.MaxHeight, Tiles: slices.Repeat([]domain.Tile{domain.Air}, domain.MaxWidth*domain.MaxHeight)}
	level.Tiles[domain.MaxWidth], level.Tiles[9] = domain.Start, domain.Goal
	far := domain.Cell{Col: 1000, Row: 500}
	level.Platforms = slices.Repeat([]domain.Mover{{Path: slices.Repeat([]domain.Cell{far}, domain.MaxPathPoints), Width: 32, Speed: 480}}, domain.MaxPieces)
	level.Signs = slices.Repeat([]domain.Sign{{At: far, Text: strings.Repeat("😀", domain.MaxSignLength)}}, domain.MaxSigns)
	level.Fixtures = slices.Repeat([]domain.Fixture{{Kind: domain.Arrow, At: far, Heading: domain.DownRight}}, domain.MaxFixtures)
	machines := level.Clone()
	machines.Platforms = machines.Platforms[:domain.MaxMachineMovers]
	for i := range domain.MaxWaits / domain.MaxPathPoints {
		machines.Platforms[i].Waits = slices.Repeat([]domain.Tick{domain.MaxDelay - 1}, domain.MaxPathPoints)
	}
	machines.Fixtures = slices.Repeat([]domain.Fixture{{Kind: domain.Wind, At: domain.Cell{Col: 700, Row: 256}, Width: 256, Height: 256, Heading: domain.Down, Speed: 480}}, domain.MaxFixtures)
	for _, l := range []*domain.Level{level, machines} {
		r := runOn(must(levelfile.Parse("large.toml", levelfile.Format(l))))
		equal(t, "from a file", must(replays.Decode(must(replays.Encode(r)))).Level().ID(), l.ID())
		equal(t, "from JSON", must(replays.DecodeJSON(must(replays.EncodeJSON(r)))).Level().ID(), l.ID())
	}
}
