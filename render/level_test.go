package render

import (
	"fmt"
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

func TestEveryTileIsDrawnAndHasAnIconOfItsOwn(t *testing.T) {
	art := NewArt(canvas.New())
	for theme := range scenery.Theme(scenery.Themes) {
		level := levelOf("... ... ...")
		level.Theme = theme.String()
		draw := func() { art.DrawLevel(level, Lens{Area: SplitScreen(0, 1)}, 0) }
		empty, icons := quads(art, draw), map[canvas.Sprite]string{}
		for _, info := range domain.Tiles() {
			level.Tiles[4] = info.Tile
			if info.Tile != domain.Air && quads(art, draw) <= empty {
				t.Errorf("%v: %s is not drawn", theme, info.Name)
			}
			icon := art.icon(info.Tile, art.theme(level.Theme))
			if icon.W == 0 || icons[icon] != "" {
				t.Errorf("%v: %s has no icon, or shares that of %q", theme, info.Name, icons[icon])
			}
			icons[icon] = info.Name
		}
	}
}

func TestAnUnplayableLevelDrawsAtEveryZoom(t *testing.T) {
	art, level := NewArt(canvas.New()), levelOf("W#? ..D")
	level.Saws, level.Signs = []domain.Mover{{}, {Path: []domain.Cell{{Col: -9}, {Col: 900}}}}, []domain.Sign{{At: domain.Cell{Row: 70}}}
	for zoom := MinZoom; zoom <= MaxZoom; zoom++ {
		if quads(art, func() { art.DrawLevel(level, Lens{SplitScreen(0, 1), image.Pt(-20, -9), zoom}, 0) }) == 0 {
			t.Errorf("nothing is drawn at zoom %d", zoom)
		}
	}
	if quads(art, func() { art.DrawThumbnail(level, image.Rect(0, 0, 96, 54), 0) }) == 0 {
		t.Error("there is no thumbnail")
	}
}

func TestALensFindsTheCellThatItDrew(t *testing.T) {
	for zoom := MinZoom + 1; zoom <= MaxZoom; zoom++ {
		lens := Lens{image.Rect(30, 20, 600, 300), image.Pt(-37, 101), zoom}
		for _, cell := range []domain.Cell{{}, {Col: -2, Row: 3}, {Col: 1023, Row: 511}} {
			area := lens.CellArea(cell)
			if lens.CellAt(area.Min) != cell || lens.CellAt(area.Max.Sub(image.Pt(1, 1))) != cell {
				t.Errorf("zoom %d: %v is drawn at %v", zoom, cell, area)
			}
		}
	}
}

func TestTheOverviewRepaintsOnlyRowsThatChanged(t *testing.T) {
	art, level := NewArt(canvas.New()), field(64, 32)
	quads(art, func() { art.DrawLevel(level, Lens{Area: SplitScreen(0, 1), Zoom: MinZoom}, 0) })
	if first, end := art.overview.staleRows(level, art.theme("")); first != end {
		t.Errorf("rows %d to %d are stale with no change", first, end)
	}
	level.Tiles[5*64], level.Tiles[7*64+63] = domain.Key, domain.Key
	if first, end := art.overview.staleRows(level, art.theme("")); first != 5 || end != 8 {
		t.Errorf("rows %d to %d are stale, want 5 to 8", first, end)
	}
}

// BenchmarkDrawLevel changes a tile of the largest map before each redraw.
func BenchmarkDrawLevel(b *testing.B) {
	art, level := NewArt(canvas.New()), field(domain.MaxWidth, domain.MaxHeight)
	for _, zoom := range []Zoom{0, minDetailedZoom, MinZoom} {
		b.Run(fmt.Sprint("zoom ", zoom), func(b *testing.B) {
			for b.Loop() {
				level.Tiles[5000] ^= domain.Solid ^ domain.Air
				quads(art, func() { art.DrawLevel(level, Lens{Area: SplitScreen(0, 1), Zoom: zoom}, 0) })
			}
		})
	}
}
