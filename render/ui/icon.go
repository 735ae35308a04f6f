package ui

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// Icon is a small picture. Each has an outline of its own, so none is told
// apart by colour alone.
type Icon int

// The icons.
const (
	NoMedal Icon = iota // an empty socket
	Bronze              // a coin
	Silver              // a shield
	Gold                // a star
	Ace                 // a crown
	Shard
	NoShard // a shard not yet found
	Ghost
	iconCount
)

// The width and height of icons in pixels.
const (
	IconSize      = 13
	LargeIconSize = 37
)

const sizeCount = 3

var (
	coin   = disc(point{}, 1)
	shield = mirrored(point{0.01, -1}, point{0.85, -0.8}, point{0.85, 0.2}, point{0.55, 0.7}, point{0.01, 1.05})
	star   = mirrored(point{0.05, -1.05}, point{0.33, -0.45}, point{1.05, -0.4}, point{1.05, -0.2}, point{0.55, 0.25},
		point{0.75, 1}, point{0.5, 1}, point{-0.1, 0.58})
	crown = mirrored(point{0.03, -1.05}, point{0.42, -0.1}, point{1.05, -0.85}, point{0.8, 0.85})
	shard = mirrored(point{0.05, -1.05}, point{0.62, -0.25}, point{0.05, 1.05})

	unlit    = newMetal(0x36446f, 0x212a4d, 0x1a2140)
	spectral = newMetal(0xf2fbff, 0x5ff2e8, 0x2a9fc0)
)

// iconArt gives each icon a shape that spans -1 to 1, and its shades.
var iconArt = [iconCount]struct {
	shape shape
	metal metal
}{
	NoMedal: {disc(point{}, 0.7), unlit},
	Bronze:  {coin, newMetal(0xf7bd8a, 0xcd7c42, 0x8a4727)},
	Silver:  {shield, newMetal(0xffffff, 0xc3cee2, 0x7886a8)},
	Gold:    {star, newMetal(0xfff6bd, 0xffcb3d, 0xd08418)},
	Ace:     {crown, spectral},
	Shard:   {shard, newMetal(0xffe6ff, 0xf08cf5, 0xa04ad6)},
	NoShard: {shard, unlit},
	Ghost:   {ghost, spectral},
}

func ghost(p point) bool {
	eye := math.Hypot((math.Abs(p.x-0.15)-0.34)/0.14, (p.y+0.15)/0.24) <= 1
	hem := 0.82 + 0.18*math.Cos(p.x*3*math.Pi/1.1)
	body := disc(point{0, -0.13}, 0.87)(p) || math.Abs(p.x) < 0.87 && p.y > -0.13 && p.y < hem
	return body && !eye
}

// picture shades the icon's halves differently, like a ridge lit from the left.
// A large one has a rim, inside which the light is reversed.
func (i Icon) picture(size int) *image.NRGBA {
	art := iconArt[i]
	at := func(x, y int, zoom float64) point {
		middle, radius := float64(size-1)/2, float64(size-2)/2
		return point{(float64(x) - middle) / radius * zoom, (float64(y) - middle) / radius * zoom}
	}
	covers := func(x, y int) bool { return art.shape(at(x, y, 1)) }
	return emboss(size, size, covers, func(x, y int) (metal, canvas.Color) {
		m := art.metal
		if i == Ghost {
			return m, canvas.Mix(m.light, m.mid, float32(y)/float32(size)*1.6)
		}
		inner, left := size > IconSize && art.shape(at(x, y, 1.5)), x < size/2
		switch {
		case inner && left:
			return m, canvas.Mix(m.mid, m.dark, 0.6)
		case inner:
			return m, canvas.Mix(m.mid, m.light, 0.65)
		case left:
			return m, canvas.Mix(m.mid, m.light, 0.3)
		}
		return m, canvas.Mix(m.mid, m.dark, 0.2)
	})
}

// Color returns the icon's main colour, for text that goes with it.
func (i Icon) Color() canvas.Color { return iconArt[i].metal.mid }

// Icon draws an icon of IconSize with its top left corner at (x, y). At
// y-3 it lines up with text drawn at y.
func (p *Painter) Icon(i Icon, x, y int) { p.c.Draw(p.sprite(&p.icons[i][0], i, IconSize), x, y) }

// LargeIcon draws an icon of LargeIconSize with its top left corner at (x, y).
func (p *Painter) LargeIcon(i Icon, x, y int) {
	p.c.Draw(p.sprite(&p.icons[i][1], i, LargeIconSize), x, y)
}

func (p *Painter) sprite(kept *canvas.Sprite, i Icon, size int) canvas.Sprite {
	if kept.W == 0 {
		*kept = p.c.Add(i.picture(size))
	}
	return *kept
}

// WindowIcons returns the game's icon in the usual sizes, the smallest first. The
// downloads take theirs from here too.
func WindowIcons() []image.Image {
	return []image.Image{Ghost.picture(16), Ghost.picture(32), Ghost.picture(48), Ghost.picture(64)}
}
