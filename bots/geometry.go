package bots

import "github.com/ghostline-game/ghostline/domain"

func abs[T ~int | ~int32](v T) T { return max(v, -v) }

func sign[T ~int | ~int16 | ~int32](v T) int8 { return int8(max(-1, min(1, v))) }

func cellsApart(a, b domain.Cell) int { return abs(a.Col-b.Col) + abs(a.Row-b.Row) }

func above(c domain.Cell) domain.Cell { return domain.Cell{Col: c.Col, Row: c.Row - 1} }

func below(c domain.Cell) domain.Cell { return domain.Cell{Col: c.Col, Row: c.Row + 1} }

// headingFrom is the heading from one cell to another.
func headingFrom(from, to domain.Cell) heading {
	x, y := aimAlong(to.Origin().Sub(from.Origin()))
	return heading(3*(y+1) + x + 1)
}

// aimAlong rounds a way to one of 8 directions.
func aimAlong(way domain.Vec) (x, y int8) {
	if 5*abs(way.X) > 2*abs(way.Y) {
		x = sign(way.X)
	}
	if 5*abs(way.Y) > 2*abs(way.X) {
		y = sign(way.Y)
	}
	return x, y
}
