package race

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Rank brings the standings up to date. Those who have finished come first, by
// time, and then the rest by how far they have to go. Entrants who cannot be
// told apart keep their order, so that the list does not flicker.
//
// It does nothing while the race is part of the way through a move.
func (r *Race) Rank() {
	if r.moved > 0 {
		return
	}
	r.Ranked = r.tick
	for _, e := range r.Entrants {
		if e.Status = e.StatusAt(r.tick); e.Status == Finished {
			e.toGo = e.Time - e.Skip() - r.tick
		} else {
			e.toGo = r.chart.timeToGo(e.World(), e.Actor)
		}
	}
	slices.SortStableFunc(r.Standings, func(a, b *Entrant) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(a.toGo, b.toGo))
	})
	leader := r.Leader()
	wake := leader.wakeAt(r.tick + leader.Skip())
	for i, e := range r.Standings {
		e.Place, e.Gap = i+1, NoGap
		switch {
		case e.toGo == uncharted || e.Status > Running:
		case e.Status == Finished || e.toGo == leader.toGo:
			e.Gap = e.toGo - leader.toGo
		default:
			e.Gap = wake.gapTo(e.toGo)
		}
		if i > 0 && e.Status == Finished && e.toGo == r.Standings[i-1].toGo {
			e.Place = r.Standings[i-1].Place
		}
	}
}

// NoGap is the Gap of an entrant who is out of the race, or cannot be placed.
const NoGap = -1

// Leader is the first of the standings.
func (r *Race) Leader() *Entrant { return r.Standings[0] }

// RivalSplit is the best time at a checkpoint of anyone but e, or 0 if there is none.
func (r *Race) RivalSplit(e *Entrant, checkpoint domain.PieceID) (best domain.Tick) {
	for _, rival := range r.Entrants {
		tick, reached := rival.SplitAt(checkpoint)
		if tick += e.Skip() - rival.Skip(); reached && rival != e && (best == 0 || tick < best) {
			best = tick
		}
	}
	return best
}
