package domain

import "math/bits"

// Vec is a position or a velocity.
type Vec struct{ X, Y Fixed }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v - o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Cell is the tile that holds the position.
func (v Vec) Cell() Cell { return Cell{v.X.Tiles(), v.Y.Tiles()} }

func (v Vec) squared() int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }

// within reports whether v is no longer than radius.
func (v Vec) within(radius Fixed) bool { return v.squared() <= int64(radius)*int64(radius) }

// length is rounded down.
func (v Vec) length() Fixed { return root(v.squared()) }

// root is the square root, rounded down. Newton's method needs no floats, and after
// any first guess it comes down to the answer from above.
func root(square int64) Fixed {
	if square == 0 {
		return 0
	}
	// Between two powers of 4, a parabola through the top bits is within 0.6%, so
	// that one division is nearly always enough.
	half := uint(bits.Len64(uint64(square))+1) / 2
	top := uint64(square) << (64 - 2*half) >> 48
	guess := max((17_000+top*(68_970-top*20_600>>16)>>16)<<half>>16, 1)
	for {
		if guess = (guess + uint64(square)/guess) / 2; guess*guess <= uint64(square) {
			return Fixed(guess)
		}
	}
}

// scaledTo keeps the direction of v and gives it a new length.
func (v Vec) scaledTo(length Fixed) Vec {
	own := int64(max(v.length(), 1))
	return Vec{Fixed(int64(v.X) * int64(length) / own), Fixed(int64(v.Y) * int64(length) / own)}
}

// Size is the extent of a hitbox.
type Size struct{ W, H Fixed }

// Box is a rectangle. It includes Left and Top, and excludes Right and Bottom.
type Box struct{ Left, Top, Right, Bottom Fixed }

func boxAt(x, y Fixed, s Size) Box { return Box{x, y, x + s.W, y + s.H} }

// boxAround is the square that reaches radius from a centre.
func boxAround(centre Vec, radius Fixed) Box {
	return Box{centre.X - radius, centre.Y - radius, centre.X + radius, centre.Y + radius}
}

// Overlaps reports whether the boxes share any area.
func (b Box) Overlaps(o Box) bool {
	return b.Left < o.Right && o.Left < b.Right && b.Top < o.Bottom && o.Top < b.Bottom
}

// Contains reports whether a position is in the box.
func (b Box) Contains(v Vec) bool { return b.Overlaps(Box{v.X, v.Y, v.X + 1, v.Y + 1}) }

// Centre is the middle of the box.
func (b Box) Centre() Vec { return Vec{(b.Left + b.Right) >> 1, (b.Top + b.Bottom) >> 1} }

func (b Box) moved(dx, dy Fixed) Box {
	return Box{b.Left + dx, b.Top + dy, b.Right + dx, b.Bottom + dy}
}

// Grown is the box with a margin on every side.
func (b Box) Grown(margin Fixed) Box { return b.grown(margin, margin) }

func (b Box) grown(dx, dy Fixed) Box {
	return Box{b.Left - dx, b.Top - dy, b.Right + dx, b.Bottom + dy}
}

func (b Box) union(o Box) Box {
	return Box{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

// touchesCircle reports whether any point of the box is within radius of centre.
func (b Box) touchesCircle(centre Vec, radius Fixed) bool {
	nearest := Vec{max(b.Left, min(b.Right, centre.X)), max(b.Top, min(b.Bottom, centre.Y))}
	return nearest.Sub(centre).within(radius)
}

// zone is the area of an attack: a box, or the circle inside it.
type zone struct {
	bounds Box
	round  bool
}

func (z zone) meets(b Box) bool {
	return b.Overlaps(z.bounds) &&
		(!z.round || b.touchesCircle(z.bounds.Centre(), (z.bounds.Right-z.bounds.Left)/2))
}

// Cell is a tile's column and row, from 0 at the top left.
type Cell struct{ Col, Row int }

// Origin is the cell's top left corner.
func (c Cell) Origin() Vec { return Vec{Fixed(c.Col) << tileShift, Fixed(c.Row) << tileShift} }

// Centre is the middle of the cell.
func (c Cell) Centre() Vec { return c.Origin().Add(Vec{TileSize / 2, TileSize / 2}) }

// Box is the area that the cell covers.
func (c Cell) Box() Box {
	o := c.Origin()
	return boxAt(o.X, o.Y, Size{TileSize, TileSize})
}

// standing is the top left of a hitbox that is centred on the cell's floor.
func (c Cell) standing(s Size) Vec {
	return c.Origin().Add(Vec{(TileSize - s.W) / 2, TileSize - s.H})
}

// Body is the top left corner and the velocity of something that moves.
type Body struct{ X, Y, VX, VY Fixed }
