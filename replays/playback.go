package replays

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// Playback plays a replay in a world of its own, in any direction. It checks
// each tick the first time that it gets there, and never plays past a
// divergence. Different playbacks may be used by different goroutines.
type Playback struct {
	*checker
	keys keyFrames
}

// NewPlayback opens a valid replay at tick 0. It simulates nothing yet.
func NewPlayback(r *Replay) *Playback { return NewPlaybacks([]*Replay{r})[0] }

// NewPlaybacks opens the replays of a race, which share one memory budget for
// their key frames.
func NewPlaybacks(replays []*Replay) []*Playback {
	playbacks := make([]*Playback, len(replays))
	for i, r := range replays {
		pace.Yield()
		w := r.NewWorld()
		playbacks[i] = &Playback{newChecker(r, w, domain.NewScript(r.Commands)), newKeyFrames(w, keyFrameBudget/len(replays), i)}
	}
	return playbacks
}

// Replay is the run being played.
func (p *Playback) Replay() *Replay { return p.replay }

// World is the current state, always at the same address. Callers must not change it.
func (p *Playback) World() *domain.World { return p.world }

// Tick is the current tick.
func (p *Playback) Tick() domain.Tick { return p.world.Tick }

// End is the last tick that can be played: the replay's last, or that of a
// divergence once one has been found.
func (p *Playback) End() domain.Tick { return p.end() }

// Done reports whether the current tick is the last.
func (p *Playback) Done() bool { return p.world.Tick >= p.end() }

// Divergence is the divergence found so far, or nil.
func (p *Playback) Divergence() *Divergence { return p.divergence }

// Commands are the commands that the next Step will apply.
func (p *Playback) Commands() []domain.Command { return p.CommandsAt(p.world.Tick) }

// CommandsAt are the commands of a tick. Callers must not change them.
func (p *Playback) CommandsAt(tick domain.Tick) []domain.Command {
	later := p.replay.Commands[domain.FirstAt(p.replay.Commands, tick):]
	return later[:domain.FirstAt(later, tick+1)]
}

// Step plays one tick and returns its events, which are valid until the next
// Step or Seek. At the end it does nothing.
func (p *Playback) Step() []domain.Event {
	switch {
	case p.Done():
		return nil
	case p.world.Tick < p.seen:
		return p.world.Advance(p.script)
	}
	return p.explore(p.seen + 1)
}

// Seek goes to a tick, or as near as the run allows. The state is that of
// straight play. Seeking past all ticks played so far simulates up to there.
func (p *Playback) Seek(tick domain.Tick) {
	tick = max(tick, 0)
	if known := min(tick, p.seen); known != p.world.Tick {
		p.keys.seek(p.world, p.script, known)
	}
	for p.world.Tick < min(tick, p.end()) {
		p.explore(min(tick, p.end(), p.keys.due))
	}
}

// Scan plays the whole run once and returns to the current tick. After it,
// every Seek is quick and End and Divergence are final.
func (p *Playback) Scan() {
	tick := p.world.Tick
	p.Seek(p.end())
	p.Seek(tick)
}

// explore plays ticks for the first time.
func (p *Playback) explore(to domain.Tick) []domain.Event {
	events := p.advance(to)
	if p.stepping {
		p.world.CopyFrom(p.keys.frames[len(p.keys.frames)-1])
		playTo(p.world, p.script, p.seen)
		return nil
	}
	p.keys.offer(p.world)
	return events
}
