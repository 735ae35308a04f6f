package domain

import (
	"fmt"
	"slices"
	"strings"
)

func (l *Level) fixtureError(index int, key, cause string) *LevelError {
	err := &LevelError{Section: InPiece, Index: index, Key: key, Cause: cause}
	if at := l.Fixtures[index].At; l.Contains(at) {
		err.Cell = &at
	}
	return err
}

// validateFixtures checks each fixture by itself.
func (l *Level) validateFixtures() *LevelError {
	if len(l.Fixtures) == 0 {
		return nil
	}
	if len(l.Fixtures) > MaxFixtures {
		return l.fixtureError(MaxFixtures, "", fmt.Sprintf("the limit is %d pieces in the list", MaxFixtures))
	}
	kinds, chasers := FixtureKinds(), 0
	for i, f := range l.Fixtures {
		if key, cause := l.fixtureFault(f, kinds.Of(f.Kind)); cause != "" {
			return l.fixtureError(i, key, cause)
		}
		if chasers += int(bit(f.Kind == Chaser)); chasers > MaxChasers {
			return l.fixtureError(i, "", fmt.Sprintf("the limit is %d chasers", MaxChasers))
		}
	}
	return nil
}

func (l *Level) fixtureFault(f Fixture, info *FixtureInfo) (key, cause string) {
	if info == nil {
		return "kind", fmt.Sprintf("unknown kind %.40q", f.Kind)
	}
	own := Fixture{Kind: f.Kind, At: f.At}
	for _, p := range info.Properties {
		if cause := p.Fault(p.Get(f)); cause != "" {
			return p.Name, cause
		}
		p.Set(&own, p.Get(f))
	}
	switch last := f.Last(); {
	case own != f:
		return "", fmt.Sprintf("it has a property that no %s has", f.Kind)
	case !l.Contains(f.At):
		return "at", l.outside(f.At)
	case last.Col >= l.Width:
		return WidthProperty, "its far corner " + l.outside(last)
	case last.Row >= l.Height:
		return HeightProperty, "its far corner " + l.outside(last)
	}
	return "", ""
}

// validatePlacing checks the fixtures against the map and each other.
func (l *Level) validatePlacing() *LevelError {
	if len(l.Fixtures) == 0 {
		return nil
	}
	kinds, taken := FixtureKinds(), make([]fixtureID, len(l.Tiles))
	for i := range l.Fixtures {
		f := &l.Fixtures[i]
		info := kinds.Of(f.Kind)
		if !l.Seated(f, info) {
			glyphs := strings.Join(strings.Split(string(info.On), ""), " or ")
			return l.fixtureError(i, "at", fmt.Sprintf("this %s covers no %s in the map; draw one at [%d, %d]", f.Kind, glyphs, f.At.Col, f.At.Row))
		}
		if info.layer != spots {
			continue
		}
		for cell := range f.Cells {
			switch at := l.index(cell); {
			case !info.ActsOn(l.Tiles[at]):
			case taken[at] != noFixture:
				return l.fixtureError(i, "at", fmt.Sprintf("this %s shares [%d, %d] with piece %d", f.Kind, cell.Col, cell.Row, taken[at]))
			default:
				taken[at] = fixtureID(i + 1)
			}
		}
	}
	if _, clash := l.wireGates(); clash >= 0 {
		return l.fixtureError(clash, "wire", "this gate is on another wire already; gates that touch are one gate")
	}
	return nil
}

// validateWaitsAndWires checks the limits that all movers share. The fixtures must be valid.
func (l *Level) validateWaitsAndWires() *LevelError {
	waits, wired := 0, 0
	for n, movers := range [][]Mover{l.Platforms, l.Saws} {
		for i, m := range movers {
			fault := LevelError{Section: []Section{InPlatform, InSaw}[n], Index: i}
			if waits += len(m.Waits); waits > MaxWaits {
				fault.Key, fault.Cause = "wait", fmt.Sprintf("the limit is %d points in all the paths that have a wait", MaxWaits)
			}
			if wired += int(bit(m.Wire != NoWire)); wired > MaxWiredMovers {
				fault.Key, fault.Cause = "wire", fmt.Sprintf("the limit is %d platforms and saws on wires", MaxWiredMovers)
			}
			if fault.Cause != "" {
				return new(fault)
			}
		}
	}
	if count := len(l.Platforms) + len(l.Saws); count > MaxMachineMovers && (l.HasMachines() || l.hasMomentum() || l.anyMover(func(m Mover) bool { return m.Pauses() })) {
		return mapError(nil, fmt.Sprintf("there are %d platforms and saws; with slopes, anchors, machines, wires or waits the limit is %d", count, MaxMachineMovers))
	}
	return nil
}

func waitOrWireFault(m Mover) (key, cause string) {
	switch {
	case len(m.Waits) != 0 && len(m.Waits) != len(m.Path):
		return "wait", fmt.Sprintf("there are %d waits for %d points; give one for each point", len(m.Waits), len(m.Path))
	case slices.ContainsFunc(m.Waits, func(wait Tick) bool { return wait < 0 || wait > MaxDelay }):
		return "wait", fmt.Sprintf("a wait is outside 0 to %d seconds", MaxDelay/TicksPerSecond)
	case m.Wire < NoWire || m.Wire > MaxWires:
		return "wire", fmt.Sprintf("there is no wire number %d", m.Wire)
	}
	return "", ""
}
