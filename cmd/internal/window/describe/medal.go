package describe

import (
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// MedalIcon is the picture of a medal.
func MedalIcon(m records.Medal) ui.Icon {
	return [...]ui.Icon{records.NoMedal: ui.NoMedal, records.Bronze: ui.Bronze, records.Silver: ui.Silver, records.Gold: ui.Gold, records.Ace: ui.Ace}[m]
}
