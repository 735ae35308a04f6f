// Package ending is what follows the last world's finale: the player's own runs of
// each world, then a ghost for every level that they have finished running behind
// them into the dawn, and last a page of their totals and of what is left to do.
package ending

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/ui"
)

// openingTicks is the least time for which the first words show. The story is gathered meanwhile.
const openingTicks = 4 * domain.TicksPerSecond

// Earned reports whether the campaign's listings give the player the ending.
func Earned(levels []library.Listing) bool {
	return slices.ContainsFunc(levels, func(l library.Listing) bool { return l.Finished && l.Track.EndsStory() })
}

// Scene is the ending.
type Scene struct {
	play   func(campaign.Track)
	cancel func()
	story  *story // nil until it has been gathered
	// opened counts the Updates of the first words, up to their end.
	opened  int
	skipped bool
	page    *page // set once the road has been run
}

// New starts the ending. If the player picks a level at its end, it pops itself and calls play.
func New(s *stage.Stage, play func(campaign.Track)) *Scene {
	sc := &Scene{play: play}
	lib, assisted := s.Library, s.Settings.Assists.On()
	sc.cancel = stage.Search(s, func(ctx context.Context) (*story, error) { return gather(ctx, lib, assisted) }, func(gathered *story, err error) {
		if sc.story = gathered; err != nil {
			s.WarnOf("Cannot show the ending: ", err)
			sc.cancel = nil
		}
	})
	return sc
}

// Leave stops gathering the story.
func (sc *Scene) Leave(*stage.Stage) {
	stage.Cancel(sc.cancel)
}

var skipBar = menu.Bar{{Action: input.MenuBack, Text: "Skip"}}

// Update plays a tick. A skip leads to the last page, and a second one, while that is not ready, leaves.
func (sc *Scene) Update(s *stage.Stage) {
	s.Sound.Music("ending")
	if sc.page != nil {
		sc.story.procession.update(s)
		sc.page.update(s)
		return
	}
	skip := skipBar.Back(s)
	if sc.cancel == nil || skip && sc.skipped {
		s.Pop()
		return
	}
	switch sc.skipped = sc.skipped || skip; {
	case sc.story == nil:
		sc.opened = min(sc.opened+1, openingTicks-fadeTicks)
	case sc.skipped:
		sc.story.procession.skip()
		sc.turnPage(s)
	case sc.opened < openingTicks:
		sc.opened++
	case len(sc.story.memories) > 0:
		if sc.story.memories[0].update(s); sc.story.memories[0].over() {
			sc.story.memories = sc.story.memories[1:]
		}
	default:
		if sc.story.procession.update(s); sc.story.procession.over() {
			sc.turnPage(s)
		}
	}
}

func (sc *Scene) turnPage(s *stage.Stage) {
	sc.page = newPage(s, sc.story, func(level campaign.Track) {
		s.Pop()
		sc.play(level)
	})
}

// Draw fills the screen.
func (sc *Scene) Draw(s *stage.Stage) {
	switch {
	case sc.page != nil:
		sc.story.procession.draw(s)
		sc.page.draw(s)
		return
	case sc.opened < openingTicks:
		s.Canvas.Fill(ui.Screen, ui.Night)
		say(s, "The ship is gone.", 146, shown(sc.opened, openingTicks))
		say(s, "The night is nearly over.", 176, shown(sc.opened-openingTicks/3, openingTicks*2/3))
	case len(sc.story.memories) > 0:
		sc.story.memories[0].draw(s)
	default:
		sc.story.procession.draw(s)
	}
	skipBar.Draw(s)
}
