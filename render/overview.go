package render

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// overview is a map with one pixel for each tile. There is only one, so a frame
// can show only one level from afar.
type overview struct {
	sprite canvas.Sprite
	// What the sprite shows.
	tiles []domain.Tile
	width int
	look  *theme
}

// drawOverview draws a map too small for sprites as a single quad.
func (a *Art) drawOverview(level *domain.Level, look *theme, lens Lens) {
	o := &a.overview
	if o.sprite.W == 0 {
		o.sprite = a.canvas.Add(image.NewRGBA(image.Rect(0, 0, domain.MaxWidth, domain.MaxHeight)))
	}
	shown := o.sprite.Sub(0, 0, level.Width, level.Height)
	if o.look != look || o.width != level.Width || !slices.Equal(o.tiles, level.Tiles) {
		o.tiles, o.width, o.look = append(o.tiles[:0], level.Tiles...), level.Width, look
		a.canvas.Replace(shown, paintOverview(level, look))
	}
	a.canvas.Stretch(shown, image.Rectangle{lens.ToScreen(image.Point{}), lens.ToScreen(extentOf(level))}, canvas.White)
}

func paintOverview(level *domain.Level, look *theme) *image.RGBA {
	var inks [len(pieceLooks)][4]byte
	for tile := range inks {
		c := pieceLooks[tile].color
		switch domain.Tile(tile) {
		case domain.Air:
			c = look.floor
		case domain.Solid:
			c = look.palette['5']
		}
		inks[tile] = [4]byte{c.R, c.G, c.B, c.A}
	}
	img := image.NewRGBA(image.Rect(0, 0, level.Width, level.Height))
	for i, tile := range level.Tiles {
		*(*[4]byte)(img.Pix[4*i:]) = inks[tile]
	}
	return img
}
