package replays

import (
	"fmt"
	"runtime/debug"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// Verify simulates a valid replay from its start. It returns nil if every hash
// and the stated result are what the commands produce, and else a [*Divergence].
func Verify(r *Replay) error { return Walk(r, nil) }

// Walk is Verify that shows each state to visit, from tick 0, with the events
// that led to it. A state that diverges is the last one shown. An error from
// visit ends the walk and is returned.
func Walk(r *Replay, visit func(*domain.World, []domain.Event) error) error {
	c := newChecker(r, r.NewWorld(), domain.NewScript(r.Commands))
	if visit == nil {
		c.advance(r.Result.Ticks)
		return c.err()
	}
	err := visit(c.world, nil)
	for err == nil && c.world.Tick < c.end() {
		if events := c.advance(c.world.Tick + 1); !c.stepping {
			err = visit(c.world, events)
		}
	}
	if err != nil {
		return err
	}
	return c.err()
}

// checker steps a world through ticks that it has not seen before, and compares
// them with the replay.
type checker struct {
	replay     *Replay
	world      *domain.World
	script     *domain.Script
	parts      domain.PartHashes // at the last tick seen, if the replay is traced
	seen       domain.Tick
	stepping   bool // still set after a panic, which leaves the world half way through a Step
	divergence *Divergence
	// heard, if set, is shown each tick that has events.
	heard func(*domain.World, []domain.Event)
}

func newChecker(r *Replay, w *domain.World, script *domain.Script) *checker {
	c := &checker{replay: r, world: w, script: script}
	defer c.catch()
	c.check()
	return c
}

func (c *checker) err() error {
	if c.divergence == nil {
		return nil
	}
	return c.divergence
}

// end is the last tick that can be played, as far as is known.
func (c *checker) end() domain.Tick {
	if c.divergence != nil {
		return c.seen
	}
	return c.replay.Result.Ticks
}

// advance steps from the last tick seen to a later one, or to a divergence. It
// returns the events of the last Step.
func (c *checker) advance(to domain.Tick) (events []domain.Event) {
	defer c.catch()
	w := c.world
	for w.Tick < to && c.divergence == nil {
		stop := w.Tick + 1
		if !c.replay.Traced() {
			stop = min(to, w.Tick-w.Tick%HashEvery+HashEvery)
		}
		c.stepping = true
		for w.Tick < stop {
			if events = w.Step(c.script.At(w.Tick)); c.heard != nil && len(events) > 0 {
				c.heard(w, events)
			}
		}
		c.stepping = false
		c.check()
		yieldAt(w.Tick)
	}
	return events
}

// yieldAt gives a browser a turn once in each second of play. Every loop over a whole run calls it.
func yieldAt(tick domain.Tick) {
	if tick%HashEvery == 0 {
		pace.Yield()
	}
}

// catch turns a panic in Step into a report, since a bug report exists to
// reproduce one and must not take the rest of a folder down with it.
func (c *checker) catch() {
	if cause := recover(); cause != nil {
		c.seen = c.world.Tick
		c.divergence = &Divergence{Tick: c.seen + 1, Earliest: c.seen + 1, Panic: fmt.Sprint(cause), Stack: string(debug.Stack())}
	}
}

func (c *checker) check() {
	r, tick := c.replay, c.world.Tick
	c.seen = tick
	if r.Traced() {
		c.checkTrace(r.Trace[tick])
	}
	if tick%HashEvery == 0 && tick > 0 && c.divergence == nil {
		if want, got := r.Hashes[tick/HashEvery-1], shortHash(c.world.Hash()); got != want {
			c.diverge(uint64(want), uint64(got), shortHashSize)
		}
	}
	if tick == r.Result.Ticks && c.divergence == nil {
		c.checkResult(r.Result)
	}
}

func (c *checker) checkTrace(want TraceEntry) {
	parts := c.world.PartHashes()
	if got := newTraceEntry(&c.parts, &parts); got != want {
		c.diverge(uint64(want), uint64(got), 8)
		c.divergence.Parts = want.differences(&c.parts, &parts)
	}
	c.parts = parts
}

func (c *checker) checkResult(want Result) {
	w := c.world
	switch got := resultAt(w.Tick, w.Runners, w.Hash()); {
	case got.Hash != want.Hash:
		c.diverge(want.Hash, got.Hash, 8)
	case got.Finished != want.Finished || got.Times != want.Times:
		claim := fmt.Sprintf("the file claims %s, but its commands give %s", want.describe(len(w.Runners)), got.describe(len(w.Runners)))
		c.divergence = &Divergence{Tick: w.Tick, Earliest: w.Tick, Claim: claim}
	case want.Interrupted:
		w.Clone().Advance(c.script)
	}
}

func (r Result) describe(runners int) string {
	return fmt.Sprintf("finished = %t with times %d", r.Finished, r.Times[:runners])
}

// diverge reports two hashes of some bytes each.
func (c *checker) diverge(want, got uint64, size int) {
	d := &Divergence{Tick: c.seen, Earliest: c.seen, Expected: fmt.Sprintf("%0*x", 2*size, want), Actual: fmt.Sprintf("%0*x", 2*size, got)}
	if !c.replay.Traced() && c.seen > 0 {
		d.Earliest = (c.seen-1)/HashEvery*HashEvery + 1
	}
	c.divergence = d
}
