package edit

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// change is one of the general changes that all edits are made of. Exactly one
// field is set. Its values are never altered once it has been applied.
type change struct {
	Tiles      []run                 `json:",omitempty"`
	Frame      *reframe              `json:",omitempty"`
	Platform   *swap[domain.Mover]   `json:",omitempty"`
	Saw        *swap[domain.Mover]   `json:",omitempty"`
	Sign       *swap[domain.Sign]    `json:",omitempty"`
	Fixture    *swap[domain.Fixture] `json:",omitempty"`
	Properties *[2]Properties        `json:",omitempty"` // before and after
}

// run is neighbouring tiles, in reading order, that all change in the same way.
type run struct {
	First  int32       `json:"i"`
	Count  int32       `json:"n"`
	Before domain.Tile `json:"b"`
	After  domain.Tile `json:"a"`
}

// reframe moves the edges of the map. Whatever they cut off is air already.
type reframe struct {
	// Before and After are the map's bounds, in the same coordinates.
	Before, After Area
}

// swap replaces an item of a list. With no Before it inserts, and with no After it removes.
type swap[T any] struct {
	Index         int
	Before, After *T
}

func (c change) apply(l *domain.Level) {
	for _, r := range c.Tiles {
		tiles := l.Tiles[r.First:][:r.Count]
		for i := range tiles {
			tiles[i] = r.After
		}
	}
	c.Frame.apply(l)
	c.Platform.apply(&l.Platforms)
	c.Saw.apply(&l.Saws)
	c.Sign.apply(&l.Signs)
	c.Fixture.apply(&l.Fixtures)
	if c.Properties != nil {
		p := c.Properties[1]
		l.Name, l.Author, l.Theme, l.Look, l.Seed, l.Medals = p.Name, p.Author, p.Theme, p.Look, p.Seed, p.Medals
	}
}

func (c change) inverse() change {
	back := change{Platform: c.Platform.inverse(), Saw: c.Saw.inverse(), Sign: c.Sign.inverse(), Fixture: c.Fixture.inverse()}
	back.Tiles = make([]run, 0, len(c.Tiles))
	for _, r := range slices.Backward(c.Tiles) {
		back.Tiles = append(back.Tiles, run{r.First, r.Count, r.After, r.Before})
	}
	if c.Frame != nil {
		back.Frame = &reframe{c.Frame.After, c.Frame.Before}
	}
	if c.Properties != nil {
		back.Properties = &[2]Properties{c.Properties[1], c.Properties[0]}
	}
	return back
}

// fits reports whether a change from a journal can be applied to the level.
func (c change) fits(l *domain.Level) bool {
	for _, r := range c.Tiles {
		if r.First < 0 || r.Count < 0 || int64(r.First)+int64(r.Count) > int64(len(l.Tiles)) {
			return false
		}
	}
	if c.Frame != nil && (c.Frame.Before != Bounds(l) || checkSize(c.Frame.After) != nil) {
		return false
	}
	return c.Platform.fits(l.Platforms) && c.Saw.fits(l.Saws) && c.Sign.fits(l.Signs) && c.Fixture.fits(l.Fixtures)
}

// compact joins the many small tile changes of a drag, and frees spare room.
func compact(changes []change) []change {
	var joined []change
	for _, c := range changes {
		if last := len(joined) - 1; last >= 0 && c.Tiles != nil && joined[last].Tiles != nil {
			joined[last].Tiles = append(joined[last].Tiles, c.Tiles...)
		} else {
			joined = append(joined, c)
		}
	}
	for i := range joined {
		joined[i].Tiles = slices.Clone(joined[i].Tiles)
	}
	return joined
}

func (f *reframe) offset() domain.Cell { return Offset(f.After.Corner(), f.Before.Corner()) }

func (f *reframe) apply(l *domain.Level) {
	if f == nil {
		return
	}
	tiles := slices.Repeat([]domain.Tile{domain.Air}, f.After.Width*f.After.Height)
	kept := f.Before.Intersect(f.After)
	for row := kept.Row; row < kept.Row+kept.Height; row++ {
		first := domain.Cell{Col: kept.Col, Row: row}
		copy(tiles[f.After.index(first):][:kept.Width], l.Tiles[f.Before.index(first):])
	}
	l.Width, l.Height, l.Tiles = f.After.Width, f.After.Height, tiles
	by := f.offset()
	l.Platforms, l.Saws, l.Signs = shiftMovers(l.Platforms, by), shiftMovers(l.Saws, by), shiftSigns(l.Signs, by)
	l.Fixtures = shiftFixtures(l.Fixtures, by)
}

func (s *swap[T]) apply(list *[]T) {
	if s == nil {
		return
	}
	if s.Before != nil {
		*list = slices.Delete(*list, s.Index, s.Index+1)
	}
	if s.After != nil {
		*list = slices.Insert(*list, s.Index, *s.After)
	}
}

func (s *swap[T]) inverse() *swap[T] {
	if s == nil {
		return nil
	}
	return &swap[T]{s.Index, s.After, s.Before}
}

func (s *swap[T]) fits(list []T) bool {
	return s == nil || s.Index >= 0 && (s.Index < len(list) || s.Index == len(list) && s.Before == nil)
}
