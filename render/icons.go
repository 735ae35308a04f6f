package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// IconSize is the side of a square that holds any icon.
const IconSize = 26

// DrawIcon draws the picture of a tile, as it looks in a theme, about a point.
func (a *Art) DrawIcon(tile domain.Tile, theme string, centre image.Point) {
	a.centred(a.icon(tile, a.theme(theme)), centre, canvas.Style{})
}

func (a *Art) icon(tile domain.Tile, look *theme) canvas.Sprite {
	switch tile {
	case domain.Solid:
		return a.rockTile(look, scenery.Top|scenery.Right|scenery.Bottom|scenery.Left, 0, 0)
	case domain.Start:
		return a.runnerOutfit(0, true).figure(stance{}).sprite
	case domain.GateOpen, domain.Checkpoint:
		return a.framesOf(look, tile)[1]
	}
	if pieceLooks[tile].draw == nil {
		return a.sprite("crumble_gone")
	}
	return a.framesOf(look, tile)[0]
}

// DrawSawIcon draws the picture of a saw about a point.
func (a *Art) DrawSawIcon(centre image.Point) { a.centred(a.sprite("saw"), centre, canvas.Style{}) }

// DrawSignIcon draws the picture of a sign about a point.
func (a *Art) DrawSignIcon(centre image.Point) { a.centred(a.sprite("sign"), centre, canvas.Style{}) }

// DrawPlatformIcon draws the picture of a moving platform about a point.
func (a *Art) DrawPlatformIcon(centre image.Point) {
	const half = IconSize/2 - 1
	parts := a.strip("platform")
	a.canvas.Draw(parts[0].Sub(0, 0, half, parts[0].H), centre.X-half, centre.Y-parts[0].H/2)
	a.canvas.Draw(parts[2].Sub(tileSize-half, 0, half, parts[2].H), centre.X, centre.Y-parts[2].H/2)
}

// DrawPortrait stands a runner in their colours on a point, enlarged by a whole
// scale, for menus. beat animates them.
func (a *Art) DrawPortrait(actor int, feet image.Point, scale, beat int) {
	figure := a.runnerOutfit(actor, true).figure(stanceOf(&domain.Runner{Footing: domain.OnGround}, 0, beat))
	a.drawFigure(figure.sprite, feet, canvas.Style{ScaleX: float32(scale), ScaleY: float32(scale)})
}
