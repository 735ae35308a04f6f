package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// iceKey names one picture of ice or, if it has rocky sides, of the bank over it.
type iceKey struct {
	open, rocky scenery.Shape
	column, row int
}

// iceTile is rockTile for ice.
func (a *Art) iceTile(t *theme, key iceKey) canvas.Sprite {
	key.column, key.row = scenery.Wrap(key.column, scenery.Phases), scenery.Wrap(key.row, scenery.Phases)
	sprite, cut := t.ice[key]
	switch {
	case cut:
		return sprite
	case key.rocky != 0:
		sprite = a.canvas.Add(t.terrain.Bank(key.rocky, key.open, key.column, key.row))
	default:
		sprite = a.canvas.Add(scenery.Ice(key.open, key.column, key.row, a.sheet.Ramp("ice")))
	}
	t.ice[key] = sprite
	return sprite
}

// drawIce draws a tile as part of one body of ice, sunk into any rock beside it.
func (s *painter) drawIce(column, row int, shape scenery.Shape) {
	x, y := column*tileSize, row*tileSize
	if s.tileAt(column, row+1) == domain.SpikeDown {
		shape &^= scenery.Bottom // or it would melt away from what hangs on it
	}
	s.put(s.iceTile(s.look, iceKey{shape, 0, column, row}), x, y)
	var rocky scenery.Shape
	for side, way := range sideways {
		if s.tileAt(column+way.X, row+way.Y) == domain.Solid {
			rocky |= scenery.Top << side
		}
	}
	if rocky != 0 {
		s.put(s.iceTile(s.look, iceKey{shape & scenery.Sides, rocky, column, row}), x, y)
	}
	if glint := (s.beat/5 + scenery.Noise(column, row)%64) % 64; shape&scenery.Top != 0 && glint < 4 {
		s.centre(s.strip("sparkle")[glint], image.Pt(x+5, y+1))
	}
}
