package librarytest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays"
)

// DailyRun is a person's finish of a day's daily.
func DailyRun(t testing.TB, date daily.Date) (campaign.Track, *replays.Replay) {
	t.Helper()
	track, err := campaign.Daily(date)
	if err != nil {
		t.Fatal(err)
	}
	setup := Setup(track, "me")
	route := bots.Solve(t.Context(), setup.NewWorld(), bots.Racer, bots.Options{FirstRoute: true})
	return track, replays.Record(setup, route.Commands, route.Ticks)
}

// SaveAt saves a run as if at some moment, and returns its path.
func SaveAt(t testing.TB, lib *library.Library, track campaign.Track, replay *replays.Replay, at time.Time) string {
	t.Helper()
	const stamp = "20060102-150405"
	folder, name := filepath.Split(Save(t, lib, track, replay).Path)
	path := folder + at.UTC().Format(stamp) + name[len(stamp):]
	if err := os.Rename(folder+name, path); err != nil {
		t.Fatal(err)
	}
	lib.LookAgain()
	return path
}
