package render

import (
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// ground is the part of a theme that is neither its rock nor its distance.
type ground struct {
	wall   canvas.Sprite // the back wall's repeating square
	litter strip
	// hazards and trestles are indexed by quarter turns.
	hazards, trestles [4]strip
	ice               map[iceKey]canvas.Sprite
}

func (a *Art) buildGround(id scenery.Theme, palette *sheet.Palette) ground {
	g := ground{
		wall:   a.canvas.Add(scenery.BackWall(id, a.sheet.Ramp(id.String()+".wall"))),
		litter: a.load(id.String()+".litter", 0, palette), ice: map[iceKey]canvas.Sprite{},
	}
	for quarters := range g.hazards {
		g.hazards[quarters], g.trestles[quarters] = a.load(id.String()+".hazard", quarters, palette), a.load("trestle", quarters, palette)
	}
	return g
}
