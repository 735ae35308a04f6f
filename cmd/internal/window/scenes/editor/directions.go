package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
)

// direction is a way to pan or nudge.
type direction struct {
	arrow, letter ebiten.Key
	step          domain.Cell
}

var directions = [...]direction{
	{ebiten.KeyArrowUp, ebiten.KeyW, domain.Cell{Row: -1}}, {ebiten.KeyArrowLeft, ebiten.KeyA, domain.Cell{Col: -1}},
	{ebiten.KeyArrowDown, ebiten.KeyS, domain.Cell{Row: 1}}, {ebiten.KeyArrowRight, ebiten.KeyD, domain.Cell{Col: 1}},
}

// panDirections gives the letters that pan on this keyboard: those where a US
// one has WASD, or those marked WASD if a shortcut is among the first.
func panDirections(in *input.Devices) [len(directions)]direction {
	pan := directions
	if slices.ContainsFunc(pan[:], func(d direction) bool {
		meaning := in.KeyMeaning(d.letter)
		if meaning == d.letter {
			return false
		}
		_, taken := shortcutFor(plain(meaning))
		return taken
	}) {
		for i := range pan {
			pan[i].letter = in.KeyFor(pan[i].letter)
		}
	}
	return pan
}

// panLabel names the letters that pan, such as "WASD" or "ZQSD".
func panLabel(in *input.Devices) (label string) {
	for _, d := range panDirections(in) {
		label += in.KeyLabel(d.letter)
	}
	return label
}
