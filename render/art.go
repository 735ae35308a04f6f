// Package render draws the game: levels, runners, ghosts, particles and the
// HUD. It reads state and Events and never changes either, so nothing here can
// affect a run.
//
// A scene makes one Art, and a View for each viewport. After every Step it
// passes the Events to Observe, once a frame it moves the camera with Update,
// and between the canvas's Begin and End it calls Draw and DrawHUD. The editor
// and the menus, which have a level but no world, use DrawLevel, DrawThumbnail
// and DrawIcon.
package render

import (
	"image"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/sheet"
	"github.com/ghostline-game/ghostline/render/ui"
)

const tileSize = scenery.TileSize

// Options are the player's choices about the picture.
type Options struct {
	// Shake lets blows and blasts jolt the camera.
	Shake bool
	// Flashes lets sprites and the screen flash and blink.
	Flashes bool
	// GhostOpacity runs from 0, which hides ghosts, to 1.
	GhostOpacity float32
	// ColorBlind picks colours that differ in lightness and from blue to yellow.
	ColorBlind bool
}

// Art is the game's pictures on one canvas. Each is built when it is first
// drawn, so start-up pays only for what the first screen shows.
type Art struct {
	// Options may be changed at any time.
	Options Options
	// Clock is told of Updates and frames by whoever runs the window.
	Clock Clock

	canvas   *canvas.Canvas
	painter  *ui.Painter
	sheet    *sheet.Sheet
	sprites  map[spriteKey]strip
	themes   [scenery.Themes]*theme
	outfits  map[outfitKey]*outfit
	rings    map[image.Point]canvas.Sprite // by radius and thickness
	patches  map[patchKey]*patch
	surveys  map[patchKey]uint64
	tidied   map[patchKey]uint64
	halo     canvas.Sprite
	overview overview

	backdrops  [len(backdropsKept)]recent[backdropKey, backdrop]
	miniatures recent[miniatureKey, picture]
	props      map[propKey]prop

	// Scratch space of one frame.
	terminals []terminal
	uprights  []upright
}

// NewArt returns the art for c, with the default options. It needs no window.
func NewArt(c *canvas.Canvas) *Art {
	sources, err := sheet.Load(assets.Art, "art/*.txt")
	if err != nil {
		panic("render: the embedded art is damaged: " + err.Error())
	}
	return &Art{
		Options: Options{Shake: true, Flashes: true, GhostOpacity: 0.5},
		canvas:  c,
		painter: ui.New(c),
		sheet:   sources,
		sprites: map[spriteKey]strip{},
		outfits: map[outfitKey]*outfit{},
		rings:   map[image.Point]canvas.Sprite{},
		patches: map[patchKey]*patch{},
		surveys: map[patchKey]uint64{},
		tidied:  map[patchKey]uint64{},
		props:   map[propKey]prop{},
		halo:    c.Add(scenery.Halo(48)),
	}
}

// GhostColor returns the tint for the i-th ghost. The tints repeat.
func (a *Art) GhostColor(i int) canvas.Color {
	tints := a.sheet.Ramp("ghosts")
	if a.Options.ColorBlind {
		tints = a.sheet.Ramp("ghosts.safe")
	}
	return tints[scenery.Wrap(i, len(tints))]
}

// RunnerColor returns the colour of a runner's scarf.
func (a *Art) RunnerColor(actor int) canvas.Color { return a.runnerOutfit(actor, true).scarf }

// strip is the frames of one sprite.
type strip []canvas.Sprite

// at returns the i-th frame of the strip, repeated without end.
func (s strip) at(i int) canvas.Sprite { return s[scenery.Wrap(i, len(s))] }

type spriteKey struct {
	name     string
	quarters int
}

// strip returns a sprite of the common palette.
func (a *Art) strip(name string) strip { return a.turned(name, 0) }

// sprite returns the first frame of a sprite of the common palette.
func (a *Art) sprite(name string) canvas.Sprite { return a.strip(name)[0] }

// turned returns a sprite rotated clockwise by some quarter turns.
func (a *Art) turned(name string, quarters int) strip {
	key := spriteKey{name, quarters}
	frames, ok := a.sprites[key]
	if !ok {
		frames = a.load(name, quarters, a.sheet.Palette())
		a.sprites[key] = frames
	}
	return frames
}

func (a *Art) load(name string, quarters int, palette *sheet.Palette) strip {
	var frames strip
	for _, grid := range a.sheet.Frames(name) {
		frames = append(frames, a.canvas.Add(grid.Turned(quarters).Image(palette)))
	}
	return frames
}

// ring draws a crisp ring about a point. Each size is kept, so radii must be bounded.
func (a *Art) ring(at image.Point, radius, thickness int, ink canvas.Color) {
	key := image.Pt(radius, min(thickness, radius))
	s, ok := a.rings[key]
	if !ok {
		s = a.canvas.Add(scenery.Ring(max(radius, 0), thickness))
		a.rings[key] = s
	}
	a.canvas.DrawTinted(s, at.X-radius, at.Y-radius, ink)
}

// glow adds a round light about a point.
func (a *Art) glow(at image.Point, radius int, light canvas.Color, strength float32) {
	half := float32(a.halo.W) / 2
	scale := float32(radius) / half
	a.canvas.DrawStyled(a.halo, at.X, at.Y, canvas.Style{PivotX: half, PivotY: half, ScaleX: scale, ScaleY: scale, Tint: light, Fade: 1 - strength, Glow: true})
}

// centred draws s about a point.
func (a *Art) centred(s canvas.Sprite, at image.Point, style canvas.Style) {
	style.PivotX, style.PivotY = float32(s.W/2), float32(s.H/2)
	a.canvas.DrawStyled(s, at.X, at.Y, style)
}

// The colours of effects and of the HUD, which match the common palette.
var (
	ink    = canvas.RGB(0x140f22)
	slate  = canvas.RGB(0x4a4468)
	silver = canvas.RGB(0xb4b7d2)
	white  = canvas.RGB(0xfbf8f0)
	red    = canvas.RGB(0xf0384a)
	orange = canvas.RGB(0xff8a2b)
	yellow = canvas.RGB(0xffd84a)
	tan    = canvas.RGB(0xd09a5e)
	green  = canvas.RGB(0x5fe07a)
	blue   = canvas.RGB(0x4a9df5)
	cyan   = canvas.RGB(0x8eeaff)
	violet = canvas.RGB(0xc565f0)
	pink   = canvas.RGB(0xf0c2ff)
)
