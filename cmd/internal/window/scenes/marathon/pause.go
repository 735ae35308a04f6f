package marathon

import (
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
)

func (r *Run) paused(s *stage.Stage) bool {
	leave := menu.Button("Leave the marathon", func() { r.giveUp(s, "Leave the marathon?", s.Pop) })
	return r.pauser.Update(s, func() []live.Entry { return r.pauseItems(s) }, leave)
}

func (r *Run) pauseItems(s *stage.Stage) []live.Entry {
	ghosts := "Hide ghosts"
	if r.rivals.hidden {
		ghosts = "Show ghosts"
	}
	again := func() { s.Replace(NewRun(s, r.itinerary, r.viewer, r.challenger)) }
	return []live.Entry{
		live.Shortcut(s, "Restart this level", input.Restart, func() { r.restart(s) }),
		live.Shortcut(s, "Respawn", input.Respawn, r.player.Respawn),
		live.Shortcut(s, ghosts, input.HideGhosts, r.rivals.toggle),
		live.Shortcut(s, "Save a bug report", input.BugReport, func() { live.Report(s, r.track, r.try) }),
		{Item: menu.Button("Start the marathon over", func() { r.giveUp(s, "Start over?", again) })},
	}
}

// giveUp asks first if anything is at stake. A player who cancels is waited for.
func (r *Run) giveUp(s *stage.Stage, question string, then func()) {
	if !r.AtStake() {
		then()
		return
	}
	r.waiting = true
	text := fmt.Sprintf("You are %v in, on level %d of %d, and cannot come back to it. The levels that you have finished are saved as runs.",
		r.elapsed()+r.try.World().Tick, r.level()+1, len(r.itinerary.Stops))
	menu.Confirm(s, question, text, "Give it up", then)
}

// MayClose asks before the window closes on a marathon that is under way.
func (r *Run) MayClose(s *stage.Stage) bool {
	if r.AtStake() {
		r.giveUp(s, "Quit the marathon?", s.Quit)
	}
	return !r.AtStake()
}
