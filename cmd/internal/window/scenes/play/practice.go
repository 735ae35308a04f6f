package play

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	windGearTicks = 45 // holding the key this long adds a tick to each frame's winding
	maxWindSpeed  = 6
	windBlipTicks = 8
)

// practise handles the controls that move in time, and reports whether one did.
func (p *Scene) practise(s *stage.Stage) bool {
	switch in := s.Input; {
	case in.Pressed(input.SaveState) && p.result == nil:
		p.saveState(s)
	case in.Pressed(input.LoadState):
		return p.loadState(s)
	case in.Held(input.Rewind) && p.run.World().Tick > 0:
		p.wind(s, min(p.winding, 0)-1)
		return true
	case in.Held(input.Rewind) && p.winding < 0:
		return true // at the start, until the key is let go
	case in.Held(input.Forward) && p.run.World().Tick < p.run.End():
		p.wind(s, max(p.winding, 0)+1)
		return true
	}
	p.winding = 0
	return false
}

// wind moves through the recorded run, faster the longer that the key is held.
func (p *Scene) wind(s *stage.Stage, winding int) {
	p.winding = winding
	held := max(winding, -winding)
	if held%windBlipTicks == 1 {
		s.Sound.Cue(sound.Rewind)
	}
	speed := domain.Tick(min(1+held/windGearTicks, maxWindSpeed) * winding / held)
	p.run.Seek(max(p.run.World().Tick+speed, 0))
	p.view.Forget(p.run.World())
	p.settle()
	if p.run.World().Tick == p.run.End() {
		p.result = p.ending // finishing again would save the run again
	}
}

func (p *Scene) saveState(s *stage.Stage) {
	p.saved = p.run.Snapshot()
	s.Sound.Cue(sound.Confirm)
	s.Toast(s.Input.Expand("State saved at " + p.saved.Tick().String() + ". {load_state} returns to it."))
}

func (p *Scene) loadState(s *stage.Stage) bool {
	if p.saved == nil {
		s.Sound.Cue(sound.Error)
		s.Toast(s.Input.Expand("No state is saved. {save_state} saves one."))
		return false
	}
	p.run.Restore(p.saved)
	p.ending = nil
	p.view.Reset(p.run.World())
	p.settle()
	return true
}

// backAtStart reports whether time has been wound back to tick 0. Playing on from there is a restart.
func (p *Scene) backAtStart() bool {
	return p.begun && p.run.World().Tick == 0 && p.run.Setup().Marks()&replays.TakenOver == 0
}

// settle holds the world after a jump in time, until the player is ready.
func (p *Scene) settle() {
	p.waiting, p.begun, p.result, p.lap = true, true, nil, lap{}
	p.player.Resume()
}
