package levelfile_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

const machinery = `map = '''
....||.
SL..||G
#######
'''

[[platform]]
path = [[0, 0], [2, 0], [3, 0]]
wait = 0.5 # at both ends
wire = "Pink"

[[saw]]
path = [[0, 0], [2, 0]]
wait = [0, 2]

# The way out
[[piece]] # timed
kind = "LEVER"
at = [1, 1]
wire = "pink"
time = 2.5 # tight

[[piece]]
at = [4, 0]
kind = "gate"
wire = "pink"

[[piece]]
kind = "launcher"
at = [2, 1]
speed = 600 # the default, stated
`

func TestPiecesWaitsAndWiresAreRead(t *testing.T) {
	l := parse(t, machinery)
	want := []domain.Fixture{
		{Kind: domain.WiredLever, At: domain.Cell{Col: 1, Row: 1}, Wire: 2, Time: 150},
		{Kind: domain.WiredGate, At: domain.Cell{Col: 4}, Width: 1, Height: 1, Wire: 2},
		{Kind: domain.Launcher, At: domain.Cell{Col: 2, Row: 1}, Heading: domain.UpRight, Speed: 600},
	}
	platform := l.Platforms[0]
	if !slices.Equal(l.Fixtures, want) || !slices.Equal(platform.Waits, []domain.Tick{30, 0, 30}) || platform.Wire != 2 || !slices.Equal(l.Saws[0].Waits, []domain.Tick{0, 120}) {
		t.Errorf("got %+v", l)
	}
	if back := parse(t, string(levelfile.Format(l))); !reflect.DeepEqual(back, l) {
		t.Errorf("written and read again: %+v", back)
	}
}

func TestAnyPieceIsSavedOverAnyOtherAndTheCommentsStay(t *testing.T) {
	for _, info := range domain.FixtureKinds() {
		for i := range 3 {
			l := parse(t, machinery)
			l.Fixtures[i], l.Platforms[0].Waits = info.New(domain.Cell{}), nil
			text := rewrite(t, machinery, l)
			if strings.Count(text, " #")+strings.Count(text, "\n# ") != strings.Count(machinery, " #")+strings.Count(machinery, "\n# ") {
				t.Errorf("a comment is lost:\n%s", text)
			}
		}
	}
	l := parse(t, machinery)
	l.Fixtures[0].Time = 180
	if got, want := rewrite(t, machinery, l), strings.Replace(machinery, "2.5", "3", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestMistakesInPiecesNameLineAndCause(t *testing.T) {
	piece := func(kind, more string) string { return "[[piece]]\nkind = '" + kind + "'\nat = [1, 1]\n" + more + "\n" }
	const saw = "[[saw]]\npath = [[0, 0], [1, 0]]\n"
	for _, c := range []struct{ text, want string }{
		{piece("launcer", ""), `7: unknown kind "launcer"; did you mean "launcher"?`},
		{piece("teleporter", ""), `7: unknown kind "teleporter"; here it can be launcher, conveyor, wind, chaser, plate, lever, gate, arrow, prop; if the level is from a later release, update`},
		{piece("wind", "sped = 3"), `9: unknown key "sped"; did you mean "speed"?`},
		{piece("wind", "gustiness = 3"), `9: unknown key "gustiness"; the keys here are kind, at, width, height, direction, speed; if the level is from a later`},
		{piece("launcher", "width = 3"), "9: this launcher has no width; its keys are kind, at, direction, speed"},
		{piece("launcher", "direction = 'up right'"), `9: unknown direction "up right"; did you mean "up-right"?`},
		{piece("launcher", "direction = 45"), "9: direction must be a name in quotes"},
		{piece("launcher", "speed = 901"), "9: piece 1: speed 901 is outside 1 to 900 pixels a second"},
		{piece("launcher", "seed = 1"), `9: "seed" is not a key of a piece table; move it above`},
		{piece("conveyor", "direction = 'up'"), `9: unknown direction "up"; here it can be right, left`},
		{piece("wind", "\nheight = 3"), "10: piece 1: its far corner [1, 3] is outside the 3x3 map"},
		{piece("plate", "time = -1"), "9: time must be a number of seconds from 0 to 60"},
		{piece("plate", "wire = 'yelow'"), `9: unknown wire "yelow"; did you mean "yellow"?`},
		{piece("gate", ""), "8: piece 1: this gate covers no | or : in the map; draw one at [1, 1]"},
		{piece("plate", "") + piece("launcher", ""), "12: piece 2: this launcher shares [1, 1] with piece 1"},
		{strings.Repeat(piece("chaser", ""), 33), "134: piece 33: the limit is 32 chasers"},
		{strings.Repeat(piece("arrow", ""), 3000), "8006: piece 2001: the limit is 2000 pieces in the list"},
		{"[[piece]]\nat = [1, 1]", `6: this piece needs the key "kind"`},
		{"[[piece]]\nknd = 'wind'", `7: unknown key "knd"; did you mean "kind"?`},
		{"[[piece]]\nkind = 'wind'", `6: this piece needs the key "at"`},
		{"[[pieces]]\nkind = 'wind'", `6: unknown key "pieces"; did you mean "piece"?`},
		{saw + "wait = [1]", "8: saw 1: there are 1 waits for 2 points"},
		{saw + "wait = '1'", "8: wait must be a number of seconds"},
		{saw + "wait = [1,\n61]", "9: wait must be a number of seconds"},
		{strings.Repeat(saw+"wire = 'red'\n", 33), "104: saw 33: the limit is 32 platforms and saws on wires"},
		{strings.Repeat(saw, 1001) + "wait = 1", "1: there are 1001 platforms and saws; with slopes, anchors, machines, wires or waits the limit is 1000"},
	} {
		_, err := levelfile.Parse("my.toml", []byte(tinyMap+c.text))
		if err == nil || !strings.HasPrefix(err.Error(), "my.toml:"+c.want) {
			t.Errorf("%.80q:\ngot  %v\nwant my.toml:%s", c.text, err, c.want)
		}
	}
	_, err := levelfile.Parse("my.toml", []byte(machinery+"[[piece]]\nkind = 'gate'\nat = [5, 1]\nwire = 'red'"))
	if err == nil || !strings.HasPrefix(err.Error(), "my.toml:35: piece 4: this gate is on another wire already") {
		t.Errorf("two wires on one gate: %v", err)
	}
}

func TestAWireWithOneEndGetsAWarning(t *testing.T) {
	if got := levelfile.Warnings("my.toml", []byte(machinery), levelfile.Vocabulary{}); got != nil {
		t.Errorf("sound wiring: %v", got)
	}
	got := levelfile.Warnings("my.toml", []byte(strings.Replace(machinery, `"pink"`, `"blue"`, 1)), levelfile.Vocabulary{})
	if len(got) != 2 || !strings.Contains(got[0].Error(), ":20: piece 1: no gate, platform or saw is on the blue wire") ||
		!strings.Contains(got[1].Error(), ":26: piece 2: no lever or plate is on the pink wire") {
		t.Errorf("got %v", got)
	}
}
