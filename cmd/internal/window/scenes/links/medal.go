package links

import (
	"github.com/ghostline-game/ghostline/cmd/internal/headless/store"
	"github.com/ghostline-game/ghostline/render/ui"
)

// MedalIcon is the picture of a medal.
func MedalIcon(m store.Medal) ui.Icon {
	return [...]ui.Icon{store.NoMedal: ui.NoMedal, store.Bronze: ui.Bronze, store.Silver: ui.Silver, store.Gold: ui.Gold, store.Ace: ui.Ace}[m]
}
