package viewer

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/export"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays/race"
)

// A jump is two seconds, or longer if crossing the run would take too many.
const (
	shortestJump = 2 * domain.TicksPerSecond
	maxJumps     = 60
)

// bar is the prompts for what has no button on the deck.
func (v *Viewer) bar(device *input.Device) menu.Bar {
	if v.cast == nil || v.export != nil && !v.export.Still() {
		return export.Bar
	}
	bar := make(menu.Bar, 0, 11)
	add := func(action input.Action, text string, shown bool) {
		if shown {
			bar = append(bar, menu.Prompt{Action: action, Text: text})
		}
	}
	add(input.ViewerPlay, "Play", v.clock.paused)
	add(input.ViewerPlay, "Pause", !v.clock.paused)
	add(input.ViewerReverse, "Reverse", true)
	add(input.ViewerStepForward, "Step", !device.IsPad())
	add(input.ViewerFaster, "Faster", v.marathon.Marathon == nil && !v.cast.Race.Contested() && !device.IsPad())
	add(input.ViewerNextRunner, "Follow", v.cast.Race.Contested() && v.comparison == nil)
	add(input.ViewerNextRunner, "Checkpoint", v.comparison != nil)
	add(input.ViewerNextRunner, "Next level", v.marathon.Marathon != nil)
	add(input.ViewerDetails, "Details", true)
	add(input.ViewerTakeOver, "Take over", v.config.TakeOver != nil)
	add(input.ViewerExportClip, "GIF", true)
	add(input.ViewerExportFrame, "PNG", !device.IsPad()) // a pad's long labels leave no room
	add(input.ViewerMore, "More", true)
	add(input.MenuBack, "Leave", true)
	return bar
}

// control does what the player asks by key, pad or mouse.
func (v *Viewer) control(s *stage.Stage) {
	clicked, bar := v.deck.update(s.Input.Mouse(), &v.clock), v.bar(s.Input.Shown())
	pressed := func(a input.Action) bool { return a == clicked || bar.Pressed(s, a) }
	repeated := func(a input.Action) bool { return pressed(a) || s.Input.Repeated(a) }

	v.clock.shift(menu.Direction(pressed, input.ViewerSlower, input.ViewerFaster))
	if by := menu.Direction(repeated, input.ViewerStepBack, input.ViewerStepForward); by != 0 {
		v.clock.step(domain.Tick(by))
	}
	jump := max(shortestJump, v.clock.end/maxJumps)
	v.clock.seek(v.clock.tick + jump*domain.Tick(menu.Direction(repeated, input.ViewerJumpBack, input.ViewerJumpAhead)))
	turn := menu.Direction(pressed, input.ViewerPreviousRunner, input.ViewerNextRunner)
	if v.comparison == nil {
		v.cycle(menu.Direction(repeated, input.ViewerPreviousRunner, input.ViewerNextRunner))
	} else if turn != 0 {
		v.startLevel(s, v.comparison.level+turn)
	}
	v.followMarathon(s, turn)
	v.point(s)
	switch {
	case pressed(input.ViewerPlay):
		v.clock.toggle()
	case pressed(input.ViewerReverse):
		v.clock.reverse()
	case pressed(input.ViewerDetails):
		v.cast.Details = !v.cast.Details
	case pressed(input.ViewerMore):
		v.offerMore(s)
	case pressed(input.ViewerTakeOver):
		v.takeOver(s)
	case pressed(input.ViewerExportClip):
		v.exportClip(s, ".gif", export.UsualClip)
	case pressed(input.ViewerExportFrame):
		v.startExport(s, ".png", v.cast.Race.Tick(), v.cast.Race.Tick())
	case s.Input.KeyPressed(ebiten.KeyHome):
		v.clock.seek(0)
	case s.Input.KeyPressed(ebiten.KeyEnd):
		v.clock.seek(v.clock.end)
	}
}

// point lets the mouse pick from the standings and the graph. Anywhere else, its wheel steps.
func (v *Viewer) point(s *stage.Stage) {
	mouse := s.Input.Mouse()
	e, over := v.cast.EntrantAt(mouse.At)
	switch {
	case over && mouse.Left.Pressed:
		v.cast.Pinned = e
	case over:
		v.cycle(-mouse.Wheel)
	case mouse.Wheel != 0:
		v.clock.step(domain.Tick(-mouse.Wheel))
	case !mouse.Left.Pressed || buttonAt(mouse) != nil:
	case v.comparison != nil && mouse.At.In(graphArea):
		v.startLevel(s, v.comparison.meetingNear(mouse.At.X))
	case mouse.At.In(picture):
		v.clock.toggle()
	}
}

// cycle moves the camera along the standings. Between their end and their start
// comes the director's camera.
func (v *Viewer) cycle(by int) {
	standings := v.cast.Race.Standings
	if by == 0 || !v.cast.Race.Contested() {
		return
	}
	stops := len(standings) + 1
	stop := ((slices.Index(standings, v.cast.Pinned)+1+by)%stops + stops) % stops
	if v.cast.Pinned = nil; stop > 0 {
		v.cast.Pinned = standings[stop-1]
	}
}

func (v *Viewer) takeOver(s *stage.Stage) {
	if v.config.TakeOver == nil {
		return
	}
	e := v.cast.Race.Followed
	v.clock.paused = true
	switch {
	case e.StatusAt(v.cast.Race.Tick()) == race.Diverged:
		s.Warn("This replay has diverged. Go back a little to take over.")
	case e.Runner.FinishedAt > 0:
		s.Warn(e.Name + " has finished. Go back a little to take over.")
	default:
		v.config.TakeOver(e.Replay, e.Tick, e.Actor)
	}
}
