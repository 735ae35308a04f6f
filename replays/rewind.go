package replays

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// End is the latest tick that Seek can reach: the current one, unless the run
// has been rewound and not stepped since.
func (r *Recorder) End() domain.Tick { return domain.Tick(len(r.run.Trace) - 1) }

// Seek moves between tick 0 and End, and marks the run as Rewound. Going back
// and then forward again gives the same state.
func (r *Recorder) Seek(tick domain.Tick) {
	if tick = max(0, min(tick, r.End())); tick == r.tick {
		return
	}
	r.keys.seek(r.world, domain.NewScript(r.run.Commands), tick)
	r.arrive()
}

// arrive follows the world to a tick that it did not get to by Step.
func (r *Recorder) arrive() {
	r.tick, r.parts, r.full = r.world.Tick, r.world.PartHashes(), false
	r.Mark(Rewound)
}

func (r *Recorder) dropFuture() {
	r.run = r.past()
	r.keys.dropAfter(r.tick)
}

// Snapshot is a saved state together with the run that led to it. Nothing that
// the recorder does later affects it.
type Snapshot struct {
	run   *Replay
	keys  keyFrames
	state domain.State
}

// Tick is when the snapshot was taken.
func (s *Snapshot) Tick() domain.Tick { return s.state.Tick }

// Snapshot saves the current state.
func (r *Recorder) Snapshot() *Snapshot {
	s := &Snapshot{run: r.Traced(), keys: r.keys.clone()}
	s.keys.dropAfter(r.tick)
	s.state.CopyFrom(&r.world.State)
	return s
}

// Restore returns to a snapshot of this recorder, or of another with the same
// course, Tuning, seed and number of runners. It marks the run as Rewound.
func (r *Recorder) Restore(s *Snapshot) {
	r.run.Commands = append(r.run.Commands[:0], s.run.Commands...)
	r.run.Hashes = append(r.run.Hashes[:0], s.run.Hashes...)
	r.run.Trace = append(r.run.Trace[:0], s.run.Trace...)
	r.keys = s.keys.clone()
	r.world.CopyFrom(&s.state)
	r.Mark(s.run.Marks())
	r.arrive()
}

// TakeOver starts a live run from a tick of a replay, with a person of that
// name as one of its actors. The run is marked as TakenOver. [Replay.Rivals]
// carries on driving the others.
func TakeOver(replay *Replay, tick domain.Tick, actor domain.Actor, name string) *Recorder {
	setup := replay.Setup
	setup.Runners = slices.Clone(setup.Runners)
	setup.Runners[actor].Name, setup.Runners[actor].Driver = name, Person
	r := NewRecorder(setup)
	r.Mark(TakenOver)
	r.Play(domain.NewScript(replay.Commands), min(tick, replay.Result.Ticks))
	return r
}
