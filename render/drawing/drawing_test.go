package drawing_test

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ghostline-game/ghostline/render/drawing"
)

func load(text string) (map[string]*drawing.Drawing, error) {
	return drawing.Load(fstest.MapFS{"a.txt": {Data: []byte("drawing a\n" + text)}}, "*.txt")
}

func TestShapesArePaintedInOrderFromTheMiddleOfTheFoot(t *testing.T) {
	for text, want := range map[string]string{
		"r box 0 0 2 1":                            "...... ...... ...rr.",
		"r both box 1 1 3 3":                       "rr..rr rr..rr ......",
		"r row 3 2 1 box -3 0 -2 1":                "....r. ..r... r.....",
		"r round 2 0 1 box 1 1 3 2":                "...... ....rr rr....",
		"r box -3 0 3 2\n. box -1 0 1 1":           "...... rrrrrr rr..rr",
		"r box -1 0 1 3\ng on box -3 1 3 2":        "..rr.. ..gg.. ..rr..",
		"r line 1 -2.5 0.5 -0.5 2.5\ng disc 2 1 1": "..r... .r..gg r...gg",
	} {
		all, err := load(text)
		if err != nil {
			t.Fatal(err)
		}
		var got []byte
		for _, p := range all["a"].Parts[0].Paint(drawing.Frame{Size: image.Pt(6, 3), Scale: 1}) {
			got = append(got, max(p.Paint, '.'))
		}
		if string(got) != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAShapeIsLitOnTheSideOfTheSun(t *testing.T) {
	all, _ := load("r box -3 0 3 2")
	for fromRight, want := range map[bool][2]drawing.Shade{false: {drawing.Lit, drawing.Shaded}, true: {drawing.Shaded, drawing.Lit}} {
		row := all["a"].Parts[0].Paint(drawing.Frame{Size: image.Pt(6, 2), Scale: 1, LitFromRight: fromRight})[6:]
		if got := [2]drawing.Shade{row[0].Shade, row[5].Shade}; got != want {
			t.Errorf("from the right %v: got %v", fromRight, got)
		}
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for _, text := range []string{"r box 1 2 3", "r poly 0 0 1 1 2 2 3", "r both", "r star 1", "spin 1", "drawing a", "r box 0 0 1 1 flat"} {
		if _, err := load(text); err == nil || !strings.HasPrefix(err.Error(), "a.txt:2: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
