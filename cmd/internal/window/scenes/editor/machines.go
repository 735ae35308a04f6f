package editor

import (
	"image"
	"math"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

// The machine tool places the level's fixtures. It knows them only by this table.
var fixtureKinds = domain.FixtureKinds()

// gripReach is how near a corner of the chosen fixture, in screen pixels, a press resizes it.
const gripReach = 4

// chosenFixture returns the chosen fixture, unless undo has taken it away.
func (e *Editor) chosenFixture() (domain.Fixture, bool) {
	if all := e.level().Fixtures; e.fixture > 0 && e.fixture <= len(all) {
		return all[e.fixture-1], true
	}
	return domain.Fixture{}, false
}

// useKind makes the tool place a kind, on the wire that was last used.
func (e *Editor) useKind(info *domain.FixtureInfo) {
	e.useTool(machineTool)
	e.fixture, e.stencil = 0, info.New(domain.Cell{})
	if e.stencil.Wire != domain.NoWire {
		e.stencil.Wire = max(e.lastWire, 1)
	}
}

// chooseFixture also makes the next one that is placed like it.
func (e *Editor) chooseFixture(index int) {
	e.fixture, e.stencil = index+1, e.level().Fixtures[index]
	if e.stencil.Wire != domain.NoWire {
		e.lastWire = e.stencil.Wire
	}
}

// putChosen is the edit that changes the chosen fixture. Once it is done, call keepChosen.
func (e *Editor) putChosen(f domain.Fixture) edit.Edit {
	e.asked = f
	return edit.PutFixture(e.fixture-1, f)
}

// keepChosen finds the chosen fixture again, since any that it has covered are gone from the list.
func (e *Editor) keepChosen() {
	f, ok := e.chosenFixture()
	if i := slices.Index(e.level().Fixtures, e.asked); e.fixture > 0 && f != e.asked && i >= 0 {
		e.chooseFixture(i)
	} else if ok {
		e.chooseFixture(e.fixture - 1)
	}
}

func hasWidth(info *domain.FixtureInfo) bool { return info.Property(domain.WidthProperty) != nil }

func hasHeight(info *domain.FixtureInfo) bool { return info.Property(domain.HeightProperty) != nil }

// spacious reports whether a kind is an area of air, in which other things are put.
func spacious(info *domain.FixtureInfo) bool { return hasHeight(info) && len(info.On) == 0 }

func (e *Editor) footprint(f domain.Fixture) edit.Area { return edit.Footprint(e.level(), f) }

// fixtureAt is the index of the topmost fixture in a cell, or -1. A spacious one
// is found only by its corner, or if it is of a kind that is named.
func (e *Editor) fixtureAt(c domain.Cell, kind domain.FixtureKind) int {
	found := -1
	for i, f := range slices.Backward(e.level().Fixtures) {
		switch {
		case c.Col < f.At.Col || c.Col > f.Last().Col || !e.footprint(f).Contains(c):
		case !spacious(fixtureKinds.Of(f.Kind)):
			return i
		case found < 0 && (f.Kind == kind || f.At == c && kind == ""):
			found = i
		}
	}
	return found
}

// machine is the machine tool.
func (e *Editor) machine(p press) *gesture {
	info, at := fixtureKinds.Of(e.stencil.Kind), p.cell
	if chosen, ok := e.chosenFixture(); ok && !p.right {
		if corner, gripped := e.gripAt(chosen, e.mouse()); gripped {
			return e.resizeFixture(chosen, corner, p.cell)
		}
	}
	index := e.fixtureAt(at, info.Kind)
	if index < 0 && !hasHeight(info) && !slices.Contains(info.On, domain.Solid) && !p.right {
		at = e.outOfRock(at)
		index = e.fixtureAt(at, info.Kind)
	}
	switch {
	case p.right && index >= 0:
		e.fixture = index + 1
		e.remove()
	case p.right || !e.level().Contains(p.cell):
		e.fixture = 0
	case index >= 0 && (!p.shift || !spacious(info)):
		e.chooseFixture(index)
		return e.dragFixture(e.stencil, p.cell)
	default:
		return e.placeFixture(at, p.cell)
	}
	return nil
}

// reshapeFixture is a drag that gives the chosen fixture a shape for each cell.
func (e *Editor) reshapeFixture(shape func(to domain.Cell) domain.Fixture) *gesture {
	g := &gesture{scrolls: true, finish: e.keepChosen}
	g.move = func(to domain.Cell) {
		e.doc.Cancel() // so that the shape is worked out on the level as it was
		e.extend(e.putChosen(shape(to)), sound.MenuMove)
	}
	return g
}

// placeFixture lets the drag give a new fixture its size and its direction.
func (e *Editor) placeFixture(at, pressed domain.Cell) *gesture {
	f := e.stencil
	e.fixture = len(e.level().Fixtures) + 1
	e.stage.Sound.Cue(sound.EditorPlace)
	return e.reshapeFixture(func(to domain.Cell) domain.Fixture {
		by := edit.Offset(pressed, to)
		placed := e.spanned(f, at, edit.Shift(at, by))
		if by == (domain.Cell{}) {
			return edit.Fitted(placed, e.footprint(placed))
		}
		return aimed(placed, by)
	})
}

// spanned stretches a fixture from one cell towards another, as far as its kind and the map allow.
func (e *Editor) spanned(f domain.Fixture, from, to domain.Cell) domain.Fixture {
	most := edit.AreaOf(edit.Fitted(f, edit.Area{Width: domain.MaxWidth, Height: domain.MaxHeight}))
	within := edit.Area{Col: from.Col - most.Width + 1, Row: from.Row - most.Height + 1, Width: 2*most.Width - 1, Height: 2*most.Height - 1}
	return edit.Fitted(f, edit.Span(from, within.Intersect(edit.Bounds(e.level())).Clamp(to)))
}

// aimed turns a fixture that has a direction to the one nearest an offset.
func aimed(f domain.Fixture, by domain.Cell) domain.Fixture {
	p := fixtureKinds.Of(f.Kind).Property(domain.DirectionProperty)
	if p == nil {
		return f
	}
	best := 0.0
	for h := domain.Heading(p.Min); int(h) <= p.Max; h++ {
		x, y := float64(h.Aim().X), float64(h.Aim().Y)
		if along := (x*float64(by.Col) + y*float64(by.Row)) / math.Hypot(x, y); along > best {
			f.Heading, best = h, along
		}
	}
	return f
}

func (e *Editor) dragFixture(f domain.Fixture, from domain.Cell) *gesture {
	area := e.footprint(f)
	return e.reshapeFixture(func(to domain.Cell) domain.Fixture {
		if to == from {
			return f
		}
		return edit.Fitted(f, area.Slide(edit.Offset(from, to), edit.Bounds(e.level())))
	})
}

// grip is a corner by which a fixture is resized.
type grip struct {
	at           image.Point // on the screen
	cell, facing domain.Cell // of this corner and of the opposite one
}

func (e *Editor) gripsOf(f domain.Fixture) []grip {
	info, area := fixtureKinds.Of(f.Kind), e.footprint(f)
	r, first, last := e.view.areaOf(area), area.Corner(), area.Last()
	topRight, bottomLeft := domain.Cell{Col: last.Col, Row: first.Row}, domain.Cell{Col: first.Col, Row: last.Row}
	switch middle := centreOf(r).Y; {
	case hasHeight(info):
		return []grip{
			{r.Max, last, first}, {r.Min, first, last},
			{image.Pt(r.Max.X, r.Min.Y), topRight, bottomLeft}, {image.Pt(r.Min.X, r.Max.Y), bottomLeft, topRight},
		}
	case hasWidth(info):
		return []grip{{image.Pt(r.Max.X, middle), last, first}, {image.Pt(r.Min.X, middle), first, last}}
	}
	return nil
}

func (e *Editor) gripAt(f domain.Fixture, at image.Point) (grip, bool) {
	for _, g := range e.gripsOf(f) {
		if at.In(image.Rectangle{g.at, g.at}.Inset(-gripReach)) {
			return g, true
		}
	}
	return grip{}, false
}

func (e *Editor) resizeFixture(f domain.Fixture, corner grip, from domain.Cell) *gesture {
	return e.reshapeFixture(func(to domain.Cell) domain.Fixture {
		return e.spanned(f, corner.facing, edit.Shift(corner.cell, edit.Offset(from, to)))
	})
}
