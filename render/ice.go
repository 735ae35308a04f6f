package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawIce draws a tile as part of one sheet, which has an edge only where it ends.
func (s *painter) drawIce(p piece) {
	x, y, luck := p.corner.X, p.corner.Y, scenery.Noise(p.cell.Col, p.cell.Row)
	ends := func(across, down int) bool {
		return s.level.At(domain.Cell{Col: p.cell.Col + across, Row: p.cell.Row + down}) != p.tile
	}
	frame, deep := p.frames[0], canvas.RGB(0x2f55b0)
	if !ends(0, -1) {
		frame = p.frames[1:].at(luck >> 8)
	}
	s.put(frame, x, y)
	if ends(-1, 0) {
		s.fill(x, y, 1, tileSize, ink)
		s.fill(x+1, y, 1, tileSize, cyan)
	}
	if ends(1, 0) {
		s.fill(x+tileSize-3, y, 2, tileSize, canvas.Alpha(deep, 0.7))
		s.fill(x+tileSize-1, y, 1, tileSize, ink)
	}
	if ends(0, 1) {
		s.fill(x, y+tileSize-3, tileSize, 2, canvas.Alpha(deep, 0.7))
		s.fill(x, y+tileSize-1, tileSize, 1, ink)
	}
	if glint := (s.beat/5 + luck%64) % 64; ends(0, -1) && glint < 4 {
		s.centre(s.strip("sparkle")[glint], p.corner.Add(image.Pt(5, 1)))
	}
}
