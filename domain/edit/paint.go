package edit

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Brush paints a line of tiles with no gaps. Like all painting, it ignores what
// is off the map, and a start goes in the last cell only and replaces the old one.
func Brush(from, to domain.Cell, tile domain.Tile) Edit {
	return painting("brush", to, tile, func(p *painter) {
		for _, c := range Line(from, to) {
			p.set(c, tile)
		}
	})
}

// Line is the cells from one to another, both included, with no gaps.
func Line(from, to domain.Cell) []domain.Cell {
	by, cells := Offset(from, to), []domain.Cell{from}
	steps := max(by.Col, -by.Col, by.Row, -by.Row)
	for i := 1; i <= steps; i++ {
		cells = append(cells, Shift(from, domain.Cell{Col: nearest(by.Col*i, steps), Row: nearest(by.Row*i, steps)}))
	}
	return cells
}

// nearest divides, rounding to the nearest whole number.
func nearest(n, by int) int {
	if n < 0 {
		return -nearest(-n, by)
	}
	return (n + by/2) / by
}

// Rectangle paints every cell between two corners.
func Rectangle(from, to domain.Cell, tile domain.Tile) Edit {
	return painting("rectangle", to, tile, func(p *painter) { p.fill(Span(from, to), tile) })
}

// Fill paints the cells that match the one at a cell and are joined to it by their sides.
func Fill(at domain.Cell, tile domain.Tile) Edit {
	return painting("fill", at, tile, func(p *painter) {
		l, old := p.level, p.level.At(at)
		if old == tile {
			return
		}
		matches := func(col, row int) bool {
			c := domain.Cell{Col: col, Row: row}
			return l.Contains(c) && l.At(c) == old
		}
		for seeds := []domain.Cell{at}; len(seeds) > 0; {
			c := seeds[len(seeds)-1]
			seeds = seeds[:len(seeds)-1]
			for matches(c.Col, c.Row) && matches(c.Col-1, c.Row) {
				c.Col--
			}
			for first := c.Col; matches(c.Col, c.Row); c.Col++ {
				p.set(c, tile)
				for _, row := range [...]int{c.Row - 1, c.Row + 1} {
					if matches(c.Col, row) && (c.Col == first || !matches(c.Col-1, row)) {
						seeds = append(seeds, domain.Cell{Col: c.Col, Row: row})
					}
				}
			}
		}
	})
}

func painting(label string, last domain.Cell, tile domain.Tile, shape func(*painter)) Edit {
	if tile == domain.Air {
		label = "eraser"
	}
	if tile == domain.Start {
		shape = func(p *painter) { p.moveStart(last) }
	}
	return Edit{label, func(d *Draft) error {
		d.paint(shape)
		return nil
	}}
}

// painter sets tiles and notes the runs that changed.
type painter struct {
	level *domain.Level
	runs  []run
}

func (d *Draft) paint(shape func(*painter)) {
	p := painter{level: d.level}
	shape(&p)
	if len(p.runs) > 0 {
		d.open.Changes = append(d.open.Changes, change{Tiles: p.runs})
	}
}

func (p *painter) set(c domain.Cell, tile domain.Tile) {
	if !p.level.Contains(c) {
		return
	}
	i := c.Row*p.level.Width + c.Col
	old := p.level.Tiles[i]
	if old == tile {
		return
	}
	p.level.Tiles[i] = tile
	if n := len(p.runs); n > 0 {
		if last := &p.runs[n-1]; int(last.First+last.Count) == i && last.Before == old && last.After == tile {
			last.Count++
			return
		}
	}
	p.runs = append(p.runs, run{int32(i), 1, old, tile})
}

func (p *painter) fill(area Area, tile domain.Tile) {
	for c := range area.Intersect(Bounds(p.level)).Cells() {
		p.set(c, tile)
	}
}

func (p *painter) moveStart(to domain.Cell) {
	if !p.level.Contains(to) {
		return
	}
	for i, tile := range p.level.Tiles {
		if tile == domain.Start {
			p.set(cellAt(p.level, i), domain.Air)
		}
	}
	p.set(to, domain.Start)
}

// Find returns the first cell that holds a tile.
func Find(l *domain.Level, tile domain.Tile) (domain.Cell, bool) {
	i := slices.Index(l.Tiles, tile)
	return cellAt(l, i), i >= 0
}

func cellAt(l *domain.Level, index int) domain.Cell {
	return domain.Cell{Col: index % l.Width, Row: index / l.Width}
}
