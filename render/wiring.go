package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// wireColors are in the order of [domain.WireNames].
var wireColors = [domain.MaxWires + 1]canvas.Color{
	cyan, yellow, canvas.RGB(0xff8fd0), green, canvas.RGB(0x58a8ff), orange, canvas.RGB(0xb47cff), white, canvas.RGB(0xff5560),
}

// WireColor returns the colour of a wire. Each also has a symbol: see [Art.DrawWireBadge].
func WireColor(wire domain.Wire) canvas.Color { return wireColors[wire] }

// DrawWireBadge draws a wire's symbol about a point.
func (a *Art) DrawWireBadge(wire domain.Wire, centre image.Point) {
	(&painter{Art: a}).drawBadge(wire, centre, false)
}

// wireState is how a wire shows at this moment.
type wireState struct {
	live bool
	left float32 // the share of a running timer, or else 1
	wink bool    // it is dark for a moment, in a timer's last stretch
}

func (s *painter) stateOf(wire domain.Wire) wireState {
	if s.world == nil {
		return wireState{left: 1}
	}
	state := wireState{live: s.world.Live(wire), left: 1}
	if left, span := s.world.Countdown(wire); left > 0 {
		state.left = shareOf(left, span)
		state.wink = s.Options.Flashes && left < domain.TimerHurry && left < span && left%15 < 5
	}
	return state
}

// drawBadge draws a wire's symbol: bright on dark while it is off, and the reverse
// while it is on. A running timer adds a bar beneath, which a timed switch always has.
func (s *painter) drawBadge(wire domain.Wire, at image.Point, timed bool) {
	state, face, symbol := s.stateOf(wire), ink, WireColor(wire)
	if state.live && !state.wink {
		face, symbol = symbol, ink
		s.light(at, 18, face, 0.35)
	}
	s.fill(at.X-6, at.Y-5, 13, 11, ink)
	s.fill(at.X-5, at.Y-6, 11, 13, ink)
	s.fill(at.X-5, at.Y-4, 11, 9, face)
	s.fill(at.X-4, at.Y-5, 9, 11, face)
	s.tinted(s.strip("wire_symbol")[wire-1], at.X-3, at.Y-3, symbol)
	if timed || state.left < 1 {
		s.fill(at.X-8, at.Y+6, 17, 5, ink)
		s.fill(at.X-7, at.Y+7, 15, 3, slate)
		if state.live {
			s.fill(at.X-7, at.Y+7, round(15*state.left+0.49), 3, WireColor(wire))
		}
	}
}

// badgeOf is where a switch wears its symbol: in the floor, where no runner hides it.
func badgeOf(f *domain.Fixture) image.Point {
	area := rectOf(f.Box())
	return image.Pt((area.Min.X+area.Max.X)/2, area.Max.Y+9)
}

func (s *painter) drawWiredLever(f *domain.Fixture) {
	if s.level.At(f.At) != domain.Lever {
		return
	}
	frame, corner := 0, cornerOf(f.At)
	if s.stateOf(f.Wire).live {
		frame = 1
	}
	s.light(middleOf(f.At), 18, WireColor(f.Wire), 0.22)
	s.stand(s.strip("lever")[frame], corner, 1)
	knob := s.strip("wire_lever")[frame]
	s.tinted(knob, corner.X+(tileSize-knob.W)/2, corner.Y+tileSize-knob.H, WireColor(f.Wire))
	if !s.icon {
		s.drawBadge(f.Wire, badgeOf(f), f.Time > 0)
	}
}

func (s *painter) drawPlate(f *domain.Fixture) {
	frame := 0
	if s.pressed(f) {
		frame = 1
	}
	top := s.strip("wire_plate")[frame]
	for cell := range f.Cells {
		corner := cornerOf(cell)
		if s.icon {
			corner.Y -= 5
		}
		s.light(corner.Add(image.Pt(tileSize/2, tileSize-3)), 14, WireColor(f.Wire), 0.22)
		s.tinted(top, corner.X+(tileSize-top.W)/2, corner.Y+tileSize-1-top.H, WireColor(f.Wire))
		s.stand(s.sprite("plate"), corner, 1)
	}
	if !s.icon {
		s.drawBadge(f.Wire, badgeOf(f), f.Time > 0)
	}
}

