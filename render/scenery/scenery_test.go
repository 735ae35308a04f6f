package scenery_test

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/sheet"
)

func loadArt(t testing.TB) *sheet.Sheet {
	t.Helper()
	s, err := sheet.Load(assets.Art, "art/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// shapeOf reads five rows of five tiles, column by column as the renderer does.
func shapeOf(picture string) scenery.Shape {
	var around scenery.Surroundings
	for x := range 5 {
		var column uint32
		for y, row := range strings.Fields(picture) {
			if row[x] == '.' {
				column |= 1 << y
			}
		}
		around = around.Advance(column)
	}
	return around.Shape()
}

func TestShapeNamesOpenSidesAndInnerCorners(t *testing.T) {
	for picture, want := range map[string]scenery.Shape{
		"##### ##### ##### ##### #####": scenery.Buried,
		"..... ..... ##### ##### #####": scenery.Top,
		"..... ..... ..### ..### ..###": scenery.Top | scenery.Left,
		"..... ..... ..#.. ..... .....": scenery.Top | scenery.Right | scenery.Bottom | scenery.Left,
		"##### ###.# ##### #.### #####": scenery.TopRight | scenery.BottomLeft,
		"##### #.### ####. ###.# #####": scenery.TopLeft | scenery.BottomRight,
		"###.. ###.. ###.. ###.. ###..": scenery.Right,
	} {
		if got := shapeOf(picture) &^ (scenery.Buried &^ want); got != want {
			t.Errorf("%s: got %012b, want %012b", picture, got, want)
		}
	}
}

func TestRockDarkensWithDepthAndRoundsItsOuterCorners(t *testing.T) {
	art := loadArt(t)
	for theme := range scenery.Theme(scenery.Themes) {
		terrain := scenery.NewTerrain(art, theme)
		light := func(picture string) (sum int) {
			for _, channel := range terrain.Tile(shapeOf(picture), 1, 1).Pix {
				sum += int(channel)
			}
			return sum
		}
		edge, under, deep := light("..... ..... ##### ##### #####"), light("..... ##### ##### ##### #####"), light("##### ##### ##### ##### #####")
		if edge <= under || under <= deep {
			t.Errorf("%v: the light at depths 0, 1 and 2 is %d, %d and %d", theme, edge, under, deep)
		}
		corner := terrain.Tile(scenery.Top|scenery.Left, 0, 0)
		if corner.RGBAAt(0, 0) != (color.RGBA{}) || corner.RGBAAt(15, 0).A != 0xff || corner.RGBAAt(15, 15).A != 0xff {
			t.Errorf("%v: only the outer corner should be cut away", theme)
		}
	}
}

func TestBackdropsAreTheSameEveryTimeAndLeaveNoGapAtTheBottom(t *testing.T) {
	art := loadArt(t)
	for theme := range scenery.Theme(scenery.Themes) {
		first, second := scenery.NewBackdrop(art, theme, domain.Look{}).Paint(1), scenery.NewBackdrop(art, theme, domain.Look{}).Paint(1)
		for i, layer := range first.Layers {
			if !bytes.Equal(layer.Pix, second.Layers[i].Pix) {
				t.Errorf("%v: layer %d differs between two builds", theme, i)
			}
		}
		nearest := first.Layers[len(first.Layers)-1]
		for x := range scenery.Width {
			if nearest.RGBAAt(x, nearest.Rect.Dy()-1).A != 0xff {
				t.Fatalf("%v: the nearest layer has a gap at %d", theme, x)
			}
		}
	}
}

func TestAnUnknownThemeIsTheGrove(t *testing.T) {
	if scenery.ThemeNamed("moon") != scenery.Grove || scenery.ThemeNamed("summit") != scenery.Summit {
		t.Error("themes are not found by name")
	}
}
