package levelfile_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

const inline = `saw = [ # two of them
  # the first
  # of two
  {path = [[0, 0]]}, {path = [[1, 0]]} # the second
]
medals.gold = 3 # dotted
"MAP" = "...\nS.G"
sign = [{at = [0, 0], text = 'x'}]`

type fataler interface{ Fatalf(string, ...any) }

// rewrite also checks that the result means the level.
func rewrite(t fataler, original string, l *domain.Level) string {
	text, err := levelfile.Rewrite("my.toml", []byte(original), l)
	if err != nil {
		t.Fatalf("%v", err)
	}
	if got, err := levelfile.ParseDraft("my.toml", text); err != nil || !bytes.Equal(levelfile.Format(got), levelfile.Format(l)) {
		t.Fatalf("%v: wrote\n%s\nfor\n%s", err, text, levelfile.Format(l))
	}
	return string(text)
}

func TestSavingChangesOnlyTheLinesThatDiffer(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*domain.Level)
		from, to string
	}{
		"nothing":   {func(*domain.Level) {}, "", ""},
		"a name":    {func(l *domain.Level) { l.Name = "Out" }, `"Locked In"`, `"Out"`},
		"a new key": {func(l *domain.Level) { l.Theme = "summit" }, "seed", "theme = \"summit\"\nseed"},
		"a tile":    {func(l *domain.Level) { l.Tiles[40] = domain.Ice }, ".===", "*==="},
		"a default": {func(l *domain.Level) { l.Platforms[0].Speed = 9 }, "width = 2\n", "width = 2\nspeed = 9\n"},
		"a medal":   {func(l *domain.Level) { l.Medals.Gold = 0 }, "gold = 4.5 ", ""},
		"a path": {
			func(l *domain.Level) { l.Platforms[0].Path[1].Col = 9 },
			"path = [[6, 1], # left\n        [11, 1]]", "# left\npath = [[6, 1], [9, 1]]",
		},
		"a saw less": {func(l *domain.Level) { l.Saws = nil }, "\n[[saw]]\npath = [[3, 0]]\nspeed = 90\n", ""},
		"a sign more": {
			func(l *domain.Level) { l.Signs = append(l.Signs, domain.Sign{Text: "Hi"}) },
			"\n[medals]", "\n[[sign]]\nat = [0, 0]\ntext = \"Hi\"\n\n[medals]",
		},
	} {
		for _, end := range []string{"\n", "\r\n"} {
			l := parse(t, sample)
			c.change(l)
			want := strings.ReplaceAll(strings.Replace(sample, c.from, c.to, 1), "\n", end)
			if got := rewrite(t, strings.ReplaceAll(sample, "\n", end), l); got != want {
				t.Errorf("%s: got\n%s", name, got)
			}
		}
	}
}

func TestSavingUnderAnotherNameKeepsTheLevelsName(t *testing.T) {
	text, err := levelfile.Rewrite("other.toml", []byte("# Top\n"+tinyMap), parse(t, tinyMap))
	if want := "# Top\nname = \"my\"\n" + tinyMap; err != nil || string(text) != want {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestSavingAnyLevelKeepsEveryComment(t *testing.T) {
	comment := regexp.MustCompile(`# [A-Za-z].*`)
	cell := rapid.Custom(func(t *rapid.T) domain.Cell { return domain.Cell{Col: rapid.IntRange(0, 1).Draw(t, "col")} })
	saw := rapid.Map(cell, func(c domain.Cell) domain.Mover { return domain.Mover{Path: []domain.Cell{c}, Speed: 60} })
	sign := rapid.Map(rapid.StringN(0, 9, -1), func(text string) domain.Sign { return domain.Sign{Text: text} })
	originals := map[string]*domain.Level{sample: parse(t, sample), inline: parse(t, inline)}
	rapid.Check(t, func(t *rapid.T) {
		original := rapid.SampledFrom([]string{sample, inline}).Draw(t, "original")
		l, text := originals[original].Clone(), original
		for range 3 {
			l.Author = rapid.StringN(0, 2, -1).Draw(t, "author")
			l.Seed = rapid.Uint64Range(0, 2).Draw(t, "seed")
			l.Tiles[rapid.IntRange(0, len(l.Tiles)-1).Draw(t, "tile")] = domain.Air
			l.Platforms = l.Platforms[:rapid.IntRange(0, len(l.Platforms)).Draw(t, "platforms")]
			l.Saws = rapid.SliceOfN(saw, 0, 5).Draw(t, "saws")
			l.Signs = rapid.SliceOfN(sign, 0, 3).Draw(t, "signs")
			l.Medals = domain.Medals{Bronze: domain.Tick(rapid.IntRange(0, 2).Draw(t, "bronze"))}
			text = rewrite(t, text, l)
		}
		for _, want := range comment.FindAllString(original, -1) {
			if strings.Count(text, want+"\n") != 1 {
				t.Fatalf("%q is not there once in:\n%s", want, text)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{sample, inline, machinery, tinyMap, "{", "\xff\xfem\x00a\x00p\x00=\x00'\x00S\x00'\x00"} {
		f.Add([]byte(seed))
	}
	located := regexp.MustCompile(`^my\.toml:([1-9]\d*: \S| it is .+, where a level \(\.toml\) was expected)`)
	other := parse(f, sample)
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := levelfile.ParseDraft("my.toml", data)
		if err != nil {
			if !located.MatchString(err.Error()) && len(data) <= levelfile.MaxBytes {
				t.Fatalf("no line in %q", err)
			}
			return
		}
		rewrite(t, sample, l)
		rewrite(t, string(data), other)
	})
}

func BenchmarkParseLargest(b *testing.B) {
	text := []byte("map = '''\nSG\n" + strings.Repeat(strings.Repeat(".#", domain.MaxWidth/2)+"\n", domain.MaxHeight-1) + "'''")
	for b.Loop() {
		if _, err := levelfile.ParseDraft("big.toml", text); err != nil {
			b.Fatal(err)
		}
	}
}

func TestATypedListOfWaitsFollowsItsPath(t *testing.T) {
	for typed, wait := range map[string]domain.Tick{"[1, 1]": 60, "[0, 0]": 0} {
		original := tinyMap + "\n[[saw]]\npath = [[0, 0], [2, 0]]\nwait = " + typed + " # at the ends\n"
		l := parse(t, original)
		l.Saws[0].Path[1].Col = 1
		if text := rewrite(t, original, l); !strings.Contains(text, typed) {
			t.Errorf("moving a point changed the waits in\n%s", text)
		}
		l.Saws[0].Path, l.Saws[0].Waits = make([]domain.Cell, 3), []domain.Tick{wait, 0, wait}
		if text := rewrite(t, original, l); !strings.Contains(text, "# at the ends") {
			t.Errorf("the comment is gone from\n%s", text)
		}
	}
}
