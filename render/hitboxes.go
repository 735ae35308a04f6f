package render

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// drawHitboxes outlines what collides: runners in green, their swings in
// yellow, what hurts in red, and everything else in blue.
func (s *painter) drawHitboxes() {
	w, c := s.world, s.canvas
	c.Fill(s.view, canvas.Alpha(ink, 0.3))
	cells := s.cells(0).Intersect(image.Rect(0, 0, s.level.Width, s.level.Height))
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for column := cells.Min.X; column < cells.Max.X; column++ {
			s.outlineTile(domain.Cell{Col: column, Row: row})
		}
	}
	s.eachMover(s.level.Platforms, (*domain.Course).Platforms, func(corner image.Point, width int) {
		c.Outline(canvas.XYWH(corner.X, corner.Y, width*tileSize, domain.PlatformHeight.Pixels()), cyan)
	})
	s.eachMover(s.level.Saws, (*domain.Course).Saws, func(corner image.Point, _ int) {
		s.ring(corner.Add(image.Pt(tileSize/2, tileSize/2)), domain.SawRadius.Pixels(), 1, red)
	})
	for i := range s.level.Fixtures {
		switch f := &s.level.Fixtures[i]; f.Kind {
		case domain.Plate:
			c.Outline(rectOf(f.PlateBox()), cyan)
		case domain.Launcher, domain.Wind, domain.Chaser:
			c.Outline(rectOf(f.Box()), cyan)
		}
	}
	for i := range w.Enemies {
		c.Outline(rectOf(w.Enemies[i].Box()), red)
	}
	for i := range w.Shots {
		c.Outline(rectOf(w.Shots[i].Box()), red)
	}
	for i := range w.Runners {
		if w.Tick < w.Runners[i].SwingEnd {
			c.Outline(rectOf(w.SwingBox(domain.Actor(i))), yellow)
		}
		c.Outline(rectOf(w.Runners[i].Box()), green)
	}
}

func (s *painter) outlineTile(cell domain.Cell) {
	tile := s.level.At(cell)
	box := rectOf(tile.Hitbox(cell))
	switch {
	case slices.Contains([]domain.Tile{domain.Air, domain.Start, domain.Walker, domain.Flyer, domain.Turret, domain.Wisp}, tile):
	case tiles.Harmful(tile):
		s.canvas.Outline(box, red)
	case tiles.Sloped(tile):
		s.outlineSlope(cell)
	case tiles.OneWay(tile):
		s.canvas.Rect(box.Min.X, box.Min.Y, tileSize, 1, cyan)
	case tiles.Wall(tile):
		if s.world.Solid(cell) {
			s.canvas.Outline(box, canvas.Alpha(blue, 0.35))
		}
	case (tile == domain.Goal || tile == domain.Checkpoint) && !s.continues(piece{tile: tile, cell: cell}, 1) && s.world.Tuning().TouchFlags != 0:
		flag := s.level.FlagOn(cell, &tiles)
		s.canvas.Outline(rectOf(flag.Pole), cyan)
		if tile == domain.Goal {
			s.canvas.Outline(rectOf(flag.Cloth), cyan)
		}
	default:
		if s.present(piece{cell: cell}) {
			s.canvas.Outline(box, cyan)
		}
	}
}
