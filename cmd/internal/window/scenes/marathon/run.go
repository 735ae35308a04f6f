// Package marathon is a world, or the whole game, on one clock: the page that lists
// marathons, the run itself and its result.
package marathon

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// The Updates for which a finish shows, and for which the next level is then uncovered.
// Neither is on the clock, and a direction that is still held does not start it.
const finishTicks, arrivalTicks = 50, 24

// Run is the scene in which a marathon is played.
type Run struct {
	itinerary replays.Itinerary
	viewer    viewer.Config
	// challenger, if it is finished, is raced ahead of the player's best.
	challenger records.Marathon

	player *input.Player
	view   *render.View
	pauser live.Pauser
	rivals rivals
	strip  live.Strip

	// tuning holds from the first tick to the last, whatever the options say meanwhile.
	tuning domain.Tuning
	// done is the levels that are finished, and givenUp the tries so far at the present one.
	done    replays.Marathon
	givenUp replays.Tries
	total   replays.MarathonTotal
	slowed  bool // for any tick so far
	told    bool // that an assist changed too late
	over    bool // finished, given up or at its limit
	// result is set once the last level is finished.
	result *result

	track     campaign.Track
	try       *replays.Recorder
	pace      live.Pace
	restarted bool // since the level came on screen
	waiting   bool // for an input, with the clock stopped
	// afterwards is a copy of a finished level's world, which carries on until the next level.
	afterwards *domain.World
	age        int // Updates since the level was reached, or finished
}

// NewRun starts a marathon. The challenger may be the zero Marathon.
func NewRun(s *stage.Stage, it replays.Itinerary, watch viewer.Config, challenger records.Marathon) *Run {
	r := newRun(s, it, watch, challenger)
	r.begin(s)
	return r
}

func newRun(s *stage.Stage, it replays.Itinerary, watch viewer.Config, challenger records.Marathon) *Run {
	r := &Run{itinerary: it, viewer: watch, challenger: challenger, done: replays.Marathon{ID: it.ID, Name: it.Name}}
	r.player, r.view = input.NewPlayer(s.Input, nil, 0), s.Art.NewView(ui.Screen)
	return r
}

// begin takes the assists that are chosen now.
func (r *Run) begin(s *stage.Stage) {
	r.tuning = live.Assisted(s, campaign.Rules().Standard)
	r.rivals.load(s, r.itinerary, r.challenger, r.assistedNow(s))
	r.arrive(s)
}

// assistedNow reports whether a tick that is played now has an assist. Only the speed follows the options.
func (r *Run) assistedNow(s *stage.Stage) bool {
	return r.tuning != replays.Unassisted(r.tuning) || s.Settings.Assists.Speed < 100
}

func (r *Run) arrive(s *stage.Stage) {
	stop := r.itinerary.Stops[len(r.done.Levels)]
	r.track = campaign.NewTrack(stop.Course)
	r.track.BuiltIn, r.givenUp, r.afterwards, r.age, r.restarted = stop.BuiltIn, nil, nil, 0, false
	r.newTry(s)
	s.PlayTheme(stop.Course.Level())
}

func (r *Run) newTry(s *stage.Stage) {
	setup := live.Setup(s, r.track)
	setup.Tuning = r.tuning
	r.try, r.pace, r.waiting = replays.NewRecorder(setup), live.Pace{}, true
	r.player.Resume()
	r.view.Costumes = r.try.Setup().Costumes()
	r.view.Reset(r.try.World())
}

// level is the place in the itinerary of the level on screen.
func (r *Run) level() int {
	if r.afterwards != nil {
		return len(r.done.Levels) - 1
	}
	return len(r.done.Levels)
}

func (r *Run) world() *domain.World {
	if r.afterwards != nil {
		return r.afterwards
	}
	return r.try.World()
}

// elapsed is the clock's time when the try on screen began.
func (r *Run) elapsed() domain.Tick {
	before := replays.Marathon{Levels: r.done.Levels[:r.level()]}
	return before.Time() + r.givenUp.Ticks()
}

// AtStake reports whether leaving would give up a try. The rest of the marathon is kept.
func (r *Run) AtStake() bool { return r.try.World().Tick > 0 && r.afterwards == nil && !r.over }

// Update reads the player's input and steps the world with it, in the same call.
func (r *Run) Update(s *stage.Stage) {
	var short float32
	switch r.age++; {
	case r.superseded():
		s.Pop()
	case r.result == nil && r.paused(s):
	case r.afterwards != nil:
		r.carryOn(s)
	case r.control(s):
		if r.waiting = false; r.pace.Due(s.Settings.Assists.Speed) {
			r.step(s)
		}
		short = r.pace.Short(s.Settings.Assists.Speed)
	}
	r.rivals.keepUp(r.track.BuiltIn, r.givenUp.Ticks()+r.world().Tick)
	r.view.UpdateAt(r.world(), render.Moment{Tick: r.world().Tick, Short: short})
}

