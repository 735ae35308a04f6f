package render

import (
	"image"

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
	rock  [][scenery.Phases * scenery.Phases]canvas.Sprite
	slots [1 << scenery.ShapeBits]uint8

	ledge, tufts, props, hangers, buried strip

	sky, orb       canvas.Sprite
	orbLight       canvas.Color
	orbAt          image.Point
	cloudTop       int
	clouds, layers strip
	floor          canvas.Color // of the nearest layer's foot
}

func (a *Art) theme(name string) *theme {
	id := scenery.ThemeNamed(name)
	if a.themes[id] == nil {
		a.themes[id] = a.buildTheme(id)
	}
	return a.themes[id]
}

func (a *Art) buildTheme(id scenery.Theme) *theme {
	palette, backdrop := a.sheet.Palette(id.String()), scenery.NewBackdrop(a.sheet, id)
	load := func(part string) strip { return a.load(id.String()+"."+part, 0, palette) }
	t := &theme{
		id: id, palette: palette, terrain: scenery.NewTerrain(a.sheet, id),
		ledge: load("ledge"), tufts: load("tuft"), props: load("prop"), hangers: load("hanger"), buried: load("buried"),
		sky: a.canvas.Add(backdrop.Sky), orb: a.canvas.Add(backdrop.Orb), orbAt: backdrop.OrbAt,
		orbLight: a.sheet.Ramp(id.String() + ".light")[0], cloudTop: backdrop.CloudTop,
	}
	for _, cloud := range backdrop.Clouds {
		t.clouds = append(t.clouds, a.canvas.Add(cloud))
	}
	for _, layer := range backdrop.Layers {
		t.layers = append(t.layers, a.canvas.Add(layer))
		t.floor = canvas.Color(layer.RGBAAt(0, layer.Rect.Dy()-1))
	}
	return t
}

// rockTile returns the picture of solid ground, and cuts it the first time.
func (a *Art) rockTile(t *theme, shape scenery.Shape, column, row int) canvas.Sprite {
	if t.slots[shape] == 0 {
		t.rock = append(t.rock, [scenery.Phases * scenery.Phases]canvas.Sprite{})
		t.slots[shape] = uint8(len(t.rock))
	}
	tile := &t.rock[t.slots[shape]-1][scenery.Wrap(row, scenery.Phases)*scenery.Phases+scenery.Wrap(column, scenery.Phases)]
	if tile.W == 0 {
		*tile = a.canvas.Add(t.terrain.Tile(shape, column, row))
	}
	return *tile
}
