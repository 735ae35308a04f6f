package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawStart shows the runner on the start only when there is no world to place one.
func (s *painter) drawStart(p piece) {
	if s.world == nil {
		s.stand(s.runnerOutfit(0, true).figure(stance{}).sprite, p.corner, 1)
	} else if s.tileAt(p.cell.Col, p.cell.Row+1) == domain.Solid {
		s.stand(p.frames[0], p.corner, 3)
	}
}

func (s *painter) drawGoal(p piece) {
	s.drawBeam(p, p.color, 0.6)
	if s.continues(p, 1) {
		return
	}
	flag := s.level.FlagOn(p.cell, &tiles)
	top := s.drawPole(p, flag.Cloth.Top.Pixels())
	s.light(top.Add(image.Pt(0, 14)), 44, p.color, 0.2)
	s.put(p.frames.at(s.beat/7), top.X+1, top.Y)
	s.centre(s.sprite("finial"), top)
}

// standardTuning decides how a level looks before there is a run on it.
var standardTuning = domain.StandardTuning()

// drawCheckpoint draws a lantern on a pole where a death returns, and a
// stopwatch in a pale beam where only a split is taken.
func (s *painter) drawCheckpoint(p piece) {
	foot, tuning := p.cell, &standardTuning
	if s.world != nil {
		foot, tuning = s.world.Course().Pieces()[s.world.Course().PieceAt(p.cell)].Cell, s.world.Tuning()
	}
	for s.level.At(domain.Cell{Col: foot.Col, Row: foot.Row + 1}) == p.tile {
		foot.Row++
	}
	reached, returns := !s.present(p), s.level.ReturnsTo(foot, &tiles, tuning)
	switch {
	case !returns:
		s.drawBeam(p, silver, 0.4)
	case reached:
		s.drawBeam(p, p.color, 0.34)
	default:
		s.drawBeam(p, cyan, 0.28)
	}
	if p.cell != foot {
		return
	}
	summit := s.level.FlagOn(foot, &tiles).Pole.Top.Pixels()
	if !returns {
		frames := s.strip("stopwatch")
		if reached {
			frames = frames[1:]
		}
		s.centre(frames[0], image.Pt(middleOf(foot).X, summit+tileSize/2))
		return
	}
	top := s.drawPole(p, summit+8).Sub(image.Pt(0, 3))
	if !reached {
		s.centre(p.frames[0], top)
		return
	}
	s.light(top, 30, p.color, 0.4)
	s.put(s.strip("pennant").at(s.beat/7), top.X+1, top.Y+5)
	s.centre(p.frames[1], top)
}

// drawPole stands a pole on a plinth, up to a height, and returns its top.
func (s *painter) drawPole(p piece, top int) image.Point {
	pole, foot := s.sprite("pole"), footOf(s.level, p.cell)
	for y := top; y < foot; y += pole.H {
		s.put(pole, p.corner.X+(tileSize-pole.W)/2, min(y, foot-pole.H))
	}
	s.stand(s.sprite("plinth"), image.Pt(p.corner.X, foot-tileSize), 1)
	return image.Pt(middleOf(p.cell).X, top)
}

// drawBeam fills a tile with light in which motes rise, so that the whole
// height of a goal or checkpoint shows. The lowest tile also lights the part of
// its flag that stands above the others.
func (s *painter) drawBeam(p piece, color canvas.Color, strength float32) {
	if !s.continues(p, 1) {
		if below := (domain.Cell{Col: p.cell.Col, Row: p.cell.Row + 1}); tiles.Sloped(s.level.At(below)) {
			s.drawBeamTile(piece{cell: below, corner: cornerOf(below)}, color, strength, false) // the slope is drawn over it
		}
		top := s.level.FlagOn(p.cell, &tiles).Pole.Top.Tiles()
		for above := p; above.cell.Row > top; {
			above.cell.Row, above.corner.Y = above.cell.Row-1, above.corner.Y-tileSize
			if s.level.At(above.cell) != p.tile {
				s.drawBeamTile(above, color, strength, above.cell.Row == top)
			}
		}
		s.drawBeamTile(p, color, strength, p.cell.Row == top)
		return
	}
	s.drawBeamTile(p, color, strength, !s.continues(p, -1) && (s.continues(p, 2) || p.tile == domain.Checkpoint))
}

// drawBeamTile fades the light out upward if the tile is the beam's last.
func (s *painter) drawBeamTile(p piece, color canvas.Color, strength float32, last bool) {
	x, y := p.corner.X, p.corner.Y
	for inset := 0; inset < tileSize/2; inset += 3 {
		bright := canvas.Alpha(color, strength/3)
		dim := bright
		if last {
			dim = canvas.Alpha(color, 0)
		}
		s.canvas.Gradient(s.zoom.rect(canvas.XYWH(x+inset, y, tileSize-2*inset, tileSize)), dim, bright)
	}
	for i := range 2 {
		risen := s.beat/(2+i) + p.cell.Row*tileSize + 8*i
		s.fill(x+1+scenery.Noise(risen/tileSize, i)%14, y+tileSize-1-risen%tileSize, 1, 2, canvas.Alpha(canvas.Mix(color, white, 0.6), 0.4+strength))
	}
}

func (s *painter) drawSigns() {
	board, near := s.sprite("sign"), s.view.Inset(-2*tileSize)
	for _, sign := range s.level.Signs {
		if corner := cornerOf(sign.At); corner.In(near) {
			if foot := footOf(s.level, sign.At); foot != corner.Y+tileSize { // a longer post lifts the board clear of the slope
				const post = 5
				s.stand(board.Sub(0, board.H-post, board.W, post), image.Pt(corner.X, foot-tileSize), 1)
				corner.Y = foot - tileSize - post + 1
			}
			s.stand(board, corner, 1)
		}
	}
}
