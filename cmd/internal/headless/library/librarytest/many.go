package librarytest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays/records"
)

// ManyRuns spreads finishes over some built-in levels. Each is a file of its own that
// must be opened and simulated, with the commands of its level's silver bot.
func ManyRuns(t testing.TB, lib *library.Library, levels []campaign.Track, runs int) {
	t.Helper()
	for i, level := range levels {
		first := Save(t, lib, level, AtPace(t, level, "Player", records.Silver))
		copies(t, first.Path, (runs-1-i)/len(levels))
	}
}

// ManyMarathons saves so many marathons of each itinerary.
func ManyMarathons(t testing.TB, lib *library.Library, each int) {
	t.Helper()
	for _, it := range campaign.Marathons() {
		copies(t, SaveMarathon(t, lib, Marathon(t, it, "Player", records.Silver, 30)).Path, each-1)
	}
}

// copies writes a saved file again under names that differ from its own only in their dates.
func copies(t testing.TB, path string, count int) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	folder, name := filepath.Split(path)
	_, rest, _ := strings.Cut(name, "_")
	for n := range count {
		WriteFile(t, fmt.Sprintf("%s20260101-000000.%06d_%s", folder, n, rest), string(data))
	}
}

// ManyDays finishes each daily on its day, from the first on, and returns the last of them.
func ManyDays(t testing.TB, lib *library.Library, days int) (last daily.Date) {
	t.Helper()
	for day := range daily.Date(days) {
		last = daily.First + day
		track, run := DailyRun(t, last)
		SaveAt(t, lib, track, run, time.Unix(last.Start(), 0))
	}
	return last
}

// ManyLevels gives the player levels of their own, each with a finish.
func ManyLevels(t testing.TB, lib *library.Library, levels int) {
	t.Helper()
	for i := range levels {
		track := Track(t, lib.LevelsFolder(), fmt.Sprint("level", i), Corridor(".S"+strings.Repeat(".", 20+i)+"G."))
		Save(t, lib, track, Play(Setup(track, "Player"), Move(0, domain.FullTilt), Move(60*domain.TicksPerSecond, domain.FullTilt)))
	}
}
