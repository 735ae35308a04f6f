package play

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/replays"
)

// Update reads the player's input and steps the world with it, in the same call.
func (p *Scene) Update(s *stage.Stage) {
	p.rivals.followAhead(s, p.track)
	p.short = 0
	if p.result != nil {
		p.updateResult(s)
	} else if !p.paused(s) {
		p.updateRun(s)
	}
	p.rivals.keepUp(p.world().Tick)
	if len(p.rivals.ghosts) > 0 {
		p.strip.Chart(s, p.track.Course, p.rivals.ghosts[0].Replay)
	}
	p.view.UpdateAt(p.world(), render.Moment{Tick: p.world().Tick, Short: p.short})
}

func (p *Scene) paused(s *stage.Stage) bool {
	if p.pauser.Prompts = p.prompts(s); p.tested != nil && p.pauser.Prompts.Pressed(s, input.Pause) {
		s.Pop()
		return true
	}
	return p.pauser.Update(s, func() []live.Entry { return p.pauseItems(s) }, menu.Button("Leave", s.Pop))
}

func (p *Scene) pauseItems(s *stage.Stage) []live.Entry {
	items := []live.Entry{
		live.Shortcut(s, "Restart", input.Restart, func() { p.restart(s) }),
		live.Shortcut(s, "Respawn", input.Respawn, p.player.Respawn),
		live.Shortcut(s, "Save state", input.SaveState, func() { p.saveState(s) }),
	}
	if p.saved != nil {
		items = append(items, live.Shortcut(s, "Load state", input.LoadState, func() { p.loadState(s) }))
	}
	ghosts := "Hide ghosts"
	if p.rivals.hidden {
		ghosts = "Show ghosts"
	}
	return append(items,
		live.Shortcut(s, ghosts, input.HideGhosts, p.rivals.toggle),
		live.Shortcut(s, "Save a bug report", input.BugReport, func() { live.Report(s, p.track, p.run) }))
}

func (p *Scene) updateRun(s *stage.Stage) {
	if p.pauser.Prompts.Pressed(s, input.HideGhosts) {
		p.rivals.toggle()
	}
	if s.Input.Pressed(input.BugReport) {
		live.Report(s, p.track, p.run)
	}
	if p.pauser.Prompts.Pressed(s, input.Restart) {
		p.restart(s)
		return
	}
	if p.practise(s) || p.loop(s) || p.waiting && !p.player.Ready() {
		return
	}
	p.waiting = false
	if p.pace.Due(s.Settings.Assists.Speed) {
		p.step(s)
	}
	p.short = p.pace.Short(s.Settings.Assists.Speed)
}

func (p *Scene) step(s *stage.Stage) {
	if p.backAtStart() {
		p.replaceTry(s, try{run: p.newRun(s), pace: p.pace})
	}
	if !p.begun {
		if p.begun = true; p.rivals.ranked {
			live.CountAttempt(s, p.track, s.Settings.Assists.On())
		}
	}
	if s.Settings.Assists.Speed < 100 {
		p.run.Mark(replays.SlowMotion)
	}
	p.ending = nil
	events, w := p.run.Step(p.controller), p.run.World()
	p.view.Observe(w, events)
	p.player.Feel(events)
	live.Hear(s, w, events, p.view.Actor)
	for _, e := range events {
		if e.Kind == domain.Split && e.Actor == p.view.Actor {
			live.ShowSplit(s, p.view, w.Tick, p.rivals.splitAt(e.Piece))
		}
	}
	if p.drill != nil {
		p.judge(s)
	} else if p.run.Over() || w.Runners[p.view.Actor].FinishedAt > 0 {
		p.finish(s)
	}
}
