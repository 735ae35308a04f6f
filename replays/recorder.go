package replays

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Recorder is a live run: it steps a world and keeps what a replay needs,
// which is 8 bytes a tick and 12 a command, plus key frames for rewinding.
type Recorder struct {
	run   Replay // with any future that a rewind has left; its Result is unused
	world *domain.World
	keys  keyFrames
	asked []domain.Command

	tick     domain.Tick       // of the last whole state, even inside a Step
	parts    domain.PartHashes // of that state
	stepping bool
	full     bool // the next tick's commands would pass the limit
}

// recorderBudget is the bytes of key frames for rewinding. It is small, so
// that the memory of a long run levels off early.
const recorderBudget = keyFrameBudget / 16

// NewRecorder starts a run with a valid Tuning and 1 to 4 runners. It shortens
// a name that a file could not hold.
func NewRecorder(setup Setup) *Recorder {
	setup.Runners = slices.Clone(setup.Runners)
	for i := range setup.Runners {
		setup.Runners[i].Name = fitName(setup.Runners[i].Name)
	}
	r := &Recorder{run: Replay{Version: versionFor(&setup), Build: fitName(Build()), Setup: setup}, world: setup.NewWorld()}
	r.keys = newKeyFrames(r.world, recorderBudget, 0)
	r.noteState()
	return r
}

func fitName(name string) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), domain.MaxNameLength)])
}

// World is the current state, always at the same address. Callers must not change it.
func (r *Recorder) World() *domain.World { return r.world }

// Setup is how the run began, with the marks that it has earned since.
func (r *Recorder) Setup() *Setup { return &r.run.Setup }

// Commands are those recorded so far, with any future that a rewind has left. Callers must not change or keep them.
func (r *Recorder) Commands() []domain.Command { return r.run.Commands }

// Mark notes an aid on every runner. Rewinding marks itself.
func (r *Recorder) Mark(marks Marks) {
	for i := range r.run.Runners {
		r.run.Runners[i].Marks |= marks
	}
}

// AtLimit reports whether the run is as long as a replay can be: 6 hours, or 4
// million commands.
func (r *Recorder) AtLimit() bool { return r.full || r.tick >= domain.MaxTicks }

// Over reports whether the run has ended, because every runner has finished or
// it is at a limit. To let the scene carry on, step a Clone of its world.
func (r *Recorder) Over() bool { return r.AtLimit() || r.world.AllFinished() }

// Step asks the controller for this tick's commands, records them, and then
// steps the world with them. After a rewind it drops the old future. Once the
// run is Over it does nothing. The events are valid until the next Step.
func (r *Recorder) Step(c domain.Controller) []domain.Event {
	if r.Over() {
		return nil
	}
	if r.tick < r.End() {
		r.dropFuture()
	}
	commands := r.ask(c)
	if r.full = len(r.run.Commands)+len(commands) > domain.MaxCommands; r.full {
		return nil
	}
	r.run.Commands = append(r.run.Commands, commands...)
	r.stepping = true
	events := r.world.Step(commands)
	r.stepping = false
	r.noteState()
	r.keys.offer(r.world)
	return events
}

// ask leaves out what a file could not hold, so that a faulty controller
// cannot make the live run differ from its replay.
func (r *Recorder) ask(c domain.Controller) []domain.Command {
	r.asked = Tidy(c.Commands(r.world, r.asked[:0]), func(c domain.Command) bool {
		return c.Tick == r.tick && int(c.Actor) < len(r.run.Runners)
	})
	return r.asked
}

// Tidy sorts commands in place. It keeps those that are valid and wanted, and the first of any that clash.
func Tidy(commands []domain.Command, wanted func(domain.Command) bool) []domain.Command {
	commands = slices.DeleteFunc(commands, func(c domain.Command) bool { return !wanted(c) || c.Validate() != nil })
	slices.SortStableFunc(commands, domain.Command.Compare)
	return slices.CompactFunc(commands, func(a, b domain.Command) bool { return a.Compare(b) == 0 })
}

func (r *Recorder) noteState() {
	parts := r.world.PartHashes()
	r.run.Trace = append(r.run.Trace, newTraceEntry(&r.parts, &parts))
	r.tick, r.parts = r.world.Tick, parts
	if r.tick%HashEvery == 0 && r.tick > 0 {
		r.run.Hashes = append(r.run.Hashes, shortHash(parts.Sum(r.tick)))
	}
}

// Replay is the run up to the current tick, without its trace. Later play does
// not change it. It may be called while a panic from Step unwinds, and then
// gives a replay that reproduces the panic.
func (r *Recorder) Replay() *Replay {
	replay := r.past()
	replay.Runners = slices.Clone(replay.Runners)
	replay.Commands = slices.Clone(replay.Commands)
	replay.Hashes = slices.Clone(replay.Hashes)
	replay.Trace = nil
	replay.Result = resultAt(r.tick, r.world.Runners, r.parts.Sum(r.tick))
	replay.Result.Interrupted = r.stepping
	return &replay
}

// Traced is Replay with the trace.
func (r *Recorder) Traced() *Replay {
	replay := r.Replay()
	replay.Trace = slices.Clone(r.past().Trace)
	return replay
}

// past is the run without the future, in the recorder's own storage.
func (r *Recorder) past() Replay {
	run := r.run
	if !r.stepping {
		run.Commands = run.Commands[:domain.FirstAt(run.Commands, r.tick)]
	}
	run.Hashes, run.Trace = run.Hashes[:r.tick/HashEvery], run.Trace[:r.tick+1]
	return run
}

// Play steps with a controller until the run is Over or has reached a tick.
func (r *Recorder) Play(c domain.Controller, until domain.Tick) {
	for r.tick < until && !r.Over() {
		r.Step(c)
		yieldAt(r.tick)
	}
}

// Record runs sorted commands until every runner finishes or some ticks pass,
// and returns the traced replay.
func Record(setup Setup, commands []domain.Command, ticks domain.Tick) *Replay {
	r := NewRecorder(setup)
	r.Play(domain.NewScript(commands), ticks)
	return r.Traced()
}
