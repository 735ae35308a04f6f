package marathon

import (
	"context"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// start gives open a fresh marathon, after asking if that would lose one that is under way.
func start(s *stage.Stage, it replays.Itinerary, watch viewer.Config, challenger records.Marathon, open func(stage.Scene)) {
	var covered *Run // a friend's marathon can be dropped on one that is paused
	for scene := range s.Scenes() {
		if r, ok := scene.(*Run); ok && r.itinerary.ID == it.ID && !r.over {
			covered = r
			r.keep(s)
		}
	}
	begin := func() {
		if covered != nil {
			covered.over = true
		}
		open(NewRun(s, it, watch, challenger))
	}
	withUnfinished(s, it, func(left *replays.Unfinished, _ error) { // one that cannot go on is no loss
		if left == nil {
			begin()
			return
		}
		confirmStartingOver(s, it, left, begin)
	})
}

// carryOnWith opens the marathon that the player left, at the start of the level that they were on.
func carryOnWith(s *stage.Stage, it replays.Itinerary, watch viewer.Config) {
	withUnfinished(s, it, func(left *replays.Unfinished, err error) {
		if err != nil {
			s.WarnOf("The marathon cannot go on: ", err)
		} else if left != nil {
			s.Push(ResumeRun(s, it, watch, left))
		}
	})
}

// withUnfinished looks in the background, and calls then unless the player has gone elsewhere meanwhile.
func withUnfinished(s *stage.Stage, it replays.Itinerary, then func(*replays.Unfinished, error)) {
	stillThere := s.Bookmark()
	stage.Go(s, func(context.Context) (*replays.Unfinished, error) { return s.Library.UnfinishedMarathon(it) }, func(left *replays.Unfinished, err error) {
		if stillThere() {
			then(left, err)
		}
	})
}

func confirmStartingOver(s *stage.Stage, it replays.Itinerary, left *replays.Unfinished, then func()) {
	menu.Confirm(s, "Start over?", howFar(it, left)+" That marathon will be lost, but the levels that you have finished are saved as runs.", "Give it up", func() {
		note(s, it, nil)
		then()
	})
}

func howFar(it replays.Itinerary, left *replays.Unfinished) string {
	return fmt.Sprintf("You are %v in, on level %d of %d.", left.SoFar().Time(), len(left.Done.Levels)+1, len(it.Stops))
}

// note keeps a marathon to go on with, or with nil forgets it.
func note(s *stage.Stage, it replays.Itinerary, left *replays.Unfinished) {
	s.Write("The marathon so far was not saved: ", s.Library.NoteUnfinished(it.ID, left))
}

// ResumeRun goes on with a marathon, under the assists that it began with.
func ResumeRun(s *stage.Stage, it replays.Itinerary, watch viewer.Config, left *replays.Unfinished) *Run {
	r := newRun(s, it, watch, records.Marathon{})
	for _, try := range left.SoFar().Runs() {
		_ = r.total.Add(try) // its file was within the limits
		r.tuning, r.slowed = try.Tuning, r.slowed || try.Runners[0].Marks&replays.SlowMotion != 0
	}
	r.done.Levels = slices.Clip(left.Done.Levels)
	r.rivals.load(s, it, r.challenger, r.slowed || r.assistedNow(s))
	r.arrive(s)
	r.givenUp = slices.Clip(left.GivenUp)
	r.Resume(s)
	return r
}

// soFar is the marathon as it would be if the player left now, which gives up the try on screen.
// So leaving is never a saved state within a level. It is nil before the first tick and after the last.
func (r *Run) soFar() *replays.Unfinished {
	if r.over || r.elapsed()+r.try.World().Tick == 0 {
		return nil
	}
	left := &replays.Unfinished{Done: r.done}
	if r.afterwards == nil {
		left.GivenUp = slices.Clip(r.givenUp)
	}
	if r.AtStake() {
		left.GivenUp = append(left.GivenUp, r.try.Replay())
	}
	return left
}

// keep saves the marathon so far.
func (r *Run) keep(s *stage.Stage) {
	if left := r.soFar(); left != nil {
		note(s, r.itinerary, left)
	}
}

// end leaves nothing to go on with.
func (r *Run) end(s *stage.Stage) {
	r.over = true
	note(s, r.itinerary, nil)
}

// Continue closes a marathon that was given up for another, once that one has been left.
func (r *Run) Continue(s *stage.Stage) {
	if r.superseded() && s.Uncover(r) {
		s.Pop()
	}
}

func (r *Run) superseded() bool { return r.over && r.result == nil }
