package render

import (
	"image"
	"image/color"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// DrawThumbnail fills area with a level's light, weather and landmark, and its
// whole map in miniature before them. The level must not change afterwards. One
// frame can show 12 levels at a third of the screen's size or less, and 2 larger.
func (a *Art) DrawThumbnail(level *domain.Level, area image.Rectangle, tick int) {
	shrink := max(1, min(len(backdropsKept), scenery.Width/max(area.Dx(), 1), scenery.Height/max(area.Dy(), 1)))
	b := a.backdrop(level, shrink)
	aside := area.Dx() * shrink / 4
	if b.OrbAt.X > scenery.Width/2 {
		aside = -aside
	}
	skyPainter{a, b, viewpoint{tick: tick}, scenery.Width/2 + aside}.draw(area, min(landmarkTop, max(0, scenery.Height-area.Dy()*shrink)))

	size := miniatureSize(level, area.Size())
	key := miniatureKey{level, image.Pt(min(size.X, miniatureRoom.X), min(size.Y, miniatureRoom.Y))}
	p, fresh := a.miniatures.get(key, backdropsKept[2]+backdropsKept[1])
	if !fresh {
		a.show(p, miniatureRoom, paintMiniature(level, a.theme(level.Theme), key.size))
	}
	at := canvas.XYWH(area.Min.X, area.Max.Y-size.Y, size.X, size.Y)
	if aside < 0 {
		at = at.Add(image.Pt(area.Dx()-size.X, 0))
	}
	if size.X < area.Dx() { // ground for it to stand on
		a.canvas.Rect(area.Min.X, area.Max.Y-3, area.Dx(), 3, a.theme(level.Theme).palette['1'])
	}
	a.canvas.Stretch(p.Sprite, at, b.Near)
}

type miniatureKey struct {
	level *domain.Level
	size  image.Point
}

// miniatureRoom is the most pixels in a miniature. A larger one is stretched.
var miniatureRoom = image.Pt(scenery.Width/2, scenery.Height/4)

func tall(level *domain.Level) bool { return level.Width <= 3*level.Height }

// miniatureSize lays a long map along the whole foot of a thumbnail, and stands a tall one beside the landmark.
func miniatureSize(level *domain.Level, within image.Point) image.Point {
	if !tall(level) {
		return image.Pt(within.X, min(max(within.X*level.Height*2/level.Width, within.Y/3), within.Y*9/20))
	}
	height := min(within.Y*9/10, within.X*5/9*level.Height/level.Width)
	return image.Pt(max(1, min(within.X*5/9, height*level.Width*3/2/level.Height)), height)
}

// paintMiniature gives each pixel the most telling of the tiles that it covers.
func paintMiniature(level *domain.Level, look *theme, size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	for x := range size.X {
		depth, roofed := 0, false // of the rock down to this pixel, and by any above it
		for y := range size.Y {
			rock, all, piece := 0, 0, domain.Air
			left, top := x*level.Width/size.X, y*level.Height/size.Y
			for row := top; row < max(top+1, (y+1)*level.Height/size.Y); row++ {
				line := level.Tiles[row*level.Width:][left:max(left+1, (x+1)*level.Width/size.X)]
				all += len(line)
				for _, tile := range line {
					if tile == domain.Solid || tiles.Sloped(tile) {
						rock++
					} else if tiles.Solid(tile) || tiles.Spiked(tile) || tiles.OneWay(tile) || tile == domain.Fire || tile == domain.Anchor {
						piece = tile
					}
				}
			}
			switch depth++; {
			case piece != domain.Air:
				img.SetRGBA(x, y, color.RGBA(canvas.Mix(pieceLooks[piece].color, look.palette['2'], 0.25)))
			case 3*rock < all:
				if depth = 0; roofed && tall(level) { // or the sky would clutter its halls
					img.SetRGBA(x, y, color.RGBA{R: 8, G: 6, B: 18, A: 110})
				}
				continue
			case depth == 1 && y > 0:
				img.SetRGBA(x, y, color.RGBA(look.palette['8']))
			default:
				img.SetRGBA(x, y, color.RGBA(look.palette[byte('3'-min(depth+1, 9)/3)]))
			}
			roofed = roofed || depth > 1
		}
	}
	return img
}
