package render

import (
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// theme is the art of one world.
type theme struct {
	id      scenery.Theme
	palette *sheet.Palette
	terrain *scenery.Terrain
	// rock holds the tiles cut so far. slots finds a shape's place in it, plus one.
	rock   []phases
	slots  [1 << scenery.ShapeBits]uint8
	depths canvas.Sprite // room for the buried ones
	slopes map[slopeKey]canvas.Sprite
	ground

	ledge, tufts, props, hangers, buried strip

	window, lamp canvas.Sprite
	lampLight    canvas.Color

	floor canvas.Color // of the nearest scenery
}

// phases is one shape of tile at each place in the rock's pattern.
type phases [scenery.Phases * scenery.Phases]canvas.Sprite

func (p *phases) at(column, row int) *canvas.Sprite {
	return &p[scenery.Wrap(row, scenery.Phases)*scenery.Phases+scenery.Wrap(column, scenery.Phases)]
}

func (a *Art) theme(name string) *theme {
	id := scenery.ThemeNamed(name)
	if a.themes[id] == nil {
		a.themes[id] = a.buildTheme(id)
	}
	return a.themes[id]
}

func (a *Art) buildTheme(id scenery.Theme) *theme {
	palette := a.sheet.Palette(id.String())
	load := func(part string) strip { return a.load(id.String()+"."+part, 0, palette) }
	t := &theme{
		id: id, palette: palette, terrain: scenery.NewTerrain(a.sheet, id), slopes: map[slopeKey]canvas.Sprite{},
		ledge: load("ledge"), tufts: load("tuft"), props: load("prop"), hangers: load("hanger"), buried: load("buried"),
		floor: a.sheet.Ramp(id.String() + ".scenery")[3],
	}
	t.window, t.lamp = a.canvas.Add(t.terrain.Window(a.sheet.Ramp(id.String()+".wall"))), load("lamp")[0]
	t.depths = a.canvas.Reserve(scenery.Phases*tileSize, scenery.Phases*tileSize)
	t.ground = a.buildGround(id, palette)
	t.lampLight = a.sheet.Ramp(id.String() + ".lamplight")[0]
	return t
}

// rockTile returns the picture of solid ground, and cuts it the first time.
func (a *Art) rockTile(t *theme, shape scenery.Shape, column, row int) canvas.Sprite {
	if t.slots[shape] == 0 {
		t.rock = append(t.rock, phases{})
		t.slots[shape] = uint8(len(t.rock))
	}
	tile := t.rock[t.slots[shape]-1].at(column, row)
	if tile.W == 0 {
		*tile = a.roomForRock(t, shape, column, row)
		a.canvas.Replace(*tile, t.terrain.Tile(shape, column, row))
	}
	return *tile
}

// roomForRock puts buried tiles side by side in the atlas, so that a row of them is laid in few quads.
func (a *Art) roomForRock(t *theme, shape scenery.Shape, column, row int) canvas.Sprite {
	if shape != scenery.Buried {
		return a.canvas.Reserve(tileSize, tileSize)
	}
	return t.depths.Sub(scenery.Wrap(column, scenery.Phases)*tileSize, scenery.Wrap(row, scenery.Phases)*tileSize, tileSize, tileSize)
}
