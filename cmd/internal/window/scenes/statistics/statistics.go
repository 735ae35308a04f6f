// Package statistics is the page that sums up all of the player's records.
package statistics

import (
	"context"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
)

// chartDays is how far back the chart of finishes goes.
const chartDays = 28

// Scene is the page.
type Scene struct {
	links    nav.Links
	feed     stage.Feed[library.Statistics]
	assisted bool
	library.Statistics
	days []int
}

// New opens the page, on the progress with assists if any is on.
func New(s *stage.Stage, links nav.Links) *Scene {
	sc := &Scene{links: links}
	sc.feed.Show = func(all library.Statistics) { sc.Statistics, sc.days = all, all.Days(time.Now(), chartDays) }
	sc.Resume(s)
	return sc
}

// Resume looks again, since attempts do not change the library's revision.
func (sc *Scene) Resume(s *stage.Stage) {
	assisted := s.Settings.Assists.On()
	sc.feed.Stop()
	sc.feed.Ask = func(ctx context.Context, l *library.Library) (library.Statistics, error) {
		return l.Statistics(ctx, assisted)
	}
	sc.assisted = assisted
	s.Sound.Music("title")
}

// Leave drops any question to the library.
func (sc *Scene) Leave(*stage.Stage) { sc.feed.Stop() }

// goFor is the action that starts the level of the nearest medal. A finger has no button for confirming.
func goFor(s *stage.Stage) input.Action {
	if s.Input.Touching() {
		return input.MenuDetails
	}
	return input.MenuConfirm
}

func (sc *Scene) bar(s *stage.Stage) menu.Bar {
	if _, _, short := sc.Whole.NearestMedal(); short > 0 {
		return menu.Bar{{Action: goFor(s), Text: "Go for that medal"}, menu.Back}
	}
	return menu.Bar{menu.Back}
}

// Update takes the player's input.
func (sc *Scene) Update(s *stage.Stage) {
	sc.feed.Update(s)
	switch level, _, short := sc.Whole.NearestMedal(); {
	case sc.bar(s).Back(s):
		s.Pop()
	case short > 0 && sc.bar(s).Pressed(s, goFor(s)):
		sc.links.Play(s, level.Track, nil)
	}
}
