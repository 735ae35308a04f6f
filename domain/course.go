package domain

// PieceID numbers the pieces of a course that can change, in reading order from 1.
type PieceID uint16

// NoPiece is the PieceID of a tile that never changes.
const NoPiece PieceID = 0

// Piece is a tile, or a vertical run of tiles, that can change.
type Piece struct {
	Tile Tile
	Wire Wire // of a gate
	Cell Cell // its lowest tile
}

// Course is a valid Level, indexed so that a tick never pays for what is far
// away. It is immutable, and may be shared by any number of worlds and goroutines.
type Course struct {
	level *Level
	tiles TileTable
	grid
	ids []PieceID // indexed like the grid

	pieces  []Piece // by PieceID; the first is unused
	lasting pieceSet
	start   Vec
	floors  []floorKind // by PieceID, for checkpoints
	masses  masses

	platforms, saws routes
	posts           postIndex
	anchors         anchorIndex
	machines        *machines

	checkpoints []PieceID

	enemies, returning, shards int
	anchored                   bool // some cell is an anchor
}

// NewCourse checks and indexes a level, which must not be changed afterwards.
func NewCourse(level *Level) (*Course, error) {
	if err := level.Validate(); err != nil {
		return nil, err
	}
	c := &Course{level: level, tiles: NewTileTable(), grid: newGrid(level), pieces: make([]Piece, 1, 32)}
	c.ids = make([]PieceID, len(c.traits))
	c.buildGrid()
	c.buildPieces()
	c.masses = newMasses(c)
	c.platforms = newRoutes(level, level.Platforms)
	c.saws = newRoutes(level, level.Saws)
	c.markNearAll(c.saws.sweeps(sawOverhang), nearSaw)
	c.posts = newPostIndex(c)
	c.machines = newMachines(c)
	return c, nil
}

// Level is the level that the course was made from. Callers must not change it.
func (c *Course) Level() *Level { return c.level }

// Start is the top left of a runner at tick 0.
func (c *Course) Start() Vec { return c.start }

// Pieces lists the pieces by PieceID. Entry 0, for NoPiece, is empty.
func (c *Course) Pieces() []Piece { return c.pieces }

// PieceAt is the piece in a cell, or NoPiece.
func (c *Course) PieceAt(cell Cell) PieceID {
	if !c.level.Contains(cell) {
		return NoPiece
	}
	return c.ids[c.index(cell.Col, cell.Row)]
}

// Platforms are the routes of the level's moving platforms, in its order.
func (c *Course) Platforms() []Route { return c.platforms.all }

// Saws are the routes of the level's saws, in its order.
func (c *Course) Saws() []Route { return c.saws.all }

// Anchored reports whether the level has an anchor for the rope.
func (c *Course) Anchored() bool { return c.anchored }

// Shards is the number of shards on the level.
func (c *Course) Shards() int { return c.shards }

// Checkpoints is the number of checkpoints on the level.
func (c *Course) Checkpoints() int { return len(c.checkpoints) }

// span is the first and last cell of the map that a box overlaps.
func (c *Course) span(b Box) (first, last Cell) {
	first = Cell{max(b.Left.Tiles(), 0), max(b.Top.Tiles(), 0)}
	last = Cell{min((b.Right - 1).Tiles(), c.level.Width-1), min((b.Bottom - 1).Tiles(), c.level.Height-1)}
	return first, last
}

// traitsIn combines the traits of the cells that a box overlaps.
func (c *Course) traitsIn(b Box) (found traits) {
	first, last := c.span(b)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			found |= c.traits[c.index(col, row)]
		}
	}
	return found
}

func (c *Course) buildGrid() {
	l := c.level
	var start Cell
	var notable []Cell
	var all traits
	for row := range l.Height {
		first := c.index(0, row)
		for col, tile := range l.Tiles[row*l.Width : (row+1)*l.Width] {
			i, t := first+col, c.tiles[tile]
			c.traits[i], all = t, all|t
			if t&(touchable|sloped|holdsRope) != 0 {
				notable = append(notable, Cell{col, row})
			}
			if t&counted != 0 {
				c.number(Cell{col, row}, tile, l.continuesRun(row*l.Width+col, t))
			}
			if tile == Start {
				start = Cell{col, row}
			}
		}
	}
	for _, cell := range notable {
		c.note(cell)
	}
	c.hilly, c.anchored = all&sloped != 0, all&holdsRope != 0
	c.start = start.standing(runnerSize())
	if c.traitsAt(Cell{start.Col, start.Row - 1})&(solid|sloped) != 0 {
		c.start.Y = start.Origin().Y
	}
}

// note lets a tick find a tile that can be touched, climbed or caught, without searching for one.
func (c *Course) note(cell Cell) {
	switch t := c.traitsAt(cell); {
	case t&sloped != 0:
		c.mark(Cell{cell.Col - 2, cell.Row - 3}, Cell{cell.Col + 1, cell.Row}, nearSlope)
	case t&holdsRope != 0:
		c.anchors.add(c.level, cell)
	default:
		c.markNear(cell, cell, nearTouch)
		if c.level.hasFlag(cell) {
			c.markNearFlag(cell)
		}
	}
}

func (c *Course) number(cell Cell, tile Tile, continuesRun bool) {
	i := c.index(cell.Col, cell.Row)
	if continuesRun {
		c.ids[i] = c.ids[i-c.stride]
		c.pieces[c.ids[i]].Cell = cell
		return
	}
	c.ids[i] = PieceID(len(c.pieces))
	c.pieces = append(c.pieces, Piece{Tile: tile, Cell: cell})
}

func (c *Course) buildPieces() {
	c.lasting = make(pieceSet, (len(c.pieces)+63)/64)
	c.floors = make([]floorKind, len(c.pieces))
	for i := 1; i < len(c.pieces); i++ {
		piece := c.pieces[i]
		t := c.traitsAt(piece.Cell)
		if t&lasting != 0 {
			c.lasting.add(PieceID(i))
		}
		if t&posted != 0 {
			c.enemies++
		}
		switch piece.Tile {
		case Crumble, Refill, Flyer:
			c.returning++
		case Shard:
			c.shards++
		case Checkpoint:
			c.checkpoints = append(c.checkpoints, PieceID(i))
			c.floors[i] = c.level.floorUnder(piece.Cell, &c.tiles)
		}
	}
}
