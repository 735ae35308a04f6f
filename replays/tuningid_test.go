package replays_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// The ID names folders on players' disks, so no release may change this one.
func TestATuningsIDIsFrozenAndIgnoresAssists(t *testing.T) {
	const want = "932ad7a2"
	tuning := domain.Tuning{RunSpeed: 768, DashTicks: 9, Invincible: 1}
	if got := replays.TuningID(tuning); got != want {
		t.Errorf("the ID is %s, want %s", got, want)
	}
}
