package domain

import "fmt"

// PropertyType is how a Property's value is written.
type PropertyType uint8

// The types.
const (
	WholeNumber PropertyType = iota
	Choice                   // one of some names
	Duration                 // ticks, which a level file gives in seconds
)

// The names of the properties that a drag in the editor sets.
const (
	WidthProperty     = "width"
	HeightProperty    = "height"
	DirectionProperty = "direction"
)

// Property is one value of a kind of Fixture, with its name in files and its limits.
type Property struct {
	Name              string
	Type              PropertyType
	Default, Min, Max int
	Unit              string   // of a whole number
	Choices           []string // the names of the values from Min on
	Help              string   // a line for the editor

	Get func(Fixture) int
	Set func(*Fixture, int)
}

// Fault says why a value is outside the limits, or is empty.
func (p *Property) Fault(value int) string {
	switch {
	case value >= p.Min && value <= p.Max:
		return ""
	case p.Type == Choice:
		return fmt.Sprintf("there is no %s number %d", p.Name, value)
	case p.Type == Duration:
		return fmt.Sprintf("the %s is outside %d to %d seconds", p.Name, p.Min/TicksPerSecond, p.Max/TicksPerSecond)
	}
	return fmt.Sprintf("%s %d is outside %d to %d %s", p.Name, value, p.Min, p.Max, p.Unit)
}

// stored binds a property to its field.
func stored[T ~int | ~int32](p Property, field func(*Fixture) *T) Property {
	p.Get = func(f Fixture) int { return int(*field(&f)) }
	p.Set = func(f *Fixture, value int) { *field(f) = T(value) }
	return p
}

func widthProperty(most int) Property {
	return stored(Property{Name: WidthProperty, Default: 1, Min: 1, Max: most, Unit: "tiles"}, func(f *Fixture) *int { return &f.Width })
}

func heightProperty(most int) Property {
	return stored(Property{Name: HeightProperty, Default: 1, Min: 1, Max: most, Unit: "tiles"}, func(f *Fixture) *int { return &f.Height })
}

func speedProperty(standard, most int) Property {
	return stored(Property{Name: "speed", Default: standard, Min: 1, Max: most, Unit: "pixels a second", Help: "A runner runs at 180."},
		func(f *Fixture) *int { return &f.Speed })
}

func leadProperty() Property {
	return stored(Property{Name: "lead", Default: 6, Min: 3, Max: 64, Unit: "tiles", Help: "It starts this far behind, and trails by twice that at most."},
		func(f *Fixture) *int { return &f.Lead })
}

func timeProperty() Property {
	return stored(Property{Name: "time", Type: Duration, Max: int(MaxDelay), Help: "How long the wire stays on. With 0 there is no timer."},
		func(f *Fixture) *Tick { return &f.Time })
}

// headingProperty allows the headings up to the last.
func headingProperty(standard, last Heading) Property {
	names := []string{"right", "left", "up", "down", "up-right", "up-left", "down-right", "down-left"}
	return stored(Property{Name: DirectionProperty, Type: Choice, Default: int(standard), Max: int(last), Choices: names[:last+1]},
		func(f *Fixture) *Heading { return &f.Heading })
}

func wireProperty() Property {
	return stored(Property{Name: "wire", Type: Choice, Default: 1, Min: 1, Max: MaxWires, Choices: WireNames()[1:], Help: "Levers and plates drive what shares their wire."},
		func(f *Fixture) *Wire { return &f.Wire })
}

func shapeProperty() Property {
	names := PropShapes()
	return stored(Property{Name: "shape", Type: Choice, Max: len(names) - 1, Choices: names}, func(f *Fixture) *int { return &f.Shape })
}

// Heading is the way that a Fixture points.
type Heading int32

// The headings.
const (
	Right Heading = iota
	Left
	Up
	Down
	UpRight
	UpLeft
	DownRight
	DownLeft
)

// Aim is the heading along each axis.
func (h Heading) Aim() Aim {
	return [...]Aim{{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}[h]
}
