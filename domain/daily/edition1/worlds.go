package edition1

import (
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// world is a theme, and how a day in it is joined, named and dressed.
type world struct {
	theme string
	// built says that its ground is masonry, and not rock or sand.
	built  bool
	places string // to end a level's name
	// skies are each a light and a weather.
	skies, landmarks, props string
}

func worldOf(theme string) world {
	worlds := []world{
		{
			"grove", false, "Hollow Glade Thicket Dell Copse Meadow Brook Orchard Wood Green Bower",
			"morning+petals sunset+leaves moonlight+fireflies noon+birds overcast+rain dawn+fog afternoon+rainbow dusk+lanterns morning+sunbeams",
			"great-tree windmill bell-tower balloons abbey sun-gate waterfall castle stag toadstools", "oak statue well fence toadstool oak",
		},
		{
			"foundry", true, "Works Mill Forge Yard Shift Gantry Kiln Shop Line Stacks Smelter",
			"dusk+embers haze+ash morning+clear storm+thunder blaze+embers overcast+rain midnight+embers",
			"viaduct gearworks excavator volcano cannon furnace cooling-towers automaton airship", "boiler pipes anvil cart cog barrels",
		},
		{
			"summit", false, "Ridge Pass Col Crag Spur Saddle Tarn Heights Scarp Peak Gully",
			"noon+clear aurora+clear overcast+snow dawn+sunbeams midnight+meteors storm+blizzard sunset+snow moonlight+snow",
			"cable-car monastery sky-islands needles horn observatory crystal mammoth sword", "pine cairn bunting tent snowman crystals",
		},
		{
			"dunes", false, "Sands Wadi Mesa Oasis Basin Flats Tombs Mirage Gulch Trail Wells",
			"noon+clear sunset+birds haze+sand moonlight+meteors dawn+clear eclipse+sand afternoon+sunbeams dusk+lanterns",
			"skeleton pyramid colossus whirlwind palace hourglass sphinx sandworm rock-arch", "palm cactus urns obelisk bones stall",
		},
		{
			"harbour", true, "Quay Wharf Pier Dock Cove Sound Jetty Reach Slip Roads Point",
			"morning+birds dusk+lanterns storm+thunder dawn+fog afternoon+rainbow moonlight+clear overcast+rain sunset+birds",
			"lighthouse clock-tower galleon crane wreck fort kraken whale bridge", "boat nets streetlamp capstan buoy fish-rack",
		},
	}
	return worlds[slices.IndexFunc(worlds, func(w world) bool { return w.theme == theme })]
}

// approach is some ground to lead to a section, which tends up or down; see [leg].
func (w world) approach(d *dice, rises bool) string {
	choices := `## ])## ])## ])])## ])## \\##`
	switch {
	case w.built && rises:
		choices = `## ### #/## #//##`
	case w.built:
		choices = `## ### #\## #\\##`
	case rises:
		choices = `## ([## ([## ([([## ([## //##`
	}
	return pick(d, strings.Fields(choices))
}

// dress gives a level its sky and landmark, and scatters props on open, level ground.
func (w world) dress(level *domain.Level, day int) {
	d := newDice('l', day)
	level.Look.Light, level.Look.Weather, _ = strings.Cut(pick(d, strings.Fields(w.skies)), "+")
	level.Look.Landmark = pick(d, strings.Fields(w.landmarks))
	shapes, kind := strings.Fields(w.props), domain.Prop.Info()
	shuffle(d, shapes)
	for col, placed := 4, 0; col < level.Width-3; col++ {
		at := domain.Cell{Col: col}
		for at.Row < level.Height && level.At(at) == domain.Air {
			at.Row++
		}
		if at.Row--; isClearing(level, at) {
			prop := kind.New(at)
			prop.Shape = slices.Index(domain.PropShapes(), turn(shapes, placed))
			level.Fixtures = append(level.Fixtures, prop)
			col, placed = col+14+d.below(16), placed+1
		}
	}
}

// isClearing reports whether a prop in a cell would stand on plain ground and hide nothing.
func isClearing(level *domain.Level, at domain.Cell) bool {
	area := domain.Fixture{At: domain.Cell{Col: at.Col - 2, Row: at.Row - 3}, Width: 5, Height: 6}
	for cell := range area.Cells {
		if tile := level.At(cell); cell.Row <= at.Row && tile != domain.Air || cell.Row > at.Row && tile != domain.Solid {
			return false
		}
	}
	near := func(c domain.Cell) bool { return max(c.Col-at.Col, at.Col-c.Col) <= 2 }
	return !slices.ContainsFunc(level.Signs, func(s domain.Sign) bool { return near(s.At) }) &&
		!slices.ContainsFunc(level.Saws, func(m domain.Mover) bool { return slices.ContainsFunc(m.Path, near) }) &&
		!slices.ContainsFunc(level.Fixtures, func(f domain.Fixture) bool {
			return f.Height == 0 && f.At.Col <= at.Col+2 && f.Last().Col >= at.Col-2 // not wind or a chaser
		})
}
