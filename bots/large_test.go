package bots_test

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// sketch draws levels that are too large to type.
type sketch struct{ *domain.Level }

func newSketch(name string, width, height int, tile domain.Tile) sketch {
	return sketch{&domain.Level{Name: name, Seed: 1, Width: width, Height: height, Tiles: slices.Repeat([]domain.Tile{tile}, width*height)}}
}

func (s sketch) fill(col, row, width, height int, tile domain.Tile) {
	for r := row; r < row+height; r++ {
		for c := col; c < col+width; c++ {
			s.Tiles[r*s.Width+c] = tile
		}
	}
}

func (s sketch) put(col, row int, tile domain.Tile) { s.fill(col, row, 1, 1, tile) }

// maze is a perfect maze of passages 3 tiles wide, which wall jumps can climb.
func maze(seed uint64, across, down int) *domain.Level {
	s, dice := newSketch("maze", 4*across+1, 4*down+1, domain.Solid), domain.Generator(seed)
	var dig func(x, y int)
	dig = func(x, y int) {
		s.fill(4*x+1, 4*y+1, 3, 3, domain.Air)
		first := int(dice.Below(4))
		for turn := range 4 {
			way := [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[(first+turn)%4]
			nx, ny := x+way[0], y+way[1]
			if nx >= 0 && nx < across && ny >= 0 && ny < down && s.At(domain.Cell{Col: 4*nx + 2, Row: 4*ny + 2}) == domain.Solid {
				s.fill(4*x+1+2*way[0], 4*y+1+2*way[1], 3, 3, domain.Air)
				dig(nx, ny)
			}
		}
	}
	dig(0, 0)
	s.put(2, s.Height-2, domain.Start)
	s.put(s.Width-3, 2, domain.Goal)
	return s.Level
}

// tower zigzags up small ledges, with spikes and enemies on some.
func tower(seed uint64, height int) *domain.Level {
	const width = 40
	s, dice := newSketch("tower", width, height, domain.Air), domain.Generator(seed)
	s.fill(0, height-1, width, 1, domain.Solid)
	s.put(2, height-2, domain.Start)
	col, row, way := 4, height-4, 1
	for ; row > 8; row -= 2 + int(dice.Below(2)) {
		s.fill(col, row, 3, 1, []domain.Tile{domain.Solid, domain.Ledge, domain.Crumble, domain.Ice}[dice.Below(4)])
		if dice.Below(5) == 0 {
			s.put(col+1, row-4, domain.Flyer)
		}
		if col+7*way < 0 || col+7*way > width-3 {
			way = -way
		}
		col += way * (5 + int(dice.Below(2)))
	}
	s.fill(col, row, 3, 1, domain.Solid)
	s.put(col+1, row-1, domain.Goal)
	return s.Level
}

// vault is a hall with keys scattered on ledges, and a door for each before the goal.
func vault(seed uint64, keys int) *domain.Level {
	const height = 24
	hall := 12 * keys
	s, dice := newSketch("vault", hall+3*keys+4, height, domain.Air), domain.Generator(seed)
	s.fill(0, height-1, s.Width, 1, domain.Solid)
	s.put(hall/2+8, height-2, domain.Start)
	for i := range keys {
		rungs := 1 + int(dice.Below(6))
		for rung := 1; rung <= rungs; rung++ {
			s.fill(12*i+2, height-1-3*rung, 3, 1, domain.Ledge)
		}
		s.put(12*i+3, height-2-3*rungs, domain.Key)
		s.fill(hall+3*i, 0, 1, height-3, domain.Solid)
		s.fill(hall+3*i, height-3, 1, 2, domain.Door)
	}
	s.put(s.Width-2, height-2, domain.Goal)
	return s.Level
}

// plain is the largest map, nearly all sky, with the key at the far end from the door.
func plain() *domain.Level {
	s := newSketch("plain", domain.MaxWidth, domain.MaxHeight, domain.Air)
	floor := s.Height - 1
	for col := 0; col < s.Width; col += 32 {
		s.fill(col, floor, 27, 1, domain.Solid)
		s.put(col+20, floor-1, domain.Walker)
	}
	s.put(1, floor-1, domain.Goal)
	s.fill(5, 0, 1, floor, domain.Door)
	s.put(10, floor-1, domain.Start)
	s.put(s.Width-9, floor-1, domain.Key)
	return s.Level
}

// outOfReach puts the goal of a level on the ceiling, where no proof rules it out.
func outOfReach(l *domain.Level) *domain.Level {
	l.Tiles[slices.Index(l.Tiles, domain.Goal)] = domain.Air
	l.Tiles[l.Width-12] = domain.Goal
	return l
}
