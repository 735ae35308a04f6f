package replays

import "github.com/ghostline-game/ghostline/domain"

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
	}
	return best
}
