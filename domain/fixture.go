package domain

import "slices"

// Fixture is an entry in a level's list of pieces with properties: a [[piece]]
// in a level file. Its kind's row in [FixtureKinds] says which fields it has.
// The others are zero.
type Fixture struct {
	Kind          FixtureKind
	At            Cell // its top left tile
	Width, Height int  // tiles
	Heading       Heading
	Speed         int // pixels a second
	Lead          int // tiles
	Wire          Wire
	Time          Tick
	Shape         int // its place in [PropShapes]
}

// FixtureKind is the name of a kind of Fixture, as files give it.
type FixtureKind string

// The kinds of Fixture.
const (
	Launcher   FixtureKind = "launcher"
	Conveyor   FixtureKind = "conveyor"
	Wind       FixtureKind = "wind"
	Chaser     FixtureKind = "chaser"
	Plate      FixtureKind = "plate"
	WiredLever FixtureKind = "lever"
	WiredGate  FixtureKind = "gate"
	Arrow      FixtureKind = "arrow"
	Prop       FixtureKind = "prop"
)

// FixtureInfo describes one kind of Fixture.
type FixtureInfo struct {
	Kind       FixtureKind
	Help       string // a line for the editor
	Properties []Property

	// On, if not empty, is the tiles of the map that the fixture gives its
	// properties to. It must cover one. The editor paints the first beneath it.
	On []Tile
	// Decor has no effect on play, and is outside a level's identity.
	Decor bool

	layer layer
}

// FixtureKinds lists every kind of Fixture, in the order of the editor's palette.
// It is the one table behind files, validation, identity and the editor's forms.
//
// Identities and replays leave out a property that has its default, so a
// released default never changes. Choices are only added at the end, and a
// property that is added to a released kind has a default of 0.
func FixtureKinds() FixtureTable {
	const mostArea, mostGate = 256, 64 // tiles each way; they bound the work of indexing
	return FixtureTable{
		{Kind: Launcher, Help: "Fires a runner along its direction.", layer: spots, Properties: []Property{
			headingProperty(UpRight, DownLeft), speedProperty(600, int(maxSpeed/Pixel)*TicksPerSecond),
		}},
		{Kind: Conveyor, Help: "Makes the solid tiles that it covers a moving floor.", layer: spots, On: []Tile{Solid}, Properties: []Property{
			widthProperty(MaxWidth), headingProperty(Right, Left), speedProperty(120, MaxMoverSpeed),
		}},
		{Kind: Wind, Help: "Carries a runner who is in its area.", layer: winds, Properties: []Property{
			widthProperty(mostArea), heightProperty(mostArea), headingProperty(Right, Down), speedProperty(150, MaxMoverSpeed),
		}},
		{Kind: Chaser, Help: "A deadly wall that follows a runner across its area.", layer: chases, Properties: []Property{
			widthProperty(MaxWidth), heightProperty(MaxHeight), headingProperty(Right, Down), speedProperty(150, MaxMoverSpeed), leadProperty(),
		}},
		{Kind: Plate, Help: "Turns its wire on when it is stepped on.", layer: spots, Properties: []Property{
			widthProperty(MaxPlatformWidth), wireProperty(), timeProperty(),
		}},
		{Kind: WiredLever, Help: "A lever that switches only its own wire.", layer: spots, On: []Tile{Lever}, Properties: []Property{
			wireProperty(), timeProperty(),
		}},
		{Kind: WiredGate, Help: "A gate that only its own wire opens or shuts.", On: []Tile{GateShut, GateOpen}, Properties: []Property{
			widthProperty(mostGate), heightProperty(mostGate), wireProperty(),
		}},
		{Kind: Arrow, Help: "Points the way, and has no effect on play.", Decor: true, Properties: []Property{
			headingProperty(Right, DownLeft),
		}},
		{Kind: Prop, Help: "Scenery that stands in its tile, and has no effect on play.", Decor: true, Properties: []Property{
			shapeProperty(), headingProperty(Right, Left),
		}},
	}
}

// FixtureTable is a row for each kind of Fixture.
type FixtureTable []FixtureInfo

// Of is a kind's row, or nil for a name that is no kind.
func (t FixtureTable) Of(kind FixtureKind) *FixtureInfo {
	if i := slices.IndexFunc(t, func(info FixtureInfo) bool { return info.Kind == kind }); i >= 0 {
		return &t[i]
	}
	return nil
}

// Info is the kind's row, or nil for a name that is no kind.
func (k FixtureKind) Info() *FixtureInfo { return FixtureKinds().Of(k) }

// New is a fixture of the kind with every property at its default.
func (info *FixtureInfo) New(at Cell) Fixture {
	f := Fixture{Kind: info.Kind, At: at}
	for _, p := range info.Properties {
		p.Set(&f, p.Default)
	}
	return f
}

// Property finds one of the kind's properties by name, or else is nil.
func (info *FixtureInfo) Property(name string) *Property {
	if i := slices.IndexFunc(info.Properties, func(p Property) bool { return p.Name == name }); i >= 0 {
		return &info.Properties[i]
	}
	return nil
}

// Changed lists the properties in which a fixture of the kind differs from a new one.
func (info *FixtureInfo) Changed(f Fixture) []Property {
	return slices.DeleteFunc(slices.Clone(info.Properties), func(p Property) bool { return p.Get(f) == p.Default })
}

// ActsOn reports whether a fixture of the kind does anything in a cell that holds a tile.
func (info *FixtureInfo) ActsOn(tile Tile) bool {
	return len(info.On) == 0 || slices.Contains(info.On, tile)
}

// Last is the bottom right tile that the fixture covers.
func (f *Fixture) Last() Cell {
	return Cell{f.At.Col + max(f.Width, 1) - 1, f.At.Row + max(f.Height, 1) - 1}
}

// Box is the area that the fixture covers.
func (f *Fixture) Box() Box { return f.At.Box().union(f.Last().Box()) }

// Cells yields the tiles that the fixture covers, in reading order.
func (f *Fixture) Cells(yield func(Cell) bool) {
	last := f.Last()
	for row := f.At.Row; row <= last.Row; row++ {
		for col := f.At.Col; col <= last.Col; col++ {
			if !yield(Cell{col, row}) {
				return
			}
		}
	}
}

// Seated reports whether a fixture covers a tile that its kind acts on.
func (l *Level) Seated(f *Fixture, info *FixtureInfo) bool {
	for cell := range f.Cells {
		if info.ActsOn(l.At(cell)) {
			return true
		}
	}
	return false
}

// Pace is the fixture's speed for a tick.
func (f *Fixture) Pace() Fixed { return Fixed(f.Speed) * Pixel / TicksPerSecond }
