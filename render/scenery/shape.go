package scenery

// Shape is all that a terrain tile's picture needs to know of its
// surroundings: which neighbours are open, and which corners lie deep inside.
type Shape uint16

// A side or corner is set when the neighbour there is open. A corner is set
// only between two closed sides, since elsewhere it makes no difference.
const (
	Top Shape = 1 << iota
	Right
	Bottom
	Left
	TopLeft
	TopRight
	BottomRight
	BottomLeft
	deepTopLeft
	deepTopRight
	deepBottomRight
	deepBottomLeft
	// Indoors gives the top a floor in place of the world's cover.
	Indoors

	// ShapeBits is how many bits a Shape uses.
	ShapeBits = iota

	// Sides is all four sides.
	Sides = Top | Right | Bottom | Left

	// Buried is the shape of a tile with no open tile within two of it.
	Buried = deepTopLeft | deepTopRight | deepBottomRight | deepBottomLeft
)

// Surroundings says which of the 5 by 5 tiles centred on one tile are open.
type Surroundings uint32

// Open returns the Surroundings with one open tile, at (dx, dy) from the centre.
func Open(dx, dy int) Surroundings { return 1 << ((dx+2)*5 + dy + 2) }

// Advance moves the centre one tile to the right. column holds the five tiles
// that come into reach, with the topmost in the lowest bit.
func (s Surroundings) Advance(column uint32) Surroundings { return s>>5 | Surroundings(column)<<20 }

// corners run clockwise from the top left.
var corners = [4]struct {
	sides, inner, deep Shape
	dx, dy             int
	reach              Surroundings // the 4 by 4 tiles around the corner
}{
	{Top | Left, TopLeft, deepTopLeft, -1, -1, block},
	{Top | Right, TopRight, deepTopRight, 1, -1, block << 5},
	{Bottom | Right, BottomRight, deepBottomRight, 1, 1, block << 6},
	{Bottom | Left, BottomLeft, deepBottomLeft, -1, 1, block << 1},
}

const block Surroundings = 0b01111_01111_01111_01111

// Shape returns the shape of the tile at the centre.
func (s Surroundings) Shape() Shape {
	if s == 0 {
		return Buried
	}
	var shape Shape
	for side, at := range [4]Surroundings{Open(0, -1), Open(1, 0), Open(0, 1), Open(-1, 0)} {
		if s&at != 0 {
			shape |= Top << side
		}
	}
	for i := range corners {
		switch c := &corners[i]; {
		case s&c.reach == 0:
			shape |= c.deep
		case shape&c.sides == 0 && s&Open(c.dx, c.dy) != 0:
			shape |= c.inner
		}
	}
	return shape
}

// depths returns how many tiles each corner lies from open space: 0, 1 or 2.
func (s Shape) depths() (depths [4]int) {
	for i, c := range corners {
		switch {
		case s&c.deep != 0:
			depths[i] = 2
		case s&(c.sides|c.inner) == 0:
			depths[i] = 1
		}
	}
	return depths
}
