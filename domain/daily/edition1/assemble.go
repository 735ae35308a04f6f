package edition1

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// The rows of sky above the highest section, and of ground beneath the lowest.
const headroom, footing = 10, 7

// leg is a section in its place in a day.
type leg struct {
	section
	form  form
	ticks pace
	// approach is the ground that leads to it, a glyph for each column: # or a slope.
	approach   string
	checkpoint bool   // stands at the end of the approach
	hint       string // a sign there
	shard      bool
	// spare, if not 0, is the order in which it is called on when the level would be too short.
	spare int
}

// stretch is a stamp and the place of its top left in a level.
type stretch struct {
	*stamp
	at domain.Cell
}

// assemble joins legs from left to right, each at the height where the last one ended.
// It returns the column at which each begins.
func assemble(legs []leg, built bool) (level *domain.Level, starts []int) {
	var stretches []stretch
	var next domain.Cell // the floor on which the next stamp is entered
	top, bottom := 0, 0
	wire := domain.Wire(1)
	for _, l := range legs {
		body := l.stamp(l.form, wire)
		if slices.ContainsFunc(body.Fixtures, func(f domain.Fixture) bool { return f.Wire == wire }) {
			wire++
		}
		if at := slices.Index(body.Tiles, domain.Shard); at >= 0 && !l.shard {
			body.Tiles[at] = domain.Air
		}
		if l.hint != "" {
			body.Signs = []domain.Sign{{At: domain.Cell{Col: 1, Row: body.entry - 1}, Text: l.hint}}
		}
		for _, st := range append(ground(l.approach), body) {
			at := domain.Cell{Col: next.Col, Row: next.Row - st.entry}
			stretches = append(stretches, stretch{st, at})
			top, bottom = min(top, at.Row), max(bottom, at.Row+st.Height)
			next = domain.Cell{Col: at.Col + st.Width, Row: at.Row + st.exit}
		}
		starts = append(starts, next.Col-body.Width)
	}
	level = &domain.Level{Seed: domain.DefaultSeed, Width: next.Col, Height: headroom + bottom - top + footing}
	level.Tiles = make([]domain.Tile, level.Width*level.Height)
	for i := range stretches {
		s := &stretches[i]
		s.at.Row += headroom - top
		s.paint(level)
		s.furnish(level)
	}
	for _, s := range stretches {
		s.undercut(level, built)
	}
	for i, l := range legs {
		// It reaches the sky, so that no leap misses it.
		for at := starts[i] - 1; l.checkpoint && level.Tiles[at] == domain.Air; at += level.Width {
			level.Tiles[at] = domain.Checkpoint
		}
	}
	return level, starts
}

// ground is a stamp for each column of an approach.
func ground(glyphs string) (columns []*stamp) {
	for _, glyph := range []byte(glyphs) {
		st := &stamp{Level: domain.Level{Width: 1, Height: 3, Tiles: []domain.Tile{domain.Air, domain.Tile(glyph), domain.Solid}}, entry: 1, exit: 1}
		switch domain.Tile(glyph) {
		case domain.SlopeUp, domain.ShallowUpLow:
			st.entry = 2
		case domain.SlopeDown, domain.ShallowDownLow:
			st.exit = 2
		}
		columns = append(columns, st)
	}
	return columns
}

// paint fills the stretch's columns, from the top of the level to the bottom.
func (s stretch) paint(level *domain.Level) {
	for row := range level.Height {
		own := min(max(row-s.at.Row, 0), s.Height-1)
		line := level.Tiles[row*level.Width+s.at.Col:][:s.Width]
		copy(line, s.Tiles[own*s.Width:])
	}
}

// undercut wears away the sides of the stretch's chasms, for some rows beneath what is drawn.
// Masonry steps in evenly, and a pillar keeps a stem.
func (s stretch) undercut(level *domain.Level, built bool) {
	d, first, rows := newDice('u', s.at.Col), s.at.Row+s.Height, 6
	if built {
		rows = 2
	}
	solid := func(col, row int) bool { return level.At(domain.Cell{Col: col, Row: row}) == domain.Solid }
	for row := first; row < min(first+rows, level.Height); row++ {
		for col := s.at.Col + 2; col < s.at.Col+s.Width-2; col++ {
			for _, side := range []int{-1, 1} {
				exposed := !solid(col+side, row-1) && !solid(col+side, level.Height-1) && solid(col, row-1)
				if exposed && solid(col-side, row) && solid(col-2*side, row) && (built || d.below(5) < 3) {
					for below := row; below < level.Height; below++ {
						level.Tiles[below*level.Width+col] = domain.Air
					}
				}
			}
		}
	}
}

// furnish adds what is not tiles.
func (s stretch) furnish(level *domain.Level) {
	shift := func(c domain.Cell) domain.Cell { return domain.Cell{Col: c.Col + s.at.Col, Row: c.Row + s.at.Row} }
	moved := func(movers []domain.Mover) []domain.Mover {
		for _, m := range movers {
			for i, c := range m.Path {
				m.Path[i] = shift(c)
			}
		}
		return movers
	}
	level.Platforms = append(level.Platforms, moved(s.Platforms)...)
	level.Saws = append(level.Saws, moved(s.Saws)...)
	for _, sign := range s.Signs {
		level.Signs = append(level.Signs, domain.Sign{At: shift(sign.At), Text: sign.Text})
	}
	for _, f := range s.Fixtures {
		if f.At = shift(f.At); f.Kind == domain.Chaser && f.Heading == domain.Right {
			f.At.Row, f.Height = 0, level.Height // or a high leap would end the chase
		}
		level.Fixtures = append(level.Fixtures, f)
	}
}
