package render

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// inclineOf is the surface of rock, ice or a slope. Anything else has no height.
func inclineOf(tile domain.Tile) scenery.Incline {
	if tile == domain.Solid || tile == domain.Ice {
		return scenery.Incline{Left: tileSize, Right: tileSize}
	}
	slope, is := tiles.Slope(tile)
	if !is {
		return scenery.Incline{}
	}
	return scenery.InclineOf(slope)
}

// slopeKey names one picture of a slope. A skirt's shape has scenery.Top.
type slopeKey struct {
	incline     scenery.Incline
	shape       scenery.Shape
	column, row int
}

// slopeTile is rockTile for a slope.
func (a *Art) slopeTile(t *theme, key slopeKey) canvas.Sprite {
	key.column, key.row = scenery.Wrap(key.column, scenery.Phases), scenery.Wrap(key.row, scenery.Phases)
	sprite, cut := t.slopes[key]
	switch {
	case cut:
		return sprite
	case key.shape&scenery.Top != 0:
		sprite = a.canvas.Add(t.terrain.Skirt(key.incline, key.shape, key.column))
	default:
		sprite = a.canvas.Add(t.terrain.Slope(key.incline, key.shape, key.column, key.row))
	}
	t.slopes[key] = sprite
	return sprite
}

// drawSlope outlines only the sides that stand clear of the ground next to them.
func (s *painter) drawSlope(p piece) {
	column, row := p.cell.Col, p.cell.Row
	shelter := s.shelterOf(column, row)
	key := slopeKey{inclineOf(p.tile), shelter, column, row}
	s.drawTrestles(p)
	if key.incline.Left > inclineOf(s.tileAt(column-1, row)).Right {
		key.shape |= scenery.Left
	}
	if key.incline.Right > inclineOf(s.tileAt(column+1, row)).Left {
		key.shape |= scenery.Right
	}
	if s.tileAt(column, row+1) == domain.Solid {
		s.tinted(s.slopeTile(s.look, slopeKey{key.incline, scenery.Top | shelter, column, 0}), p.corner.X, p.corner.Y+tileSize, s.daylight)
	} else {
		key.shape |= scenery.Bottom
	}
	s.tinted(s.slopeTile(s.look, key), p.corner.X, p.corner.Y, s.daylight)
}

// spikesTurned are the spike tiles by quarter turns from up.
var spikesTurned = [4]domain.Tile{domain.SpikeUp, domain.SpikeRight, domain.SpikeDown, domain.SpikeLeft}

// drawTrestles props up whatever rests on a slope's tile, of which the slope fills only a part.
func (s *painter) drawTrestles(slope piece) {
	for quarters, way := range sideways {
		tile := s.level.At(domain.Cell{Col: slope.cell.Col + way.X, Row: slope.cell.Row + way.Y})
		stands := quarters == 0 && (tile == domain.Spring || tile == domain.Fire || tile == domain.Lever || tile == domain.Turret)
		if stands || tile == spikesTurned[quarters] {
			s.put(s.look.trestles[quarters][0], slope.corner.X, slope.corner.Y)
		}
	}
}

// footOf is the height at which a post in the middle of a cell meets the
// ground: the cell's floor, or the surface of a slope in it or just beneath it.
func footOf(level *domain.Level, cell domain.Cell) int {
	for row := cell.Row; row <= cell.Row+1; row++ {
		if tile := level.At(domain.Cell{Col: cell.Col, Row: row}); tiles.Sloped(tile) {
			return row*tileSize + inclineOf(tile).Top(tileSize/2) + 1
		}
	}
	return (cell.Row + 1) * tileSize
}

// gapsBeside are the sides of a rock tile that a slope leaves partly bare.
func (s *painter) gapsBeside(column, row int) (open scenery.Surroundings) {
	if inclineOf(s.tileAt(column-1, row)).Right < tileSize {
		open |= scenery.Open(-1, 0)
	}
	if inclineOf(s.tileAt(column+1, row)).Left < tileSize {
		open |= scenery.Open(1, 0)
	}
	if tiles.Sloped(s.tileAt(column, row+1)) {
		open |= scenery.Open(0, 1)
	}
	return open
}

// sag is how many pixels lower than its hitbox a figure is drawn. A hitbox rests
// on a slope by its corner, and feet belong on the ground beneath its middle.
// It fades with height, so that a jump or a landing shows no jolt.
func sag(level *domain.Level, box domain.Box) int {
	const fade = domain.TileSize
	middle := box.Centre().X
	above := clearanceUnder(level, box.Left, box.Right, box.Bottom)
	if above >= fade {
		return 0
	}
	depth := clearanceUnder(level, middle, middle+1, box.Bottom) - above
	if depth > (box.Right-box.Left)/2 { // over an edge
		return 0
	}
	return (depth*(fade-above)/fade + domain.Pixel/2).Pixels()
}

// clearanceUnder is how far beneath a height the ground is, between two
// positions. It looks no farther than two tiles.
func clearanceUnder(level *domain.Level, left, right, feet domain.Fixed) domain.Fixed {
	least := 2 * domain.TileSize
	for col := left.Tiles(); col <= (right - 1).Tiles(); col++ {
		for row := feet.Tiles(); row <= feet.Tiles()+2; row++ {
			cell := domain.Cell{Col: col, Row: row}
			tile, box := level.At(cell), cell.Box()
			if slope, is := tiles.Slope(tile); is {
				least = min(least, box.Bottom-slope.Height(left-box.Left, right-box.Left)-feet)
			} else if box.Top >= feet && (tiles.Wall(tile) || tiles.OneWay(tile)) {
				least = min(least, box.Top-feet)
			}
		}
	}
	return max(least, 0)
}

// hillAhead is how many pixels the slope under a runner goes on rising or falling,
// the way that they move. It looks a screen's height at most.
func hillAhead(level *domain.Level, r *domain.Runner) (pixels float32) {
	corner, side := domain.Vec{X: r.X, Y: r.Box().Bottom}, 1 // the one that rests on the slope
	if r.Grade < 0 {
		corner.X = r.Box().Right - 1
	}
	if r.VX < 0 {
		side = -1
	}
	for cell := corner.Cell(); pixels < canvas.Height; cell.Col += side {
		slope, is := tiles.Slope(level.At(cell))
		if !is || slope.Grade*r.Grade < 0 {
			break
		}
		n := inclineOf(level.At(cell))
		pixels += float32(max(n.Left-n.Right, n.Right-n.Left))
		exit := n.Right
		if side < 0 {
			exit = n.Left
		}
		switch exit {
		case 0:
			cell.Row++
		case tileSize:
			cell.Row--
		}
	}
	return pixels
}

// outlineSlope is outlineTile for a slope.
func (s *painter) outlineSlope(cell domain.Cell) {
	n, corner := inclineOf(s.level.At(cell)), cornerOf(cell)
	s.canvas.Line(corner.X, corner.Y+n.Top(0), corner.X+tileSize-1, corner.Y+n.Top(tileSize-1), cyan)
}
