package sheet_test

import (
	"image/color"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/render/sheet"
)

func load(text string) (*sheet.Sheet, error) {
	return sheet.Load(fstest.MapFS{"a.txt": {Data: []byte(text)}}, "*.txt")
}

func mustLoad(t *testing.T, text string) *sheet.Sheet {
	t.Helper()
	s, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFramesStandSideBySide(t *testing.T) {
	frames := mustLoad(t, "# a comment\r\nsprite dot\r\nab cd\r\nef gh").Frames("dot")
	if len(frames) != 2 || string(frames[0].Letters) != "abef" || string(frames[1].Letters) != "cdgh" {
		t.Errorf("got %v", frames)
	}
}

func TestOutlineSurroundsAShapeButNotItsCorners(t *testing.T) {
	if got := string(mustLoad(t, "sprite dot outline\nw").Frames("dot")[0].Letters); got != ".k.kwk.k." {
		t.Errorf("got %q", got)
	}
}

func TestTurningIsClockwise(t *testing.T) {
	g := mustLoad(t, "sprite bar\nabc\ndef").Frames("bar")[0].Turned(1)
	if g.W != 2 || string(g.Letters) != "daebfc" {
		t.Errorf("got %d wide, %q", g.W, g.Letters)
	}
}

func TestLaterPalettesOverrideEarlierOnes(t *testing.T) {
	s := mustLoad(t, "palette common a=000001 b=000002\npalette night b=000003\nsprite s\nab.")
	img := s.Frames("s")[0].Image(s.Palette("night"))
	for x, want := range []color.RGBA{{B: 1, A: 255}, {B: 3, A: 255}, {}} {
		if got := img.RGBAAt(x, 0); got != want {
			t.Errorf("pixel %d is %v, want %v", x, got, want)
		}
	}
}

func TestMistakesNameTheFileLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"\nsprit a":               "a.txt:2: expected",
		"sprite a\nab\nabc":       `a.txt:3: sprite "a": frame 1 is 3 wide`,
		"sprite a\na b\na":        `a.txt:3: sprite "a": this row has 1 frames`,
		"sprite a":                `a.txt:1: sprite "a": it has no rows`,
		"sprite a shadow\na":      `a.txt:1: only "outline"`,
		"sprite a\na\n\nsprite a": `a.txt:4: sprite "a" is defined twice`,
		"palette p a=12345":       `a.txt:1: "12345" is not a colour`,
		"palette p ab=123456":     `a.txt:1: "ab=123456" is not a letter`,
		"ramp r 123456 red":       `a.txt:1: "red" is not a colour`,
	} {
		if _, err := load(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestEveryLetterOfTheGamesArtHasAColor(t *testing.T) {
	s, err := sheet.Load(assets.Art, "art/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	own := map[string][]string{"runner": {"runner1"}, "grove": {"grove"}, "foundry": {"foundry"}, "summit": {"summit"}, "dunes": {"dunes"}, "harbour": {"harbour"}}
	files, _ := fs.ReadDir(assets.Art, "art")
	for _, file := range files {
		text, _ := fs.ReadFile(assets.Art, "art/"+file.Name())
		for _, match := range regexp.MustCompile(`(?m)^sprite (\S+)`).FindAllSubmatch(text, -1) {
			palette := s.Palette(own[strings.TrimSuffix(file.Name(), ".txt")]...)
			if world, _, _ := strings.Cut(string(match[1]), "."); own[world] != nil {
				palette = s.Palette(own[world]...)
			}
			for _, frame := range s.Frames(string(match[1])) {
				for _, letter := range frame.Letters {
					if palette[letter].A == 0 && letter != sheet.Clear && letter != '@' {
						t.Fatalf("sprite %s uses %q, which has no colour", match[1], letter)
					}
				}
			}
		}
	}
}
