package edit

import (
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// AreaOf is the cells that a fixture covers.
func AreaOf(f domain.Fixture) Area { return Span(f.At, f.Last()) }

// Footprint is a fixture's area, with the tiles above and below that are one with
// its own, as the rest of a tall gate is.
func Footprint(l *domain.Level, f domain.Fixture) Area {
	first, last, tile := f.At, f.Last(), l.At(f.At)
	if f.Height > 0 && tile != domain.Air && tile != domain.Solid && slices.Contains(f.Kind.Info().On, tile) {
		for l.At(Shift(first, domain.Cell{Row: -1})) == tile {
			first.Row--
		}
		for l.At(Shift(last, domain.Cell{Row: 1})) == tile {
			last.Row++
		}
	}
	return Span(first, last)
}

// Fitted returns the fixture at the top left of an area, and as much of the area's
// size as its kind allows.
func Fitted(f domain.Fixture, to Area) domain.Fixture {
	f.At = to.Corner()
	info := f.Kind.Info()
	if p := info.Property(domain.WidthProperty); p != nil {
		p.Set(&f, min(to.Width, p.Max))
	}
	if p := info.Property(domain.HeightProperty); p != nil {
		p.Set(&f, min(to.Height, p.Max))
	}
	return f
}

// PutFixture replaces the fixture at an index, or adds one if the index is their
// count. One that gives its properties to tiles brings those tiles with it.
func PutFixture(index int, f domain.Fixture) Edit {
	return Edit{string(f.Kind), func(d *Draft) error { return d.replaceFixture(index, &f) }}
}

// CopyFixture is [Copy] for a fixture alone, with the tiles that it acts on.
func CopyFixture(l *domain.Level, f domain.Fixture) *domain.Level {
	area, on := AreaOf(f), f.Kind.Info().On
	clip := &domain.Level{Width: area.Width, Height: area.Height, Tiles: Copy(l, area).Tiles}
	for i, tile := range clip.Tiles {
		if !slices.Contains(on, tile) {
			clip.Tiles[i] = domain.Air
		}
	}
	f.At = domain.Cell{}
	clip.Fixtures = []domain.Fixture{f}
	return clip
}

// RemoveFixture removes the fixture at an index, with the tiles that it would bring.
func RemoveFixture(index int) Edit {
	return Edit{"piece removal", func(d *Draft) error { return d.replaceFixture(index, nil) }}
}

func (d *Draft) replaceFixture(index int, after *domain.Fixture) error {
	s, err := d.swapFixture(index, after)
	if err != nil || s.Before != nil && after != nil && s.Before.Kind == after.Kind && AreaOf(*s.Before) == AreaOf(*after) {
		return err
	}
	if err := d.level.ValidateDraft(); err != nil {
		return err
	}
	d.paint(func(p *painter) {
		brought := domain.Air
		if s.Before != nil {
			brought = p.lift(s.Before)
		}
		if after != nil {
			p.seat(after, brought)
		}
	})
	return nil
}

// lift clears the tiles that belong to a fixture, and returns one of them. Rock
// stays, since it was most likely there first.
func (p *painter) lift(f *domain.Fixture) (lifted domain.Tile) {
	on := f.Kind.Info().On
	for c := range Footprint(p.level, *f).Cells() {
		if tile := p.level.At(c); tile != domain.Solid && slices.Contains(on, tile) {
			p.set(c, domain.Air)
			lifted = tile
		}
	}
	return lifted
}

// seat fills a fixture's cells with a tile that it acts on: the one preferred, or
// else one that is there already.
func (p *painter) seat(f *domain.Fixture, preferred domain.Tile) {
	on := f.Kind.Info().On
	if len(on) == 0 {
		return
	}
	candidates := []domain.Tile{preferred}
	for c := range f.Cells {
		candidates = append(candidates, p.level.At(c))
	}
	candidates = append(candidates, on[0])
	p.fill(AreaOf(*f), candidates[slices.IndexFunc(candidates, func(t domain.Tile) bool { return slices.Contains(on, t) })])
}

func (d *Draft) swapFixture(index int, after *domain.Fixture) (*swap[domain.Fixture], error) {
	s, err := newSwap(d.level.Fixtures, index, after)
	d.change(change{Fixture: s})
	return s, err
}

// reworkFixtures is rework for the fixtures.
func (d *Draft) reworkFixtures(fixture func(*domain.Fixture) *domain.Fixture) {
	for i, f := range slices.Backward(d.level.Fixtures) {
		if after := fixture(&f); after != &f {
			_, _ = d.swapFixture(i, after) // the index is in the list
		}
	}
}

// unseated is the fixtures that cover none of the tiles that they need.
func unseated(l *domain.Level) (loose map[domain.Fixture]bool) {
	if len(l.Fixtures) == 0 {
		return nil
	}
	kinds, loose := domain.FixtureKinds(), map[domain.Fixture]bool{}
	for _, f := range l.Fixtures {
		if !l.Seated(&f, kinds.Of(f.Kind)) {
			loose[f] = true
		}
	}
	return loose
}

// carried adds to a set of fixtures what some changes have made of them.
func carried(set map[domain.Fixture]bool, changes []change) map[domain.Fixture]bool {
	for _, c := range changes {
		if s := c.Fixture; s != nil && s.Before != nil && s.After != nil && set[*s.Before] {
			set[*s.After] = true
		}
		if c.Frame != nil {
			for _, f := range shiftFixtures(slices.Collect(maps.Keys(set)), c.Frame.offset()) {
				set[f] = true
			}
		}
	}
	return set
}

// dropUnseated removes each fixture whose last tile an edit has painted over.
func (d *Draft) dropUnseated(before map[domain.Fixture]bool) {
	now := unseated(d.level)
	d.reworkFixtures(func(f *domain.Fixture) *domain.Fixture { return keepIf(!now[*f] || before[*f], f) })
}

func shiftFixtures(fixtures []domain.Fixture, by domain.Cell) []domain.Fixture {
	fixtures = slices.Clone(fixtures)
	for i := range fixtures {
		fixtures[i].At = Shift(fixtures[i].At, by)
	}
	return fixtures
}

// covers reports whether the whole of a fixture is in the area.
func (a Area) covers(f domain.Fixture) bool { return a.Contains(f.At) && a.Contains(f.Last()) }

// crop returns the part of a fixture that is in the area, or nil.
func (a Area) crop(f *domain.Fixture) *domain.Fixture {
	switch kept := a.Intersect(AreaOf(*f)); {
	case a.covers(*f):
		return f
	case kept.Empty():
		return nil
	default:
		return new(Fitted(*f, kept))
	}
}
