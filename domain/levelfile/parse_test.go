package levelfile_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

const sample = `# My first level
name = "Locked In"   # shown in level select
seed = 7
map = '''
..............#.....
  k           #
.===..........D.....
.S....^^...W..D...G.
####################
'''

# The lift
[[platform]] # slow on purpose
path = [[6, 1], # left
        [11, 1]]
width = 2

[[saw]]
path = [[3, 0]]
speed = 90

# A hint
[[sign]]
at = [3, 3]
text = "Press {jump} to jump"

[medals]
gold = 4.5 # hard
silver = 6
# The end
`

const tinyMap = "map = '''\n...\nS.G\n###\n'''\n"

func parse(t testing.TB, text string) *domain.Level {
	t.Helper()
	level, err := levelfile.ParseDraft("dir/my.toml", []byte(text))
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return level
}

func TestEveryKeyIsRead(t *testing.T) {
	got := parse(t, sample)
	want := &domain.Level{
		Name: "Locked In", Seed: 7, Width: 20, Height: 5,
		Tiles: []domain.Tile("..............#....." + "..K...........#....." + ".===..........D....." +
			".S....^^...W..D...G." + "####################"),
		Platforms: []domain.Mover{{Path: []domain.Cell{{Col: 6, Row: 1}, {Col: 11, Row: 1}}, Width: 2, Speed: 60}},
		Saws:      []domain.Mover{{Path: []domain.Cell{{Col: 3, Row: 0}}, Speed: 90}},
		Signs:     []domain.Sign{{At: domain.Cell{Col: 3, Row: 3}, Text: "Press {jump} to jump"}},
		Medals:    domain.Medals{Gold: 270, Silver: 360},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestOnlyTheMapIsRequired(t *testing.T) {
	l := parse(t, tinyMap+"[[platform]]\npath = [[0, 0]]")
	if l.Name != "my" || l.Seed != 1 || l.Platforms[0].Width != 3 || l.Platforms[0].Speed != 60 {
		t.Errorf("defaults: %+v", l)
	}
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(sample, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-8 mark":      "\uFEFF" + sample,
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
		"letter case":     strings.NewReplacer("map", "MAP", "[[saw", "[[Saw", "gold", "Gold", "W..D...G", "w..d...g").Replace(sample),
		"trailing spaces": strings.ReplaceAll(sample, "\n", "  \n"),
		"blank lines":     strings.NewReplacer("= '''\n", "= '''\n\n \n", "#\n'''", "#\n\n  '''").Replace(sample),
		"no last newline": strings.TrimSpace(sample),
	} {
		if got := parse(t, text); !reflect.DeepEqual(got, parse(t, sample)) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestMistakesNameFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "1: the level has no map"},
		{"\nmpa = ''", `2: unknown key "mpa"; did you mean "map"?`},
		{"colour = 1\n" + tinyMap, `1: unknown key "colour"; the keys here are name,`},
		{"map = '''\n...\nS\tG\n'''", "3: a tab in the map"},
		{"map = '''\n\n\n...\nSéG\n'''", "5: unknown glyph 'é' in the map (column 1, row 1)"},
		{"map = '''...\nS?G'''", "2: unknown glyph '?'"},
		{`map = "...\nS?G"`, "1: unknown glyph '?'"},
		{"map = '''\n...\nS.G\n..S\n'''", "4: a second start"},
		{"\nmap = 'S'", "2: the map has no goal"},
		{"map = ''", "1: the map is empty"},
		{"map = 3", "1: map must be rows"},
		{"\n\nmap = '''\nS.G\n", "4: "},
		{"seed = 1\nname = Bare\n" + tinyMap, `2: text must be in "quotes"`},
		{"name = “Curly”", "1: unexpected '“' (U+201C)"},
		{"name = 3\n" + tinyMap, "1: name must be text"},
		{"name = 'a'\nNAME = 'b'", `2: "name" is already set on line 1`},
		{"seed = -1\n" + tinyMap, "1: seed must be a whole number"},
		{"\nname = '" + strings.Repeat("x", 81) + "'\n" + tinyMap, "2: the name has 81 characters"},
		{tinyMap + "[[platform]]\npath = [[0, 0]]\nsped = 3", `8: unknown key "sped"; did you mean "speed"?`},
		{tinyMap + "[[platform]]\npth = [[0, 0]]", `7: unknown key "pth"`},
		{tinyMap + "[[platform]]\nwidth = 3", `6: this platform needs the key "path"`},
		{tinyMap + "[platform]\npath = []", "6: platform must be written [[platform]]"},
		{tinyMap + "[[saw]]\npath = [0, 0]", "7: path must be a list of [column, row]"},
		{tinyMap + "[[saw]]\npath = [[0, 0]]\nwidth = 1", `8: unknown key "width"`},
		{tinyMap + "[[saw]]\npath = [[0, 0]]\n[[saw]]\nspeed = 1\npath = [[9, 0]]", "10: saw 2: [9, 0] is outside the 3x3 map"},
		{tinyMap + "[[saw]]\npath = [[0, 0]]\nspeed = 4294967356", "8: speed: 4294967356 is out of range"},
		{tinyMap + "[[sign]]\nat = [0, 0.5]\ntext = ''", "7: at must be a column and a row"},
		{tinyMap + "[medals]\ngold = nan", "7: gold must be a number of seconds"},
		{tinyMap + "[medals]\ngold = 9\nsilver = 3", "8: the silver time is faster than gold"},
		{"[medals]\n" + tinyMap, `2: "map" is not a key of a medals table; move it above`},
		{"map = '" + strings.Repeat(".", 1025) + "'", "1: a row of the map has 1025 tiles; the limit is 1024x512"},
		{"map = '''\n" + strings.Repeat(".\n", 513) + "'''", "514: the map has too many rows"},
		{"a = " + strings.Repeat("[", 1<<20), "1: "},
		{"a = " + strings.Repeat("[", 20) + strings.Repeat("]", 20), "1: lists and tables are nested more than 8 deep"},
		{tinyMap + strings.Repeat("[[saw]]\npath = [[0, 0]]\n", 3000), "1: 2001 pieces move or change; the limit is 2000"},
		{strings.Repeat(" ", levelfile.MaxBytes+1), " the file is over the limit of 3 MB"},
	} {
		_, err := levelfile.Parse("my.toml", []byte(c.text))
		if err == nil || !strings.HasPrefix(err.Error(), "my.toml:"+c.want) {
			t.Errorf("%.80q:\ngot  %v\nwant my.toml:%s", c.text, err, c.want)
		}
	}
}

func TestADraftNeedsNoStartOrGoal(t *testing.T) {
	const text = "map = '..'"
	_, err := levelfile.Parse("a.toml", []byte(text))
	if _, ok := errors.AsType[*domain.LevelError](err); !ok {
		t.Errorf("Parse gave %v, want a LevelError", err)
	}
	if l := parse(t, text); l.Width != 2 {
		t.Errorf("width %d", l.Width)
	}
}

func TestAwkwardTextAndEmptyEdgesSurviveFormat(t *testing.T) {
	l := parse(t, "map = '''\n....\n.S..\n....\n'''")
	l.Name, l.Author, l.Seed = "a \"b\" \\ '''\n\r\t\x00\x7f\u0085 é世😀", "# not a comment", 1<<64-1
	l.Signs = []domain.Sign{{Text: "\r\n\"\"\""}, {}}
	for l.Medals.Gold = 1; l.Medals.Gold < 130; l.Medals.Gold++ {
		if got := parse(t, string(levelfile.Format(l))); !reflect.DeepEqual(got, l) {
			t.Fatalf("got %+v\nwant %+v", got, l)
		}
	}
}
