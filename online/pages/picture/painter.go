package picture

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/sheet"
)

var tiles = domain.NewTileTable()

// sprites name the pictures of the tiles that look the same in every world.
var sprites = map[domain.Tile]string{
	domain.Anchor: "anchor", domain.Crumble: "crumble", domain.Block: "breakable", domain.Fire: "fire", domain.Spring: "spring",
	domain.Start: "start", domain.Goal: "flag", domain.Checkpoint: "lantern", domain.Refill: "refill", domain.Key: "key",
	domain.Door: "door", domain.Lever: "lever", domain.GateShut: "gate", domain.GateOpen: "gate",
	domain.Walker: "walker", domain.Flyer: "flyer", domain.Turret: "turret", domain.Wisp: "wisp",
	domain.HealItem: "heal", domain.HasteItem: "haste", domain.BombItem: "bomb", domain.Shield: "shield", domain.Shard: "shard",
}

// spikes are in the order of quarter turns.
var spikes = []domain.Tile{domain.SpikeUp, domain.SpikeRight, domain.SpikeDown, domain.SpikeLeft}

// painter lays part of a map over a picture.
type painter struct {
	img   *image.RGBA
	level *domain.Level
	// side is the pixels along a tile, and corner is the pixel of the map at the picture's top left.
	side   int
	corner image.Point

	theme   scenery.Theme
	terrain *scenery.Terrain
	cut     map[cutting]*image.RGBA
}

// cutting names a picture that is made once and laid often.
type cutting struct {
	tile        domain.Tile
	shape       scenery.Shape
	column, row int // in the rock's pattern
	name        string
}

func newPainter(img *image.RGBA, level *domain.Level, side int, corner image.Point) *painter {
	theme := scenery.ThemeNamed(level.Theme)
	return &painter{img, level, side, corner, theme, scenery.NewTerrain(art(), theme), map[cutting]*image.RGBA{}}
}

func (p *painter) paint() {
	for _, f := range p.level.Fixtures {
		if f.Kind == domain.Prop {
			shape := domain.PropShapes()[f.Shape]
			p.stand(f.At, cutting{name: "prop " + shape}, func() *image.RGBA {
				prop, _ := scenery.Prop(art(), p.theme, shape)
				return prop
			})
		}
		if f.Kind == domain.Launcher {
			p.sprite(f.At, "launcher", 0)
		}
	}
	first := p.corner.Div(p.side).Sub(image.Pt(1, 1))
	for row := first.Y; row*p.side < p.corner.Y+p.img.Rect.Dy(); row++ {
		for column := first.X; column*p.side < p.corner.X+p.img.Rect.Dx(); column++ {
			p.tile(domain.Cell{Col: column, Row: row})
		}
	}
	for _, m := range p.level.Platforms {
		for i := range m.Width {
			p.sprite(domain.Cell{Col: m.Path[0].Col + i, Row: m.Path[0].Row}, "platform", 0)
		}
	}
	for _, m := range p.level.Saws {
		p.sprite(m.Path[0], "saw", 0)
	}
	for _, sign := range p.level.Signs {
		p.sprite(sign.At, "sign", 0)
	}
}

// at carries the rock at the map's edges on past them, to fill a picture that is larger.
func (p *painter) at(column, row int) domain.Tile {
	cell := domain.Cell{Col: min(max(column, 0), p.level.Width-1), Row: min(max(row, 0), p.level.Height-1)}
	if tile := p.level.At(cell); tile == domain.Solid || cell == (domain.Cell{Col: column, Row: row}) {
		return tile
	}
	return domain.Air
}

func (p *painter) tile(c domain.Cell) {
	tile := p.at(c.Col, c.Row)
	switch flag := tile == domain.Goal || tile == domain.Checkpoint; {
	case tile == domain.Air:
	case tiles.Solid(tile) || tiles.Sloped(tile):
		p.ground(c, tile)
	case tiles.Spiked(tile):
		p.sprite(c, p.theme.String()+".hazard", slices.Index(spikes, tile))
	case tiles.OneWay(tile):
		p.sprite(c, p.theme.String()+".ledge", 0)
	case flag && p.at(c.Col, c.Row+1) == tile: // a line of them has one flag, at its foot
	case flag:
		p.sprite(c, "pole", 0)
		p.sprite(domain.Cell{Col: c.Col, Row: c.Row - 1}, sprites[tile], 0)
	default:
		p.sprite(c, sprites[tile], 0)
	}
}

func (p *painter) ground(c domain.Cell, tile domain.Tile) {
	var around scenery.Surroundings
	for dy := -2; dy <= 2; dy++ {
		for dx := -2; dx <= 2; dx++ {
			if other := p.at(c.Col+dx, c.Row+dy); !tiles.Solid(other) && !tiles.Sloped(other) {
				around |= scenery.Open(dx, dy)
			}
		}
	}
	key := cutting{tile: tile, shape: around.Shape(), column: scenery.Wrap(c.Col, scenery.Phases), row: scenery.Wrap(c.Row, scenery.Phases)}
	p.stand(c, key, func() *image.RGBA {
		if slope, is := tiles.Slope(tile); is {
			return p.terrain.Slope(scenery.InclineOf(slope), key.shape&scenery.Bottom, c.Col, c.Row)
		} else if tile == domain.Ice {
			return scenery.Ice(key.shape, c.Col, c.Row, art().Ramp("ice"))
		}
		return p.terrain.Tile(key.shape, c.Col, c.Row)
	})
}

// sprite lays the first frame of a sprite. Ledges and platforms hang from the top of their tile.
func (p *painter) sprite(c domain.Cell, name string, quarters int) {
	p.stand(c, cutting{name: name, shape: scenery.Shape(quarters)}, func() *image.RGBA {
		frame := art().Frames(name)[0]
		room := sheet.NewGrid(max(frame.W, scenery.TileSize), max(frame.H, scenery.TileSize))
		if name == "platform" || name == p.theme.String()+".ledge" {
			room.Paste(frame, 0, 0)
		} else {
			room.Paste(frame, (room.W-frame.W)/2, room.H-frame.H)
		}
		return room.Turned(quarters).Image(art().Palette(p.theme.String()))
	})
}

// stand puts a life-size picture, shrunk, on the middle of a cell's lower edge.
func (p *painter) stand(c domain.Cell, key cutting, cut func() *image.RGBA) {
	if p.cut[key] == nil {
		p.cut[key] = scenery.Shrunk(cut(), scenery.TileSize/p.side)
	}
	size := p.cut[key].Rect.Size()
	lay(p.img, p.cut[key], c.Col*p.side+(p.side-size.X)/2-p.corner.X, (c.Row+1)*p.side-size.Y-p.corner.Y)
}
