// Package picture paints levels from the game's own art, without the engine.
// It takes any valid level, and is safe for concurrent use.
package picture

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// The size of a card, whose shape is that of a link's preview.
const (
	CardWidth  = scenery.Width
	CardHeight = 336
)

// mapPixels bounds the size of a map, and so the work of making one.
const mapPixels = 2 << 20

var art = sync.OnceValue(func() *sheet.Sheet {
	loaded, err := sheet.Load(assets.Art, "art/*.txt")
	if err != nil {
		panic("picture: the embedded art is damaged: " + err.Error())
	}
	return loaded
})

// Card is a level's sky and landmark, behind the part of its map around the start.
func Card(level *domain.Level) *image.RGBA {
	img, backdrop := image.NewRGBA(image.Rect(0, 0, CardWidth, CardHeight)), backdropOf(level)
	paintBackdrop(img, backdrop)
	side := scenery.TileSize
	if level.Width*side > CardWidth || level.Height*side > CardHeight {
		side /= 2
	}
	start := max(slices.Index(level.Tiles, domain.Start), 0)
	left := min(max(start%level.Width*side-CardWidth/5, 0), level.Width*side-CardWidth)
	if left < 0 {
		left /= 2
	}
	const footing = 40 // of rock beneath the map, so that a thin floor is not lost at the edge
	top := min(start/level.Width*side-CardHeight*3/4, level.Height*side+footing-CardHeight)
	newPainter(img, level, side, image.Pt(left, top)).paint()
	return img
}

// MapSize is the size of a level's [Map].
func MapSize(level *domain.Level) image.Point {
	return image.Pt(level.Width, level.Height).Mul(mapSide(level))
}

// mapSide is the pixels along a tile.
func mapSide(level *domain.Level) int {
	side := scenery.TileSize / 2
	if level.Width <= 64 && level.Height <= 24 {
		return scenery.TileSize
	}
	for level.Width*level.Height*side*side > mapPixels {
		side /= 2
	}
	return side
}

// Map is the whole of a level, before its sky's colours, dimmed.
func Map(level *domain.Level) *image.RGBA {
	img, sky := image.NewRGBA(image.Rectangle{Max: MapSize(level)}), backdropOf(level).Sky
	for y := range img.Rect.Dy() {
		at := 256 * y * (len(sky) - 3) / img.Rect.Dy()
		mix := func(above, below, night uint8) uint8 {
			return uint8((int(above)*(256-at%256)+int(below)*(at%256))/256*3/5) + night
		}
		a, b := sky[at/256], sky[at/256+1]
		draw.Draw(img, image.Rect(0, y, img.Rect.Dx(), y+1), image.NewUniform(color.RGBA{mix(a.R, b.R, 30), mix(a.G, b.G, 36), mix(a.B, b.B, 60), 0xff}), image.Point{}, draw.Src)
	}
	newPainter(img, level, mapSide(level), image.Point{}).paint()
	return img
}

func backdropOf(level *domain.Level) *scenery.Backdrop {
	return scenery.NewBackdrop(art(), scenery.ThemeNamed(level.Theme), level.Look)
}

// lay puts one picture over another, with its corner at a point. A nil picture is none.
func lay(onto, picture *image.RGBA, x, y int) {
	if picture != nil {
		draw.Draw(onto, picture.Rect.Add(image.Pt(x, y)), picture, image.Point{}, draw.Over)
	}
}

func paintBackdrop(img *image.RGBA, b *scenery.Backdrop) {
	const landmarkTop, aside = 12, 170
	parts := b.Paint(1)
	for x := 0; x < CardWidth; x += scenery.SkyWidth {
		lay(img, parts.Sky, x, 0)
	}
	for i := range b.Stars {
		x, y := scenery.Noise(i, b.Shift)%CardWidth, scenery.Noise(i, 2)%(50+b.Stars)
		draw.Draw(img, image.Rect(x, y, x+1, y+1), image.NewUniform(color.Alpha{uint8(220 - y)}), image.Point{}, draw.Over)
	}
	if parts.Orb != nil {
		lay(img, parts.Orb, b.OrbAt.X-parts.Orb.Rect.Dx()/2, b.OrbAt.Y-parts.Orb.Rect.Dy()/2)
	}
	for i, cloud := range parts.Clouds {
		lay(img, cloud, (i*245+b.Shift)%CardWidth-cloud.Rect.Dx()/2, b.CloudTop(i))
	}
	middle := aside
	if b.OrbAt.X < CardWidth/2 {
		middle = CardWidth - aside
	}
	for i, layer := range parts.Layers[:len(parts.Layers)-1] { // the nearest would be taken for ground
		for x := -scenery.Wrap(b.Shift*(i+1), CardWidth); x < CardWidth; x += CardWidth {
			lay(img, layer, x, scenery.Height-layer.Rect.Dy())
		}
		for part := 0; i == 0 && part < len(parts.Parts); part++ {
			lay(img, parts.Parts[part], middle-scenery.LandmarkWidth/2, landmarkTop)
		}
	}
}
