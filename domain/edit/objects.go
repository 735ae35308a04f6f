package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// Properties are the parts of a level that have no place on the map.
type Properties struct {
	Name, Author, Theme string
	Look                domain.Look `json:",omitzero"`
	Seed                uint64
	Medals              domain.Medals
}

// PropertiesOf returns a level's properties.
func PropertiesOf(l *domain.Level) Properties {
	return Properties{l.Name, l.Author, l.Theme, l.Look, l.Seed, l.Medals}
}

// SetProperties replaces them all.
func SetProperties(p Properties) Edit {
	p.Theme = strings.ToLower(p.Theme) // as a level file would give it back
	for _, part := range p.Look.Parts() {
		*part.Value = strings.ToLower(*part.Value)
	}
	return Edit{"level settings", func(d *Draft) error {
		d.change(change{Properties: &[2]Properties{PropertiesOf(d.level), p}})
		return nil
	}}
}

// MoverKind tells platforms from saws.
type MoverKind string

// The kinds of mover.
const (
	Platform MoverKind = "platform"
	Saw      MoverKind = "saw"
)

var moverKinds = [...]MoverKind{Platform, Saw}

// Of returns a level's movers of this kind.
func (k MoverKind) Of(l *domain.Level) []domain.Mover {
	if k == Saw {
		return l.Saws
	}
	return l.Platforms
}

// PutMover replaces the mover at an index, or adds one if the index is their count.
func PutMover(kind MoverKind, index int, m domain.Mover) Edit {
	if m = m.Clone(); !m.Pauses() {
		m.Waits = nil
	}
	return Edit{string(kind), func(d *Draft) error { return d.swapMover(kind, index, &m) }}
}

// RemoveMover removes the mover at an index.
func RemoveMover(kind MoverKind, index int) Edit {
	return Edit{string(kind) + " removal", func(d *Draft) error { return d.swapMover(kind, index, nil) }}
}

// PutSign replaces the sign at an index, or adds one if the index is their count.
func PutSign(index int, sign domain.Sign) Edit {
	return Edit{"sign", func(d *Draft) error { return d.swapSign(index, &sign) }}
}

// RemoveSign removes the sign at an index.
func RemoveSign(index int) Edit {
	return Edit{"sign removal", func(d *Draft) error { return d.swapSign(index, nil) }}
}

func (d *Draft) swapMover(kind MoverKind, index int, after *domain.Mover) error {
	s, err := newSwap(kind.Of(d.level), index, after)
	if kind == Saw {
		d.change(change{Saw: s})
	} else {
		d.change(change{Platform: s})
	}
	return err
}

func (d *Draft) swapSign(index int, after *domain.Sign) error {
	s, err := newSwap(d.level.Signs, index, after)
	d.change(change{Sign: s})
	return err
}

func newSwap[T any](list []T, index int, after *T) (*swap[T], error) {
	switch {
	case index >= 0 && index < len(list):
		return &swap[T]{index, new(list[index]), after}, nil
	case index == len(list) && after != nil:
		return &swap[T]{index, nil, after}, nil
	}
	return nil, fmt.Errorf("there is no number %d among %d", index+1, len(list))
}

// rework passes each mover and sign to a function, and replaces it with the
// result, or removes it if that is nil. Returning the argument keeps it.
func (d *Draft) rework(mover func(*domain.Mover) *domain.Mover, sign func(*domain.Sign) *domain.Sign) {
	// Backwards, a removal leaves the other indexes good, so no swap can fail.
	for _, kind := range moverKinds {
		for i, m := range slices.Backward(kind.Of(d.level)) {
			if after := mover(&m); after != &m {
				_ = d.swapMover(kind, i, after)
			}
		}
	}
	for i, s := range slices.Backward(d.level.Signs) {
		if after := sign(&s); after != &s {
			_ = d.swapSign(i, after)
		}
	}
}

// MapPath returns a copy of the mover with a function applied to each point.
func MapPath(m domain.Mover, f func(domain.Cell) domain.Cell) domain.Mover {
	m.Path = slices.Clone(m.Path)
	for i, c := range m.Path {
		m.Path[i] = f(c)
	}
	return m
}

func shiftMover(m domain.Mover, by domain.Cell) domain.Mover {
	return MapPath(m, func(c domain.Cell) domain.Cell { return Shift(c, by) })
}

func shiftMovers(movers []domain.Mover, by domain.Cell) []domain.Mover {
	movers = slices.Clone(movers)
	for i, m := range movers {
		movers[i] = shiftMover(m, by)
	}
	return movers
}

func shiftSigns(signs []domain.Sign, by domain.Cell) []domain.Sign {
	signs = slices.Clone(signs)
	for i := range signs {
		signs[i].At = Shift(signs[i].At, by)
	}
	return signs
}

// holds reports whether the whole of a mover's path is in the area.
func (a Area) holds(m domain.Mover) bool {
	return !slices.ContainsFunc(m.Path, func(c domain.Cell) bool { return !a.Contains(c) })
}
