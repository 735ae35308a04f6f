package replays

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Summary is what happened in a run, found by simulating it.
type Summary struct {
	Ticks   domain.Tick // how far it was simulated
	Runners []Progress  // by actor
}

// Progress is what one runner has done.
type Progress struct {
	Time   domain.Tick // at the goal; 0 if they did not reach it
	Splits []Split     // in the order reached
	Deaths []Death
	Shards int        // held at the end
	At     domain.Vec // their centre at the end
}

// Split is the first visit to a checkpoint.
type Split struct {
	Checkpoint domain.PieceID
	Tick       domain.Tick
}

// Death is when and where a runner died.
type Death struct {
	Tick domain.Tick
	At   domain.Vec
}

// SplitAt is the tick at which the runner first reached a checkpoint.
func (p *Progress) SplitAt(checkpoint domain.PieceID) (tick domain.Tick, reached bool) {
	i := slices.IndexFunc(p.Splits, func(s Split) bool { return s.Checkpoint == checkpoint })
	if i < 0 {
		return 0, false
	}
	return p.Splits[i].Tick, true
}

// Summarize verifies a replay and summarises it. With a [*Divergence] it
// returns the summary up to that tick.
func Summarize(r *Replay) (Summary, error) {
	s := Summary{Runners: make([]Progress, len(r.Runners))}
	c := newChecker(r, r.NewWorld(), domain.NewScript(r.Commands))
	c.heard = s.Note
	c.advance(r.Result.Ticks)
	s.Note(c.world, nil)
	return s, c.err()
}

// Note brings a summary that has a Progress for each runner up to a tick. It must be given every tick that has events.
func (s *Summary) Note(w *domain.World, events []domain.Event) {
	s.Ticks = w.Tick
	for i := range s.Runners {
		p, r := &s.Runners[i], &w.Runners[i]
		p.Time, p.Shards, p.At = r.FinishedAt, int(r.Inventory.Shards), r.Box().Centre()
	}
	for _, e := range events {
		switch e.Kind {
		case domain.Split:
			s.Runners[e.Actor].Splits = append(s.Runners[e.Actor].Splits, Split{e.Piece, w.Tick})
		case domain.Died:
			s.Runners[e.Actor].Deaths = append(s.Runners[e.Actor].Deaths, Death{w.Tick, e.At})
		}
	}
}
