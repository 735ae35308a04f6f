// Package sheet reads pixel art written as text: palettes that give a colour
// to each letter, ramps of colours, and sprites as grids of letters. It needs
// no engine. docs/art.md describes the format.
package sheet

import (
	"fmt"
	"image/color"
)

// Sheet is a set of named sprites, palettes and ramps. Asking it for a name
// that it lacks panics: the names are constants of the program.
type Sheet struct {
	sprites  map[string][]Grid
	palettes map[string]*Palette
	ramps    map[string][]color.NRGBA
}

// Palette gives a colour to each letter. Letters that it lacks are clear.
type Palette [256]color.NRGBA

// Frames returns the frames of a sprite, which are all one size.
func (s *Sheet) Frames(name string) []Grid { return find(s.sprites, "sprite", name) }

// Ramp returns a list of colours.
func (s *Sheet) Ramp(name string) []color.NRGBA { return find(s.ramps, "ramp", name) }

// Palette returns the palette "common" with the named ones laid over it in turn.
func (s *Sheet) Palette(names ...string) *Palette {
	merged := *find(s.palettes, "palette", "common")
	for _, name := range names {
		for letter, c := range *find(s.palettes, "palette", name) { // the wasm compiler cannot range over the pointer
			if c.A != 0 {
				merged[letter] = c
			}
		}
	}
	return &merged
}

func find[T any](table map[string]T, kind, name string) T {
	found, ok := table[name]
	if !ok {
		panic(fmt.Sprintf("sheet: no %s is named %q", kind, name))
	}
	return found
}
