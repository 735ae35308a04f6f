package input

import (
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
)

func TestJoltsAreShortAndNoneOutdoesDying(t *testing.T) {
	death := jolts[domain.Died].strength
	if death != 1 {
		t.Errorf("dying rumbles at %g", death)
	}
	for kind, j := range jolts {
		if j.strength < 0 || j.strength > death || j.duration > time.Second/2 || (j.strength == 0) != (j.duration == 0) {
			t.Errorf("kind %d rumbles at %g for %v", kind, j.strength, j.duration)
		}
	}
}
