package synth

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func wantError(t *testing.T, source string, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("%q gave %v, want %s", source, err, want)
	}
}

func TestMistakesInSoundsNameTheLineAndCause(t *testing.T) {
	for source, want := range map[string]string{
		"sine 440":                       `f:1: a layer needs a "sound NAME"`,
		"# comment\r\n\r\nsound":         "f:3: a sound needs a name",
		"sound a\nsound a":               `f:2: sound "a" is defined twice`,
		"sound a room=2":                 "f:1: room must be a number from 0 to 1",
		"sound a\nsquare 440":            `f:2: unknown wave "square"`,
		"sound a\nsine":                  "f:2: the wave needs a pitch",
		"sound a\nsine H4":               `f:2: "H4" is not a note`,
		"sound a\nsine 99999":            "f:2: the pitch must be a number from 10 to 16000",
		"sound a\nsine C4 decai=1":       `f:2: unknown setting "decai"`,
		"sound a\nsine C4 decay=NaN":     "f:2: decay must be a number",
		"sound a\nsine C4 attack=0":      "f:2: attack must be a number from 0.001",
		"sound a\nnoise low=90 high=900": "f:2: a layer takes only one of",
	} {
		_, err := ParsePatches("f", source)
		wantError(t, source, err, want)
	}
}

func TestMistakesInSongsNameTheLineAndCause(t *testing.T) {
	const start = "tempo 120\npart a tone\n"
	for source, want := range map[string]string{
		"tempo fast":                  "f:1: tempo must be a number",
		"C4 D4":                       "f:1: a line starts with",
		"| C4 |":                      "f:1: bars need a",
		"part a":                      "f:1: write a part as",
		"part a tuba":                 `f:1: unknown instrument "tuba"`,
		"part a tone\n| C4 |\nplay a": "f:3: play needs a tempo",
		start + "tempo 90":            "f:3: the tempo is set twice",
		start + "part a tone":         `f:3: part "a" is defined twice`,
		start + "| C4 D4":             "f:3: the last bar must end with |",
		start + "| x | x x x x x |":   "f:3: bar 2 has 5 steps",
		start + "| . - |":             "f:3: - has no note",
		start + "| C4+ |":             `f:3: "" is not a note`,
		start + "play a":              `f:3: there are no bars above for part "a"`,
		start + "| C4 |":              `f: the song has no "play" line`,

		start + "| x | x |\npart b tone\n| x | x | x |\nplay a b": `f:6: the 2 bars of "a" do not fit`,
	} {
		_, err := ParseSong("f", source, map[string]*Patch{"tone": {}})
		wantError(t, source, err, want)
	}
}

func TestLoadNamesTheFileWithTheMistake(t *testing.T) {
	_, err := Load(fstest.MapFS{
		"sound/effects.txt": {}, "sound/instruments.txt": {},
		"sound/music/cave.txt": {Data: []byte("\ntempo 0")},
	})
	wantError(t, "cave.txt", err, "sound/music/cave.txt:2: tempo")
}

func TestBarsShareTheirTimeAndHoldsCrossBarLines(t *testing.T) {
	song := songOf(t, "| F#4 . o C5+Bb3 | # a comment\n| - . |")
	type heard struct {
		start, length   int
		semitones, gain float64
	}
	var got []heard
	for _, n := range song.notes {
		got = append(got, heard{n.start, n.length, n.semitones, n.gain})
	}
	beat := blocksIn(0.25)
	want := []heard{{0, beat, 6, 1}, {2 * beat, beat, 0, softGain}, {3 * beat, 3 * beat, 12, 1}, {3 * beat, 3 * beat, -2, 1}}
	if !slices.Equal(got, want) || song.blocks != 8*beat {
		t.Errorf("got %v in %d blocks, want %v in %d", got, song.blocks, want, 8*beat)
	}
}

func TestShorterPartsRepeatAndSectionsFollowOneAnother(t *testing.T) {
	song, err := ParseSong("f", "tempo 240\npart long a\n| . | . |\npart short a\n| x |\nplay long\nplay long short",
		map[string]*Patch{"a": {}})
	if err != nil {
		t.Fatal(err)
	}
	if len(song.notes) != 2 || song.notes[0].start != blocksIn(2) || song.notes[1].start != blocksIn(3) {
		t.Errorf("notes %v, want one at 2 s and one at 3 s", song.notes)
	}
}
