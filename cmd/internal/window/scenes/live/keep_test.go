package live

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestALookThatIsEarnedOnTheWayIsToldOnce(t *testing.T) {
	lib := library.New(storage.OnDisk(t.TempDir()))
	for i, tries := range librarytest.Marathon(t, campaign.Marathons()[0], "Ada", records.Bronze, 30).Levels[:3] {
		news, err := keepRun(t.Context(), lib, campaign.TrackOf(tries.Finish()), tries.Finish())
		if text := strings.Join(news, "\n"); err != nil || !strings.HasPrefix(text, "Bronze medal on ") || strings.Contains(text, "Earned: Moss colours") != (i == 1) {
			t.Errorf("level %d brings %q, %v", i+1, news, err)
		}
	}
}
