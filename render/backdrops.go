package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// backdropsKept is how many different backdrops one frame can show at life size,
// at a half and at a third. The atlas has no room for every level's at once.
var backdropsKept = [...]int{2, 2, 12}

// backdrop is a level's sky and scenery in the atlas.
type backdrop struct {
	*scenery.Backdrop
	shrink  int // how many times smaller than life
	weather weather

	sky, orb picture
	clouds   [scenery.MostClouds]picture
	layers   [len(layerDepths)]picture
	parts    [scenery.LandmarkParts]picture
}

type backdropKey struct {
	theme scenery.Theme
	look  domain.Look
}

// picture is a sprite in room that other pictures will use after it.
type picture struct {
	canvas.Sprite
	room canvas.Sprite
}

// show puts img, which may be nil, in a picture whose room has a size.
func (a *Art) show(p *picture, size image.Point, img *image.RGBA) {
	if p.Sprite = (canvas.Sprite{}); img == nil {
		return
	}
	if p.room.W == 0 {
		p.room = a.canvas.Reserve(size.X, size.Y)
	}
	p.Sprite = p.room.Sub(0, 0, img.Rect.Dx(), img.Rect.Dy())
	a.canvas.Replace(p.Sprite, img)
}

// backdrop returns a level's backdrop, and paints it unless it was shown lately.
func (a *Art) backdrop(level *domain.Level, shrink int) *backdrop {
	key := backdropKey{scenery.ThemeNamed(level.Theme), level.Look}
	b, fresh := a.backdrops[shrink-1].get(key, backdropsKept[shrink-1])
	if fresh {
		return b
	}
	b.Backdrop, b.shrink = scenery.NewBackdrop(a.sheet, key.theme, key.look), shrink
	b.weather = weathers[b.Look.Weather]
	painted := b.Paint(shrink)
	showAll := func(pictures []picture, w, h int, images ...*image.RGBA) {
		for i := range pictures {
			if pictures[i].Sprite = (canvas.Sprite{}); i < len(images) {
				a.show(&pictures[i], image.Pt(w, h).Div(shrink), images[i])
			}
		}
	}
	for i, layer := range painted.Layers {
		showAll(b.layers[i:i+1], scenery.Width, scenery.LayerHeight(i), layer)
	}
	showAll(b.parts[:], scenery.LandmarkWidth, scenery.LandmarkHeight, painted.Parts...)
	showAll(b.clouds[:], scenery.CloudWidth, scenery.CloudHeight, painted.Clouds...)
	a.show(&b.sky, painted.Sky.Rect.Max, painted.Sky)
	a.show(&b.orb, image.Pt(scenery.OrbSize, scenery.OrbSize).Div(shrink), painted.Orb)
	return b
}
