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
		return a.rockTile(look, scenery.Sides, 0, 0)
	case domain.Ice:
		return a.iceTile(look, iceKey{open: scenery.Sides})
	case domain.Start:
		return a.runnerOutfit(0, true).figure(stance{}).sprite
	case domain.GateOpen, domain.Checkpoint:
		return a.framesOf(look, tile)[1]
	}
	if tiles.Sloped(tile) {
		return a.slopeTile(look, slopeKey{incline: inclineOf(tile), shape: scenery.Left | scenery.Right | scenery.Bottom})
	}
	if pieceLooks[tile].draw == nil {
		return a.sprite("crumble_gone")
	}
	return a.framesOf(look, tile)[0]
}
