package picture

import (
	"bytes"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
)

func field(theme string, width, height int, tile domain.Tile) *domain.Level {
	return &domain.Level{Theme: theme, Width: width, Height: height, Tiles: slices.Repeat([]domain.Tile{tile}, width*height)}
}

func TestEveryTileShowsInEveryWorld(t *testing.T) {
	for _, theme := range assets.Themes {
		bare := Map(field(theme, 2, 2, domain.Air))
		for _, info := range domain.Tiles() {
			if bytes.Equal(Map(field(theme, 2, 2, info.Tile)).Pix, bare.Pix) != (info.Tile == domain.Air) {
				t.Errorf("%s: %s", theme, info.Name)
			}
		}
	}
}

func TestLevelsOfTheOddestShapesHavePicturesOfABoundedSize(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {domain.MaxWidth, 1}, {1, domain.MaxHeight}, {domain.MaxWidth, domain.MaxHeight}} {
		level := field("no such theme", size[0], size[1], domain.Solid)
		if got := Map(level).Rect.Size(); got != MapSize(level) || got.X*got.Y > mapPixels || Card(level).Rect.Dy() != CardHeight {
			t.Errorf("the map of %v tiles has %v pixels", size, got)
		}
	}
}
