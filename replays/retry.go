package replays

import (
	"errors"

	"github.com/ghostline-game/ghostline/domain"
)

// retryGrace is how much longer a retried run may take to finish.
const retryGrace = 10 * domain.TicksPerSecond

// Retry runs a replay's commands on another course or Tuning, and returns the
// new run, traced. Its Result says whether it still finishes, and [Summarize]
// where it ends or dies. A run that used its level's own seed takes the new
// level's. A runner who used to finish gets 10 s more to do so.
func Retry(old *Replay, course *domain.Course, tuning domain.Tuning) *Replay {
	setup := old.Setup
	if setup.Seed == old.Level().Seed {
		setup.Seed = course.Level().Seed
	}
	setup.Course, setup.Tuning = course, tuning
	r, script := NewRecorder(setup), domain.NewScript(old.Commands)
	r.Play(script, old.Result.Ticks)
	best := r.Traced()
	for best.Result.Finishers() < old.Result.Finishers() && r.tick < old.Result.Ticks+retryGrace && !r.Over() {
		if r.Step(script); resultAt(r.tick, r.world.Runners, 0).Finishers() > best.Result.Finishers() {
			best = r.Traced()
		}
		yieldAt(r.tick)
	}
	return best
}

// FirstChange finds where a retried run first differs from the old one, or
// returns nil if it plays the same. The tick is exact unless the old run has no
// trace and no longer verifies as it is.
func FirstChange(old, retried *Replay) *Divergence {
	expected := *old
	if !old.Traced() && Verify(old) == nil {
		expected = *Record(old.Setup, old.Commands, old.Result.Ticks)
	}
	expected.Setup = retried.Setup
	divergence, _ := errors.AsType[*Divergence](Verify(&expected))
	return divergence
}
