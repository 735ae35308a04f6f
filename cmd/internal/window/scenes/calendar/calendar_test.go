package calendar

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

// rig is the scene with a clock of its own, a minute before the end of 2027-01-14.
type rig struct {
	*stagetest.Rig
	scene  *Scene
	now    time.Time
	played []string
}

var today = daily.NewDate(2027, 1, 14)

func newRig(t *testing.T) *rig {
	r := &rig{Rig: stagetest.New(t), now: time.Unix((today+1).Start()-60, 0)}
	r.Settings.Ghosts.NextMedal = false
	return r
}

func (r *rig) open() {
	r.scene = New(nav.Links{Play: func(_ *stage.Stage, t campaign.Track, _ []library.Ghost) {
		r.played = append(r.played, t.Daily.String())
	}}, func() time.Time { return r.now })
	r.Push(r.scene)
	r.Until("the library answers", r.scene.feed.Shown)
	r.Frame()
}

func (r *rig) finish(t *testing.T, date, on daily.Date) {
	track, run := librarytest.DailyRun(t, date)
	librarytest.SaveAt(t, r.Library, track, run, time.Unix(on.Start(), 0))
}

func TestMidnightBringsTheNextDailyAndAMissedDayEndsTheStreak(t *testing.T) {
	r := newRig(t)
	r.finish(t, today-3, today)
	r.finish(t, today-1, today-1)
	r.finish(t, today, today)
	r.open()
	r.Expect("daily", "2-day streak", "Today, Thursday 14 January", "Your best", "Next daily in 0:01:00", r.scene.track.Title())

	r.now = r.now.Add(time.Minute)
	r.Tap(ebiten.KeyEnter)
	r.Expect("daily-midnight", "2-day streak", "Today, Friday 15 January", "keep your streak", "A new daily is out")
	if !slices.Equal(r.played, []string{"2027-01-15"}) {
		t.Errorf("it played %v", r.played)
	}

	r.Tap(ebiten.KeyArrowUp)
	r.now = r.now.Add(24 * time.Hour)
	r.Until("the streak ends", func() bool { return r.scene.progress.Streak.Current == 0 })
	r.Expect("daily-missed", "Longest: 2 days", "Friday 8 January", "but no streak")
}

func TestEveryDayThatHasComeCanBePlayedAndNoOther(t *testing.T) {
	r := newRig(t)
	r.open()
	r.Expect("daily-new", "No streak", "start a streak")
	r.Tap(ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyPageDown, ebiten.KeyEnter)
	r.Click(monthOf(today).cell(today + 1))
	r.Click(monthOf(today).cell(today - 2))
	r.Click(monthOf(today).cell(today - 2))
	r.Click(earlierButton)
	r.Click(earlierButton)
	r.Click(playButton)
	r.Tap(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowLeft)
	r.TapPad(ebiten.StandardGamepadButtonRightBottom)
	if want := []string{"2027-01-14", "2027-01-12", "2026-12-12", "2026-12-01"}; !slices.Equal(r.played, want) {
		t.Errorf("it played %v, not %v", r.played, want)
	}
}

func TestAClockThatIsFarBehindGetsTheFirstDaily(t *testing.T) {
	r := newRig(t)
	r.now = time.Unix(0, 0)
	r.open()
	if r.Tap(ebiten.KeyEnter); !slices.Equal(r.played, []string{"2026-12-01"}) {
		t.Errorf("it played %v", r.played)
	}
}

func TestTheNextMedalsGhostIsPlannedWhileThePlayerLooks(t *testing.T) {
	r := newRig(t)
	r.Settings.Ghosts.NextMedal = true
	before := r.Library.Revision()
	r.open()
	r.Until("a ghost is planned", func() bool { return r.Library.Revision() != before })
	r.Tap(ebiten.KeyTab)
	r.WaitFor("Bronze bot")
	r.Expect("daily-page", "2027-01-14")
}
