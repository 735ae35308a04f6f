// Package calendar is the screen of the daily: today's level, the streak, and the past days with their medals.
package calendar

import (
	"context"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Scene is the daily's screen.
type Scene struct {
	links nav.Links
	now   func() time.Time
	today daily.Date

	track    campaign.Track // of the selected day
	feed     stage.Feed[library.Calendar]
	progress library.Calendar

	// rested counts the ticks for which the selection has not moved.
	rested      int
	pacer       records.Medal // the last whose ghost was asked for on this day
	cancelPacer func()
}

// New opens on today, by the given clock.
func New(to nav.Links, now func() time.Time) *Scene {
	sc := &Scene{links: to, now: now}
	sc.today = sc.date()
	sc.feed.Show = func(c library.Calendar) { sc.progress = c }
	sc.choose(sc.today)
	return sc
}

// date is today's. A clock that is set before the first daily gets that one.
func (sc *Scene) date() daily.Date { return max(daily.DateAt(sc.now().Unix()), daily.First) }

// choose selects a day, or the nearest that has come, and reports whether that is a change.
func (sc *Scene) choose(date daily.Date) bool {
	before := sc.track.Daily
	if date = max(daily.First, min(date, sc.today)); date == before {
		return false
	}
	sc.track, _ = campaign.Daily(date) // every day from the first has one
	sc.stopPacer()
	if monthOf(date) != monthOf(before) {
		sc.ask()
	}
	return true
}

// ask has the library read again, for the month in view.
func (sc *Scene) ask() {
	today, month := sc.today, monthOf(sc.track.Daily)
	sc.feed.Stop()
	sc.feed.Ask = func(ctx context.Context, l *library.Library) (library.Calendar, error) {
		return l.Calendar(ctx, today, month.first(), month.last())
	}
}

// followClock turns the page at midnight. A player who was on the old today moves to the new one.
func (sc *Scene) followClock(s *stage.Stage) {
	before, selected := sc.today, sc.track.Daily
	if sc.today = sc.date(); sc.today == before {
		return
	}
	if selected == before {
		selected = sc.today
	}
	sc.choose(selected)
	sc.ask()
	if sc.today > before {
		s.Toast("A new daily is out.")
	}
}

// Update moves between days and opens them.
func (sc *Scene) Update(s *stage.Stage) {
	s.Sound.Music("title")
	sc.followClock(s)
	sc.feed.Update(s)
	sc.warmUp(s)
	mouse := s.Input.Mouse()
	pointed, onDay := monthOf(sc.track.Daily).dayAt(mouse.At)
	switch {
	case bar.Back(s):
		s.Pop()
	case bar.Pressed(s, input.MenuDetails):
		s.Sound.Cue(sound.Confirm)
		s.Push(levelselect.NewPage(s, sc.links, sc.listing()))
	case bar.Pressed(s, input.MenuConfirm), clicked(mouse, playButton), mouse.Left.Pressed && onDay && pointed == sc.track.Daily:
		s.Sound.Cue(sound.Confirm)
		sc.links.Play(s, sc.track, nil)
	case mouse.Left.Pressed && onDay && pointed <= sc.today && sc.choose(pointed), sc.choose(sc.steer(s)):
		s.Sound.Cue(sound.MenuMove)
	}
}

var bar = menu.Bar{{Action: input.MenuConfirm, Text: "Play"}, {Action: input.MenuDetails, Text: "Leaderboard and ghosts"}, menu.Back}

// steer is the day that the keys, the wheel or the month's arrows ask for.
func (sc *Scene) steer(s *stage.Stage) daily.Date {
	in, mouse := s.Input.Repeated, s.Input.Mouse()
	months := menu.Direction(in, input.MenuPageUp, input.MenuPageDown) + menu.Direction(in, input.MenuPreviousTab, input.MenuNextTab) - mouse.Wheel
	switch {
	case clicked(mouse, earlierButton):
		months = -1
	case clicked(mouse, laterButton):
		months = 1
	}
	if from := monthOf(sc.track.Daily); months != 0 {
		to := max(monthOf(daily.First), min(from+month(months), monthOf(sc.today)))
		return min(to.first()+sc.track.Daily-from.first(), to.last())
	}
	return sc.track.Daily + daily.Date(menu.Direction(in, input.MenuLeft, input.MenuRight)+7*menu.Direction(in, input.MenuUp, input.MenuDown))
}

// listing is the selected day, with what the player has done on it.
func (sc *Scene) listing() library.Listing {
	if listing, played := sc.progress.Played[sc.track.Daily]; played {
		return listing
	}
	return library.Listing{Track: sc.track, Name: sc.track.Title(), Medals: sc.track.Course.Level().Medals, Searched: true}
}

// warmUp has a bot plan the next medal's ghost once the selection rests, so that it is there at the start line.
func (sc *Scene) warmUp(s *stage.Stage) {
	const patience = 10 // ticks
	listing := sc.listing()
	next := listing.Record(s.Settings.Assists.On()).Medal(listing.Medals).Next(listing.Medals)
	if sc.rested++; sc.rested < patience || !sc.feed.Shown() || !s.Settings.Ghosts.NextMedal || next == sc.pacer {
		return
	}
	sc.stopPacer()
	lib, track := s.Library, sc.track
	sc.pacer = next
	sc.cancelPacer = stage.Search(s, func(ctx context.Context) (struct{}, error) { return struct{}{}, lib.FindPacer(ctx, track, next) },
		func(struct{}, error) {}) // without it, the day is raced against the player's own ghosts
}

func (sc *Scene) stopPacer() {
	stage.Cancel(sc.cancelPacer)
	sc.rested, sc.pacer = 0, records.NoMedal
}

// Leave stops the background work.
func (sc *Scene) Leave(*stage.Stage) {
	sc.feed.Stop()
	sc.stopPacer()
}
