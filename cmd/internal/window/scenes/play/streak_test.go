package play

import (
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain/daily"
)

func TestADailysResultShowsTheStreak(t *testing.T) {
	r, today := newRig(t), campaign.Today()
	r.Settings.Ghosts.NextMedal = false
	finish := func(date daily.Date, texts ...string) {
		t.Helper()
		r.playOut(librarytest.DailyRun(t, date))
		r.heard() // until the confetti, which can cross the text, has fallen
		if campaign.Today() != today {
			t.Skip("the day has changed")
		}
		r.Expect("result-daily-"+date.String(), texts...)
	}
	finish(today-2, "No streak", "Only today's daily counts")
	track, run := librarytest.DailyRun(t, today-1)
	librarytest.SaveAt(t, r.Library, track, run, time.Unix((today-1).Start(), 0))
	finish(today, "2-day streak", "Come back tomorrow")
}
