package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// terminal is one end of a cable: a switch, or something that it drives.
type terminal struct {
	wire     domain.Wire
	at       image.Point
	isSwitch bool
}

// terminals lists every one of the level, in storage that the next call reuses.
func (s *painter) terminals() []terminal {
	all := s.Art.terminals[:0]
	for i := range s.level.Fixtures {
		switch f := &s.level.Fixtures[i]; {
		case f.Kind == domain.WiredGate:
			all = append(all, terminal{f.Wire, s.gateBadge(f), false})
		case f.Wire != domain.NoWire:
			all = append(all, terminal{f.Wire, badgeOf(f), true})
		}
	}
	for _, movers := range [...][]domain.Mover{s.level.Platforms, s.level.Saws} {
		for i := range movers {
			if m := &movers[i]; m.Wire != domain.NoWire {
				all = append(all, terminal{m.Wire, cornerOf(m.Path[0]).Add(trackOffset(m)), false})
			}
		}
	}
	s.Art.terminals = all
	return all
}

// partner is the nearest terminal of the other sort on the same wire, or -1.
func partner(all []terminal, of int) int {
	best, least := -1, 0
	for i, t := range all {
		if t.wire == all[of].wire && t.isSwitch != all[of].isSwitch {
			if length := blocks(t.at, all[of].at); best < 0 || length < least {
				best, least = i, length
			}
		}
	}
	return best
}

// drawCables joins each terminal to its partner. Joining every pair would bury a
// level that uses a wire in several places.
func (s *painter) drawCables() {
	all, limit := s.terminals(), s.canvas.Quads()+maxFixtureQuads
	for i := 0; i < len(all) && s.canvas.Quads() < limit; i++ {
		switch other := partner(all, i); {
		case other < 0:
		case !all[i].isSwitch:
			s.drawCable(all[i].wire, all[other].at, all[i].at)
		case partner(all, other) != i:
			s.drawCable(all[i].wire, all[i].at, all[other].at)
		}
	}
}

// drawCable is a row of lamps: down from the switch, along beneath its floor, and then
// up or down. They are lit while the wire is on, and a timer puts them out from the
// switch onward.
func (s *painter) drawCable(wire domain.Wire, from, to image.Point) {
	const apart = 6
	depth := from.Y + apart*(3+int(wire-1)%3) // so that neighbours do not share a line
	if !(image.Rectangle{from, to}).Canon().Inset(-6 * apart).Overlaps(s.view) {
		return
	}
	corners := [...]image.Point{from, {from.X, depth}, {to.X, depth}, to}
	state, length, gone := s.stateOf(wire), 0, 0
	for i := range corners[1:] {
		length += blocks(corners[i], corners[i+1])
	}
	for i, start := range corners[:len(corners)-1] {
		by, leg := corners[i+1].Sub(start), blocks(start, corners[i+1])
		for along := 0; along < leg-apart/2; along += apart {
			if at := start.Add(by.Mul(along).Div(leg)); at.In(s.view.Inset(-2)) {
				s.drawLamp(wire, at, gone+along, state.live && float32(gone+along) >= (1-state.left)*float32(length))
			}
		}
		gone += leg
	}
}

// drawLamp draws a lamp that is some way along its cable. Pulses run along those that are lit.
func (s *painter) drawLamp(wire domain.Wire, at image.Point, gone int, lit bool) {
	rim, core := canvas.Alpha(ink, 0.7), canvas.Mix(WireColor(wire), ink, 0.25)
	if lit {
		rim, core = canvas.Alpha(WireColor(wire), 0.6), canvas.Mix(WireColor(wire), white, 0.5+0.5*sin(float32(gone%4096)/14-float32(s.beat%3600)/5))
	}
	s.fill(at.X-2, at.Y-2, 4, 4, rim)
	s.fill(at.X-1, at.Y-1, 2, 2, core)
}

// blocks is the distance between two points along the axes.
func blocks(a, b image.Point) int {
	span := image.Rectangle{a, b}.Canon()
	return span.Dx() + span.Dy()
}
