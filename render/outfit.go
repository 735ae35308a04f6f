package render

import (
	"bytes"
	"fmt"
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// The frames of the sprite "head".
const (
	calm = iota
	swept
	lifted
	blinking
	wincing
)

// poseArt names each pose's body, and the heads that go with its frames in turn.
var poseArt = [poseCount]struct {
	body   string
	heads  []int
	moving bool // a ghost's scarf streams
}{
	idle:        {"idle", []int{calm}, false},
	blink:       {"idle", []int{blinking}, false},
	running:     {"run", []int{swept, calm, calm, swept}, true},
	jumping:     {"jump", []int{swept, calm}, true},
	falling:     {"fall", []int{lifted, calm}, true},
	sliding:     {"slide", []int{lifted}, false},
	dashing:     {"dash", []int{swept}, true},
	swingSide:   {"swing_side", []int{swept}, true},
	swingUp:     {"swing_up", []int{calm}, false},
	swingDown:   {"swing_down", []int{lifted}, true},
	hanging:     {"hang", []int{swept, calm, swept}, true},
	riding:      {"ride", []int{swept, lifted}, true},
	recoiling:   {"death", []int{wincing}, false},
	celebrating: {"swing_up", []int{blinking}, false},
}

// The size of a figure before its outline. It is wide enough for a ghost's
// scarf, and its feet are in the middle of its last row.
const (
	figureWidth  = 28
	figureHeight = 24
)

// headNeck is the pixel of a head that sits on a body's neck.
var headNeck = image.Pt(7, 9)

// figure is one frame of a runner.
type figure struct {
	sprite canvas.Sprite
	neck   image.Point // from the feet, facing right
}

// outfit is every frame of a runner in one set of colours.
type outfit struct {
	poses             [poseCount][]figure
	scarf, scarfShade canvas.Color
}

func (o *outfit) figure(s stance) *figure {
	frames := o.poses[s.pose]
	return &frames[s.frame%len(frames)]
}

type outfitKey struct {
	actor                    int
	colors                   domain.Colorway
	colorBlind, spent, ghost bool
}

func (a *Art) runnerOutfit(actor int, dashReady bool) *outfit {
	return a.outfit(outfitKey{actor: actor % domain.MaxRunners, colorBlind: a.Options.ColorBlind, spent: !dashReady})
}

func (a *Art) outfit(key outfitKey) *outfit {
	if o := a.outfits[key]; o != nil {
		return o
	}
	names := []string{fmt.Sprint("runner", key.actor+1)}
	switch {
	case key.ghost:
		names = append(names, "ghost")
	case key.colors != domain.Courier:
		names = append(names, "costume."+key.colors.String())
	case key.colorBlind:
		names = append(names, fmt.Sprint("safe", key.actor+1))
	}
	if key.spent {
		names = append(names, "spent")
	}
	palette := a.sheet.Palette(names...)
	o := &outfit{scarf: palette['4'], scarfShade: palette['5']}
	for p := range poseCount {
		for frame := range a.sheet.Frames(poseArt[p].body) {
			grid, neck := a.assemble(p, frame, key.ghost)
			picture := grid.Image(palette)
			if key.ghost {
				thinInside(picture, grid)
			}
			o.poses[p] = append(o.poses[p], figure{a.canvas.Add(picture), neck})
		}
	}
	a.outfits[key] = o
	return o
}

// assemble joins a body to its head, and gives a ghost a scarf and a rim.
func (a *Art) assemble(p pose, frame int, ghost bool) (sheet.Grid, image.Point) {
	art := &poseArt[p]
	body, whole := a.sheet.Frames(art.body)[frame], sheet.NewGrid(figureWidth, figureHeight)
	corner := image.Pt((figureWidth-body.W)/2, figureHeight-body.H)
	neck, _ := body.Find('@')
	neck = neck.Add(corner)
	if ghost {
		scarves := a.sheet.Frames("scarf")
		scarf := scarves[0]
		if art.moving {
			scarf = scarves[1+frame%(len(scarves)-1)]
		}
		whole.Paste(scarf, neck.X-scarf.W-1, neck.Y-1)
	}
	whole.Paste(a.sheet.Frames("head")[art.heads[frame%len(art.heads)]], neck.X-headNeck.X, neck.Y-headNeck.Y)
	whole.Paste(body, corner.X, corner.Y)
	whole.Set(neck.X, neck.Y, '4')
	if ghost {
		whole = rimmed(whole)
	}
	return whole.Outlined(), neck.Sub(image.Pt(figureWidth/2, figureHeight))
}

// rimmed returns a figure with a bright rim, and with its feet still in the last row.
func rimmed(figure sheet.Grid) sheet.Grid {
	figure = figure.Outlined()
	figure.H--
	figure.Letters = bytes.ReplaceAll(figure.Letters[:figure.W*figure.H], []byte{sheet.Ink}, []byte{'l'})
	return figure
}

// thinInside makes a ghost translucent, all but its dark outline and its bright
// rim. One or the other of those stands out from any colour behind it.
func thinInside(picture *image.RGBA, grid sheet.Grid) {
	for i, channel := range picture.Pix {
		if letter := grid.Letters[i/4]; letter != sheet.Ink && letter != 'l' {
			picture.Pix[i] = uint8(int(channel) * 3 / 4)
		}
	}
}

// drawFigure stands a figure on a point. Its lowest outline sinks into the ground.
func (a *Art) drawFigure(s canvas.Sprite, feet image.Point, style canvas.Style) {
	style.PivotX, style.PivotY = float32(s.W/2), float32(s.H-1)
	a.canvas.DrawStyled(s, feet.X, feet.Y, style)
}