// control does what is asked besides running, and reports whether the world should go on.
func (r *Run) control(s *stage.Stage) bool {
	switch in := s.Input; {
	case r.pauser.Prompts.Pressed(s, input.Restart):
		r.restart(s)
		return false
	case r.pauser.Prompts.Pressed(s, input.HideGhosts):
		r.rivals.toggle()
	case in.Pressed(input.BugReport):
		live.Report(s, r.track, r.try)
	case slices.ContainsFunc([]input.Action{input.Rewind, input.SaveState, input.LoadState}, in.Pressed):
		s.Toast("A marathon has no rewinding or saved states.")
	}
	return !r.waiting || (r.age > arrivalTicks || r.level() == 0) && r.player.Ready()
}

func (r *Run) step(s *stage.Stage) {
	if r.try.World().Tick == 0 {
		live.CountAttempt(s, r.track, r.assistedNow(s))
	}
	if s.Settings.Assists.Speed < 100 {
		r.slowed = true
		r.try.Mark(replays.SlowMotion)
	}
	events, w := r.try.Step(r.player), r.try.World()
	r.view.Observe(w, events)
	r.player.Feel(events)
	live.Hear(s, w, events, 0)
	for _, e := range events {
		if e.Kind == domain.Split {
			r.showSplit(s, e.Piece)
		}
	}
	if r.try.Over() {
		r.finish(s)
	}
}

// showSplit sets the whole clock against the rival's, at a checkpoint or, for NoPiece, at the goal.
func (r *Run) showSplit(s *stage.Stage, checkpoint domain.PieceID) {
	onLevel := r.givenUp.Ticks() + r.try.World().Tick
	time, rival := r.elapsed()+r.try.World().Tick, domain.Tick(0)
	if theirs := r.rivals.splitAt(r.track.BuiltIn, checkpoint); theirs > 0 {
		rival = time - r.gapAfter(r.level()) - onLevel + theirs
	}
	live.ShowSplit(s, r.view, time, rival)
}

// gapAfter is how far behind the rival the player was after so many levels.
func (r *Run) gapAfter(levels int) (gap domain.Tick) {
	for _, tries := range r.done.Levels[:levels] {
		if theirs := r.rivals.first().TicksAt(tries.Finish().BuiltIn); theirs > 0 {
			gap += tries.Ticks() - theirs
		}
	}
	return gap
}

// restart gives the try up. Its ticks stay on the clock.
func (r *Run) restart(s *stage.Stage) {
	if r.afterwards != nil || r.try.World().Tick == 0 {
		return
	}
	if try := r.try.Replay(); r.count(s, try) {
		r.givenUp, r.restarted = append(r.givenUp, try), true
		r.newTry(s)
		r.keep(s)
	}
}

// count ends a marathon that no file could hold, and reports whether it goes on.
func (r *Run) count(s *stage.Stage, try *replays.Replay) bool {
	if r.total.Add(try) == nil && !r.try.AtLimit() {
		return true
	}
	r.end(s)
	s.Pop()
	menu.Tell(s, "The marathon is over", "It has reached its limit of 6 hours or 10,000 tries. The levels that you finished are saved as runs.")
	return false
}

// finish saves the try as a run of its level, and after the last level the marathon too.
func (r *Run) finish(s *stage.Stage) {
	try := r.try.Replay()
	live.KeepRun(s, r.track, try)
	if !r.count(s, try) {
		return
	}
	r.showSplit(s, domain.NoPiece)
	r.done.Levels = append(r.done.Levels, append(slices.Clip(r.givenUp), try))
	r.afterwards, r.age = r.try.World().Clone(), 0
	if len(r.done.Levels) < len(r.itinerary.Stops) {
		r.keep(s)
		return
	}
	r.result, r.over = newResult(s, r), true
}

func (r *Run) carryOn(s *stage.Stage) {
	r.view.Observe(r.afterwards, r.afterwards.Step(nil))
	switch {
	case r.age < finishTicks:
	case r.result != nil:
		s.Replace(r.result)
	default:
		r.arrive(s)
	}
}

// Touch offers a finger all but rewinding.
func (r *Run) Touch() (offer input.TouchOffer, runner image.Point) {
	offer, runner = live.Touch(r.view, r.world())
	offer.Restart = true
	return offer, runner
}

// Resume follows whatever the options changed.
func (r *Run) Resume(s *stage.Stage) {
	changed := r.tuning != live.Assisted(s, r.tuning)
	switch {
	case r.elapsed()+r.try.World().Tick == 0 && (changed || r.rivals.assisted != s.Settings.Assists.On()):
		r.begin(s)
	case changed && !r.told:
		r.told = true
		s.Toast("Invincibility and endless dashes change when you next start a marathon.")
	}
	r.player.Resume()
	s.PlayTheme(r.track.Course.Level())
}

// Leave keeps the marathon to go on with, and stops the loading of ghosts.
func (r *Run) Leave(s *stage.Stage) {
	r.keep(s)
	r.rivals.cancel()
	r.strip.Stop()
}

// OwnsPaste keeps Ctrl and V for the runner.
func (*Run) OwnsPaste() bool { return true }

// Rescue saves the try that a panic interrupted.
func (r *Run) Rescue(s *stage.Stage) { live.Rescue(s, r.track, r.try) }
