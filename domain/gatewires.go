package domain

import "slices"

// GateWires gives the Wire of each tile, indexed like the tiles. A gate fixture
// wires every gate that it covers a part of, and gates of one glyph that touch
// are one gate. The result is nil if no gate is wired.
func (l *Level) GateWires() []uint8 {
	wires, _ := l.wireGates()
	return wires
}

// wireGates also finds the first fixture whose gate has another wire, or else -1.
func (l *Level) wireGates() (wires []uint8, clash int) {
	if !slices.ContainsFunc(l.Fixtures, func(f Fixture) bool { return f.Kind == WiredGate }) {
		return nil, -1
	}
	wires, clash = make([]uint8, len(l.Tiles)), -1
	for i := range l.Fixtures {
		f := &l.Fixtures[i]
		if f.Kind != WiredGate {
			continue
		}
		for cell := range f.Cells {
			switch at := l.index(cell); {
			case l.Tiles[at] != GateShut && l.Tiles[at] != GateOpen:
			case wires[at] == 0:
				l.floodWire(wires, cell, f.Wire)
			case Wire(wires[at]) != f.Wire && clash < 0:
				clash = i
			}
		}
	}
	return wires, clash
}

func (l *Level) floodWire(wires []uint8, from Cell, wire Wire) {
	tile := l.At(from)
	for stack := []Cell{from}; len(stack) > 0; {
		c := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; l.At(c) == tile && wires[l.index(c)] == 0 {
			wires[l.index(c)] = uint8(wire)
			stack = append(stack, Cell{c.Col - 1, c.Row}, Cell{c.Col + 1, c.Row}, Cell{c.Col, c.Row - 1}, Cell{c.Col, c.Row + 1})
		}
	}
}
