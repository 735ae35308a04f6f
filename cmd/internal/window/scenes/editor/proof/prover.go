// Package proof tells, as a level is edited, whether it can be finished, where it
// traps a runner, and how hard it is.
//
// After each change the last finishing run is played again. If it fails, bots
// search in the background. An Answer is always about the level as it is now:
// a change cancels the work on the version before.
package proof

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
)

const (
	// restTicks is the pause in editing after which the bots start.
	restTicks = 10
	// remembered is how many answers are kept, so that undo is answered at once.
	remembered = 8
	// A retry this small takes a sliver of a frame. It is done on the spot, so
	// that the route does not flicker while the brush moves.
	smallTiles = 1 << 15
	smallTicks = 2 * 60 * domain.TicksPerSecond
)

// Prover keeps the Answer for one level. The zero value is ready for Examine.
type Prover struct {
	answer      Answer
	id          domain.LevelID
	earlier     []version
	yours, last *Finish
	rested      int
	cancel      func() // of the job that is running, or nil
}

type version struct {
	id     domain.LevelID
	answer Answer
}

// Answer is what is known so far. It is valid until the next call to the Prover or Step.
func (p *Prover) Answer() *Answer { return &p.answer }

// Examine takes a new version of the level, and keeps no reference to it. A
// change that cannot affect play leaves the answer and the search as they are.
func (p *Prover) Examine(s *stage.Stage, level *domain.Level) {
	id := level.ID()
	if id == p.id {
		return
	}
	p.Stop()
	p.remember()
	p.id, p.rested = id, 0
	if i := slices.IndexFunc(p.earlier, func(v version) bool { return v.id == id }); i >= 0 {
		p.accept(p.earlier[i].answer)
		p.earlier = slices.Delete(p.earlier, i, i+1)
		return
	}
	level, yours, last := level.Clone(), p.yours, p.last
	p.answer = Answer{next: func(context.Context, Answer) Answer { return retry(level, yours, last) }}
	if len(level.Tiles) <= smallTiles && short(yours) && short(last) {
		p.accept(retry(level, yours, last))
	} else {
		p.start(s)
	}
}

func short(run *Finish) bool { return run == nil || run.Time <= smallTicks }

func (p *Prover) remember() {
	// Only what a bot has had time for is worth more than a retry.
	if p.rested > restTicks {
		p.earlier = append(p.earlier, version{p.id, p.answer})
		p.earlier = slices.Delete(p.earlier, 0, max(len(p.earlier)-remembered, 0))
	}
}

// Update starts the next search once the level has been left alone for a moment.
func (p *Prover) Update(s *stage.Stage) {
	if p.rested++; p.rested > restTicks && p.cancel == nil && p.answer.Busy() {
		p.start(s)
	}
}

func (p *Prover) start(s *stage.Stage) {
	a := p.answer
	p.cancel = stage.Search(s, func(ctx context.Context) (Answer, error) { return a.next(ctx, a), ctx.Err() }, func(better Answer, _ error) {
		p.cancel = nil
		p.accept(better)
	})
}

func (p *Prover) accept(a Answer) {
	if p.answer = a; a.Finish != nil {
		p.last = a.Finish
	}
}

// Stop cancels the search. The next Update starts it again.
func (p *Prover) Stop() {
	stage.Cancel(p.cancel)
	p.cancel = nil
}

// Witness offers the maker's own commands for the level last examined. They
// count if they finish it with the standard Tuning.
func (p *Prover) Witness(course *domain.Course, commands []domain.Command, ticks domain.Tick) {
	run, _ := attempt(course, You, commands, ticks)
	if run == nil || course.Level().ID() != p.id {
		return
	}
	p.Stop()
	p.yours = run
	a := Answer{course: course}.finishable(run)
	if old := &p.answer; old.Verdict == Finishable {
		a.Problems, a.Rating, a.Medals, a.Estimate, a.next = old.Problems, old.Rating, old.Medals, old.Estimate, old.next
	}
	p.accept(a)
}
