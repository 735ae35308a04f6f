package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// overview is a map with one pixel for each tile. There is only one, so a frame
// can show only one level from afar.
type overview struct {
	sprite canvas.Sprite
	routes *RouteMap // the latest
	tracks picture   // and its picture
	// What the sprite shows.
	tiles []domain.Tile
	width int
	look  *theme
}

// drawOverview draws a map too small for sprites as a single quad.
func (a *Art) drawOverview(level *domain.Level, look *theme, lens Lens) {
	a.canvas.Stretch(a.overviewOf(level, look), lens.mapArea(level), canvas.White)
}

func (a *Art) overviewOf(level *domain.Level, look *theme) canvas.Sprite {
	o := &a.overview
	if o.sprite.W == 0 {
		o.sprite = a.canvas.Add(image.NewRGBA(image.Rect(0, 0, domain.MaxWidth, domain.MaxHeight)))
	}
	if first, end := o.staleRows(level, look); first < end {
		o.tiles, o.width, o.look = append(o.tiles[:0], level.Tiles...), level.Width, look
		a.canvas.Replace(o.sprite.Sub(0, first, level.Width, end-first), paintRows(level.Tiles[first*level.Width:end*level.Width], level.Width, look))
	}
	return o.sprite.Sub(0, 0, level.Width, level.Height)
}

// staleRows returns the rows that differ from those shown, so that a brush
// stroke repaints only its own.
func (o *overview) staleRows(level *domain.Level, look *theme) (first, end int) {
	end = level.Height
	if o.look != look || o.width != level.Width || len(o.tiles) != len(level.Tiles) {
		return 0, end
	}
	same := func(row int) bool {
		return string(o.tiles[row*o.width:(row+1)*o.width]) == string(level.Tiles[row*o.width:(row+1)*o.width]) // many times quicker than a loop
	}
	for first < end && same(first) {
		first++
	}
	for first < end && same(end-1) {
		end--
	}
	return first, end
}

func paintRows(rows []domain.Tile, width int, look *theme) *image.RGBA {
	var inks [len(pieceLooks)][4]byte
	for tile := range inks {
		c := pieceLooks[tile].color
		switch tile := domain.Tile(tile); {
		case tile == domain.Air:
			c = look.floor
		case tile == domain.Solid || tiles.Sloped(tile):
			c = look.palette['5']
		}
		inks[tile] = [4]byte{c.R, c.G, c.B, c.A}
	}
	img := image.NewRGBA(image.Rect(0, 0, width, len(rows)/width))
	for i, tile := range rows {
		*(*[4]byte)(img.Pix[4*i:]) = inks[tile]
	}
	return img
}
