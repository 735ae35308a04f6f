package render

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// roofTiles is the thickness of the rock that is drawn over a map lower than the screen.
const roofTiles = 2

// groundAt is Level.At, except that there is sky above the roof, and that the
// last row goes on downward, so that ground never floats.
func groundAt(level *domain.Level, column, row int) domain.Tile {
	if level.Contains(domain.Cell{Col: column, Row: row}) {
		return level.Tiles[row*level.Width+column]
	}
	return groundBeyond(level, column, row)
}

func groundBeyond(level *domain.Level, column, row int) domain.Tile {
	tile := level.At(domain.Cell{Col: column, Row: min(row, level.Height-1)})
	switch {
	case row < -roofTiles:
		return domain.Air
	case row < level.Height:
		return tile
	case tiles.Solid(tile) || tiles.Sloped(tile):
		return domain.Solid
	}
	return domain.Air
}

func (s *painter) tileAt(column, row int) domain.Tile { return groundAt(s.level, column, row) }

// upright has a bit for each of five tiles in a column, with the topmost in the lowest.
type upright struct {
	open   uint8 // not rock, ice or a slope
	sloped uint8
}

// lowered moves it down by a row, onto a tile.
func (u upright) lowered(tile domain.Tile) upright {
	const lowest = 1 << 4
	u.open, u.sloped = u.open>>1, u.sloped>>1
	if tiles.Sloped(tile) {
		u.sloped |= lowest
	} else if !isGround(tile) {
		u.open |= lowest
	}
	return u
}

// drawRock slides a window of 5 by 5 tiles over the view, and so reads each tile once.
func (s *painter) drawRock() {
	const reach = 2
	cells := s.cells(1)
	read := cells.Inset(-reach)
	s.uprights = slices.Grow(s.uprights[:0], read.Dx())[:read.Dx()]
	for row := read.Min.Y - reach; row < cells.Max.Y; row++ {
		var open, sloped scenery.Surroundings
		for i := range s.uprights {
			column := read.Min.X + i - reach
			u := s.uprights[i].lowered(s.tileAt(column+reach, row+reach))
			s.uprights[i], open, sloped = u, open.Advance(uint32(u.open)), sloped.Advance(uint32(u.sloped))
			if (open|sloped)&scenery.Open(0, 0) != 0 || column < cells.Min.X || row < cells.Min.Y {
				continue
			}
			around := open
			if sloped != 0 {
				around |= s.gapsBeside(column, row)
			}
			if s.tileAt(column, row) == domain.Solid {
				s.drawRockTile(column, row, around.Shape())
			} else {
				s.drawIce(column, row, around.Shape())
			}
		}
	}
}

func (s *painter) drawRockTile(column, row int, shape scenery.Shape) {
	x, y, luck := column*tileSize, row*tileSize, scenery.Noise(column, row)
	tufts := s.look.tufts
	if shape&scenery.Top != 0 && s.shelterOf(column, row) != 0 {
		shape, tufts = shape|scenery.Indoors, s.look.litter
	}
	s.lay(s.rockTile(s.look, shape, column, row), x, y, s.daylight)
	if shape == scenery.Buried && luck%19 == 0 {
		s.put(s.look.buried.at(luck>>8), x+luck>>12%4, y+luck>>16%8)
	}
	if shape&scenery.Top != 0 && luck%5 < 3 && s.tileAt(column, row-1) == domain.Air && !s.builtOn(column, row) {
		s.stand(tufts.at(luck>>8), image.Pt(x, y-tileSize), 0)
	}
	// Nothing hangs from the top of the map, which is usually just off screen.
	if shape&scenery.Bottom != 0 && row >= 0 && luck%7 < 3 && s.isClear(column, row+1, 1, 2) {
		s.put(s.look.hangers.at(luck>>8), x+1+luck>>12%7, y+tileSize)
	}
}

// isClear reports whether w by h tiles are all air.
func (s *painter) isClear(column, row, w, h int) bool {
	for i := range w * h {
		if s.tileAt(column+i%w, row+i/w) != domain.Air {
			return false
		}
	}
	return true
}

// drawProps stands large scenery on level ground, away from anything that matters.
func (s *painter) drawProps() {
	const spacing = 5 // columns, in each of which one may hold a prop
	cells := s.cells(2)
	for column := cells.Min.X; column < cells.Max.X; column++ {
		if column%spacing != scenery.Noise(column/spacing, 0)%(spacing-2) {
			continue
		}
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			luck := scenery.Noise(column, row)
			if luck%4 != 0 && s.tileAt(column, row) == domain.Solid && s.tileAt(column+1, row) == domain.Solid && s.isClear(column, row-3, 2, 3) &&
				!s.builtOn(column, row) && !s.builtOn(column+1, row) && s.shelterOf(column, row) == 0 && !s.propNear(column, row) {
				prop := s.look.props.at(luck >> 8)
				s.put(prop, column*tileSize, row*tileSize-prop.H)
			}
		}
	}
}

// drawPit shows that the bottom of the map kills: it is molten in the foundry,
// deep water in the harbour, and elsewhere a darkness with mist on it.
func (s *painter) drawPit() {
	const depth = 72
	bottom := s.level.Height * tileSize
	if s.view.Max.Y < bottom-depth {
		return
	}
	haze, surface, deep := canvas.RGB(0x05030c), canvas.Mix(s.look.floor, white, 0.25), canvas.RGB(0x05030c)
	if s.look.id == scenery.Foundry {
		haze, surface, deep = canvas.Alpha(orange, 0.55), yellow, canvas.RGB(0xf05a22)
	}
	if s.look.id == scenery.Harbour {
		haze, surface, deep = canvas.Alpha(canvas.RGB(0x03141c), 0.8), canvas.RGB(0x8cf0d8), canvas.RGB(0x0a4450)
	}
	s.canvas.Gradient(s.zoom.rect(image.Rect(s.view.Min.X, bottom-depth, s.view.Max.X, bottom-6)), canvas.Alpha(haze, 0), haze)
	s.fill(s.view.Min.X, bottom-6, s.view.Dx(), max(0, s.view.Max.Y-bottom+6), deep)
	const step = 4
	for x := s.view.Min.X &^ (step - 1); x < s.view.Max.X; x += step {
		swell := sin(float32(x%4096)/13+float32(s.beat%3600)/24) + sin(float32(x%4096)/29-float32(s.beat%3600)/37)
		top := bottom - 9 + round(swell*1.2)
		s.fill(x, top, step, bottom-top, deep)
		switch s.look.id {
		case scenery.Foundry:
			s.fill(x, top, step, 2, surface)
			s.fill(x, top+2, step, 3, orange)
		case scenery.Harbour:
			s.fill(x, top, step, 1, surface)
			s.fill(x, top+1, step, 2, canvas.Alpha(surface, 0.3))
		default:
			s.fill(x, top-3+round(swell*1.5), step, 3, canvas.Alpha(surface, 0.16))
		}
	}
}
