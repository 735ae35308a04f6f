package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// maxPatches bounds the memory of the survey. It is some forty screens.
const maxPatches = 1024

type patchKey struct {
	level *domain.Level
	first domain.Cell
}

// patchAt returns a patch of a level that never changes.
func (a *Art) patchAt(level *domain.Level, first domain.Cell) *patch {
	key := patchKey{level, first}
	p := a.patches[key]
	if p == nil {
		if len(a.patches) == maxPatches {
			clear(a.patches)
		}
		p = findBackWall(level, first)
		a.patches[key] = p
	}
	return p
}

// drawBackWall hides the sky behind enclosed places. The level must not be one
// that is being edited.
func (s *painter) drawBackWall() {
	// The margin takes in a window or a lamp's light that reaches into view.
	cells := s.cells(scenery.WindowRows).Intersect(image.Rect(0, 0, s.level.Width, s.level.Height))
	eachPatch := func(draw func(p *patch, first image.Point)) {
		for top := cells.Min.Y &^ (patchSize - 1); top < cells.Max.Y; top += patchSize {
			for left := cells.Min.X &^ (patchSize - 1); left < cells.Max.X; left += patchSize {
				draw(s.patchAt(s.level, domain.Cell{Col: left, Row: top}), image.Pt(left, top))
			}
		}
	}
	eachPatch(s.drawWallTiles)
	eachPatch(s.drawFittings)
}

func (s *painter) drawWallTiles(p *patch, first image.Point) {
	seen := s.cells(0).Sub(first).Intersect(image.Rect(0, 0, patchSize, patchSize))
	// The window of the patch above may reach down into this one.
	overhang := s.patchAt(s.level, domain.Cell{Col: first.X, Row: first.Y - patchSize}).window.Sub(image.Pt(0, patchSize))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			if at := image.Pt(x, y); p.corners[y][x] != 0 && !at.In(p.window) && !at.In(overhang) {
				at = at.Add(first)
				s.put(s.wallTile(s.look, p.corners[y][x], at.X, at.Y), at.X*tileSize, at.Y*tileSize)
			}
		}
	}
}

func (s *painter) drawFittings(p *patch, first image.Point) {
	middle := func(tiles image.Rectangle) image.Point {
		return tiles.Min.Add(tiles.Max).Add(first.Mul(2)).Mul(tileSize / 2)
	}
	if !p.window.Empty() {
		s.centre(s.look.window, middle(p.window))
	}
	if !p.lamp.Empty() {
		s.light(middle(p.lamp), 84, s.look.lampLight, 0.16)
		s.centre(s.look.lamp, middle(p.lamp))
	}
}
