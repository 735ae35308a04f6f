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
	top := s.drawPole(p, 5)
	s.light(top.Add(image.Pt(0, 14)), 44, p.color, 0.2)
	s.put(p.frames.at(s.beat/7), top.X+1, top.Y+1)
	s.centre(s.sprite("finial"), top)
}

func (s *painter) drawCheckpoint(p piece) {
	reached := !s.present(p)
	if reached {
		s.drawBeam(p, p.color, 0.34)
	} else {
		s.drawBeam(p, cyan, 0.28)
	}
	if s.continues(p, 1) {
		return
	}
	top := s.drawPole(p, 3).Sub(image.Pt(0, 3))
	if !reached {
		s.centre(p.frames[0], top)
		return
	}
	s.light(top, 30, p.color, 0.4)
	s.put(s.strip("pennant").at(s.beat/7), top.X+1, top.Y+5)
	s.centre(p.frames[1], top)
}

// drawPole stands a pole of some lengths on a plinth, and returns its top.
func (s *painter) drawPole(p piece, lengths int) image.Point {
	pole := s.sprite("pole")
	for i := range lengths {
		s.stand(pole, p.corner.Sub(image.Pt(0, i*pole.H)), 0)
	}
	s.stand(s.sprite("plinth"), p.corner, 1)
	return p.corner.Add(image.Pt(tileSize/2, tileSize-lengths*pole.H))
}

// drawBeam fills a tile with light in which motes rise, so that the whole
// height of a goal or checkpoint shows.
func (s *painter) drawBeam(p piece, color canvas.Color, strength float32) {
	x, y := p.corner.X, p.corner.Y
	for inset := 0; inset < tileSize/2; inset += 3 {
		bright := canvas.Alpha(color, strength/3)
		dim := bright
		if !s.continues(p, -1) {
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
			s.stand(board, corner, 1)
		}
	}
}
