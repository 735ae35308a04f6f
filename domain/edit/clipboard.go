package edit

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Copy returns the part of a level in an area as a small level of its own, with
// the signs there and the paths and fixtures that lie wholly inside it.
func Copy(l *domain.Level, area Area) *domain.Level {
	area = area.Intersect(Bounds(l))
	clip := &domain.Level{Width: area.Width, Height: area.Height, Tiles: make([]domain.Tile, 0, area.Width*area.Height)}
	for row := range area.Height {
		clip.Tiles = append(clip.Tiles, l.Tiles[(area.Row+row)*l.Width+area.Col:][:area.Width]...)
	}
	by := Offset(area.Corner(), domain.Cell{})
	outside := func(m domain.Mover) bool { return !area.holds(m) }
	clip.Platforms = shiftMovers(slices.DeleteFunc(slices.Clone(l.Platforms), outside), by)
	clip.Saws = shiftMovers(slices.DeleteFunc(slices.Clone(l.Saws), outside), by)
	clip.Signs = shiftSigns(slices.DeleteFunc(slices.Clone(l.Signs), func(s domain.Sign) bool { return !area.Contains(s.At) }), by)
	clip.Fixtures = shiftFixtures(slices.DeleteFunc(slices.Clone(l.Fixtures), func(f domain.Fixture) bool { return !area.covers(f) }), by)
	return clip
}

// Clear removes what Copy would take.
func Clear(area Area) Edit {
	return Edit{"delete", func(d *Draft) error {
		d.paint(func(p *painter) { p.fill(area, domain.Air) })
		d.rework(
			func(m *domain.Mover) *domain.Mover { return keepIf(!area.holds(*m), m) },
			func(s *domain.Sign) *domain.Sign { return keepIf(!area.Contains(s.At), s) })
		d.reworkFixtures(func(f *domain.Fixture) *domain.Fixture { return keepIf(!area.covers(*f), f) })
		return nil
	}}
}

// Paste puts a Copy down with its top left at a cell. Its air lets the map show
// through, what falls off the map is left out, and so is a second start.
func Paste(clip *domain.Level, at domain.Cell) Edit {
	return Edit{"paste", func(d *Draft) error {
		_, hasStart := Find(d.level, domain.Start)
		d.paint(func(p *painter) { p.stamp(clip, at, !hasStart) })
		// Adding at the end of a list cannot fail.
		for _, kind := range moverKinds {
			for _, m := range shiftMovers(kind.Of(clip), at) {
				if Bounds(d.level).holds(m) {
					_ = d.swapMover(kind, len(kind.Of(d.level)), &m)
				}
			}
		}
		for _, sign := range shiftSigns(clip.Signs, at) {
			if d.level.Contains(sign.At) {
				_ = d.swapSign(len(d.level.Signs), &sign)
			}
		}
		for _, f := range shiftFixtures(clip.Fixtures, at) {
			if kept := Bounds(d.level).crop(&f); kept != nil && !slices.Contains(d.level.Fixtures, *kept) {
				_, _ = d.swapFixture(len(d.level.Fixtures), kept)
			}
		}
		return nil
	}}
}

// Move carries what Copy would take by an offset, stopping at the map's edges.
func Move(area Area, by domain.Cell) Edit {
	return Edit{"move", func(d *Draft) error {
		from := area.Intersect(Bounds(d.level))
		to := from.Slide(by, Bounds(d.level)).Corner()
		clip, by := Copy(d.level, from), Offset(from.Corner(), to)
		d.paint(func(p *painter) {
			p.fill(from, domain.Air)
			p.stamp(clip, to, true)
		})
		d.rework(func(m *domain.Mover) *domain.Mover {
			if from.holds(*m) {
				return new(shiftMover(*m, by))
			}
			return m
		}, func(s *domain.Sign) *domain.Sign {
			if from.Contains(s.At) {
				return &domain.Sign{At: Shift(s.At, by), Text: s.Text}
			}
			return s
		})
		d.reworkFixtures(func(f *domain.Fixture) *domain.Fixture {
			if from.covers(*f) {
				return &shiftFixtures([]domain.Fixture{*f}, by)[0]
			}
			return f
		})
		return nil
	}}
}

func (p *painter) stamp(clip *domain.Level, at domain.Cell, withStart bool) {
	for i, tile := range clip.Tiles {
		if tile != domain.Air && (withStart || tile != domain.Start) {
			p.set(Shift(cellAt(clip, i), at), tile)
		}
	}
}