// pressed reports whether a plate is down: for good, or under a runner.
func (s *painter) pressed(f *domain.Fixture) bool {
	if s.world == nil {
		return false
	}
	down := f.Time == 0 && s.world.Circuits[f.Wire-1].Pressed != 0
	for i := range s.world.Runners {
		r := &s.world.Runners[i]
		down = down || r.Active() && r.Box().Overlaps(f.PlateBox())
	}
	return down
}

// wireAt is the wire of the gate or lever in a cell.
func (s *painter) wireAt(p piece) domain.Wire {
	switch {
	case len(s.level.Fixtures) == 0:
	case p.tile == domain.Lever && s.world != nil:
		if f := s.world.Course().FixtureAt(p.cell); f != nil && f.Kind == domain.WiredLever {
			return f.Wire
		}
	case p.tile == domain.Lever:
		for i := range s.level.Fixtures {
			if f := &s.level.Fixtures[i]; f.At == p.cell && f.Kind == domain.WiredLever {
				return f.Wire
			}
		}
	case s.world != nil:
		return s.world.Course().Pieces()[s.world.Course().PieceAt(p.cell)].Wire
	default:
		if !s.gatesFound {
			s.gateWires, s.gatesFound = s.level.GateWires(), true
		}
		if s.gateWires != nil {
			return domain.Wire(s.gateWires[p.cell.Row*s.level.Width+p.cell.Col])
		}
	}
	return domain.NoWire
}

func (s *painter) drawWiredGate(corner image.Point, wire domain.Wire, shut bool) {
	frames, color := s.strip("wire_gate"), WireColor(wire)
	if shut {
		s.tinted(frames[0], corner.X, corner.Y, color)
		return
	}
	s.fill(corner.X, corner.Y, tileSize, tileSize, canvas.Alpha(ink, 0.4))
	if s.stateOf(wire).wink {
		s.tinted(frames[0], corner.X, corner.Y, canvas.Alpha(color, 0.3))
	}
	s.tinted(frames[1], corner.X, corner.Y, color)
}

func (s *painter) drawGateSample(f *domain.Fixture) {
	s.drawWiredGate(image.Point{}, f.Wire, true)
	s.drawBadge(f.Wire, image.Pt(tileSize-3, tileSize-3), false)
}

// drawGateBadges gives each wired gate its symbol.
func (s *painter) drawGateBadges() {
	for i := range s.level.Fixtures {
		if f := &s.level.Fixtures[i]; f.Kind == domain.WiredGate && rectOf(f.Box()).Overlaps(s.view.Inset(-4*tileSize)) {
			s.drawBadge(f.Wire, s.gateBadge(f), false)
		}
	}
}

// gateBadge is the middle of a gate: of its fixture's width, and of the tiles above and below.
func (s *painter) gateBadge(f *domain.Fixture) image.Point {
	const reach = 3 // tiles
	area, top, bottom := rectOf(f.Box()), f.At, domain.Cell{Col: f.At.Col, Row: f.Last().Row}
	if tile := s.level.At(top); tile == domain.GateShut || tile == domain.GateOpen {
		for top.Row > f.At.Row-reach && s.tileAt(top.Col, top.Row-1) == tile {
			top.Row--
		}
		for bottom.Row < f.Last().Row+reach && s.tileAt(bottom.Col, bottom.Row+1) == tile {
			bottom.Row++
		}
	}
	return image.Pt((area.Min.X+area.Max.X)/2, (middleOf(top).Y+middleOf(bottom).Y)/2)
}

// drawWireTimers lists on the HUD the wires whose timers are running, since their
// gates may be far away.
func (v *View) drawWireTimers(w *domain.World, at image.Point) {
	for i := range w.Circuits {
		wire := domain.Wire(i + 1)
		if left, span := w.Countdown(wire); left > 0 {
			v.art.DrawWireBadge(wire, at.Add(image.Pt(6, 6)))
			v.art.drawCountdown(at, left, span, WireColor(wire))
			at.Y += 15
		}
	}
}
