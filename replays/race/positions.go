package race

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// passTicks is how long a runner must stay ahead of another to take their place.
const passTicks = 15

// Positions is the running order of a round that is being played in one world.
// The zero value is a round in which nobody has a place yet.
type Positions struct {
	// Order is the actors, the leader first.
	Order []domain.Actor

	ahead [domain.MaxRunners][domain.MaxRunners]int // Updates in a row in which one was ahead of the other
}

// Update takes, once a tick, how much of the course is behind each actor, as a [Gauge]
// gives it. Those who have finished come first, by time, and at once. Among the rest
// a pass must last a quarter of a second, so that runners who are level do not flicker.
func (p *Positions) Update(w *domain.World, shares [domain.MaxRunners]float32) {
	for len(p.Order) < len(w.Runners) {
		p.Order = append(p.Order, domain.Actor(len(p.Order)))
	}
	for _, a := range p.Order {
		for _, b := range p.Order {
			if p.ahead[a][b]++; shares[a] <= shares[b] {
				p.ahead[a][b] = 0
			}
		}
	}
	for i := len(p.Order) - 1; i > 0; i-- {
		if a, b := p.Order[i], p.Order[i-1]; p.ahead[a][b] >= passTicks {
			p.Order[i], p.Order[i-1] = b, a
		}
	}
	time := func(a domain.Actor) domain.Tick { return cmp.Or(w.Runners[a].FinishedAt, domain.MaxTicks+1) }
	slices.SortStableFunc(p.Order, func(a, b domain.Actor) int { return cmp.Compare(time(a), time(b)) })
}

// Place counts from 1, and is shared in a dead heat. It is 0 before the first Update.
func (p *Positions) Place(w *domain.World, actor domain.Actor) int {
	at := w.Runners[actor].FinishedAt
	return 1 + slices.IndexFunc(p.Order, func(a domain.Actor) bool { return a == actor || at > 0 && w.Runners[a].FinishedAt == at })
}
