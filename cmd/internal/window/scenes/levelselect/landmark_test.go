package levelselect

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
)

func TestAThumbnailShowsVarietyRatherThanTheStartOrALongBedOfSpikes(t *testing.T) {
	gap := strings.Repeat(".", 30)
	row := "S.C.$" + gap + strings.Repeat("^", 30) + gap + "J.W.K" + gap + "G"
	at := landmark(librarytest.Track(t, t.TempDir(), "level", librarytest.Corridor(row)).Course.Level())
	if walker := strings.Index(row, "W"); max(at.Col-walker, walker-at.Col) > sightAcross {
		t.Errorf("the landmark is at %v, and the walker in column %d", at, walker)
	}
}
