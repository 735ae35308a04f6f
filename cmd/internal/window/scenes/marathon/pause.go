package marathon

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
)

func (r *Run) paused(s *stage.Stage) bool {
	leave := menu.Button("Leave the marathon", func() { r.leave(s, "Leave the marathon?", s.Pop) })
	r.pauser.Prompts = r.prompts(s)
	paused := r.pauser.Update(s, func() []live.Entry { return r.pauseItems(s) }, leave)
	if paused {
		r.keep(s) // a browser's page may close with no word, and it loses the focus first
	}
	return paused
}

func (r *Run) pauseItems(s *stage.Stage) []live.Entry {
	ghosts := "Hide ghosts"
	if r.rivals.hidden {
		ghosts = "Show ghosts"
	}
	return []live.Entry{
		live.Shortcut(s, "Restart this level", input.Restart, func() { r.restart(s) }),
		live.Shortcut(s, "Respawn", input.Respawn, r.player.Respawn),
		live.Shortcut(s, ghosts, input.HideGhosts, r.rivals.toggle),
		live.Shortcut(s, "Save a bug report", input.BugReport, func() { live.Report(s, r.track, r.try) }),
		{Item: menu.Button("Start the marathon over", func() { r.startOver(s) })},
	}
}

// startOver asks first if the clock has started. A player who cancels is waited for.
func (r *Run) startOver(s *stage.Stage) {
	again := func() {
		r.over = true
		s.Replace(NewRun(s, r.itinerary, r.viewer, r.challenger))
	}
	if left := r.soFar(); left != nil {
		r.waiting = true
		confirmStartingOver(s, r.itinerary, left, again)
		return
	}
	again()
}

// leave asks first if it would give up a try. A player who cancels is waited for.
func (r *Run) leave(s *stage.Stage, question string, then func()) {
	if !r.AtStake() {
		then()
		return
	}
	r.waiting = true
	menu.Confirm(s, question, howFar(r.itinerary, r.soFar())+" You can continue later, from the start of this level and with that time on the clock.", "Leave for now", then)
}

// MayClose asks before the window closes on a try that is under way.
func (r *Run) MayClose(s *stage.Stage) bool {
	if r.AtStake() {
		r.leave(s, "Quit the marathon?", func() { s.CloseFrom(r) })
	}
	return !r.AtStake()
}
