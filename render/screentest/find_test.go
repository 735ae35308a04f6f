package screentest_test

import (
	"image"
	"os"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

func TestTextIsFoundAtAnyScaleAndNothingElseIs(t *testing.T) {
	c := canvas.New()
	for scale := 1; scale <= 4; scale++ {
		frame := screentest.Paint(t, c, func() {
			c.Gradient(c.Bounds(), canvas.RGB(0x802000), canvas.RGB(0x002080))
			c.TextStyled("Gold 0:12.35", 31, 57, canvas.TextStyle{Color: canvas.RGB(0xffcc00), Outline: canvas.RGB(0), Scale: scale})
		})
		want := canvas.XYWH(31, 57, canvas.TextWidth("Gold 0:12.35")*scale, canvas.CapHeight*scale)
		if got := frame.FindAll("Gold 0:12.35"); !slices.Equal(got, []image.Rectangle{want}) {
			t.Errorf("at scale %d found %v, want %v", scale, got, want)
		}
		for _, absent := range []string{"Cold", "0:12.36", "gold", " ", ""} {
			if frame.Sees(absent) {
				t.Errorf("at scale %d %q is seen", scale, absent)
			}
		}
	}
}

func TestTextThatStandsAloneIsFoundFirst(t *testing.T) {
	c := canvas.New()
	frame := screentest.Paint(t, c, func() {
		for i, line := range []string{"Player", "Play again", "Play"} {
			c.Text(line, 10, 10+10*i, canvas.White)
		}
	})
	var tops []int
	for _, area := range frame.FindAll("Play") {
		tops = append(tops, area.Min.Y)
	}
	if want := []int{30, 20, 10}; !slices.Equal(tops, want) {
		t.Errorf("found at %v, want %v", tops, want)
	}
}
