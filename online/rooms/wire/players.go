package wire

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// IsPerson is the member's own word that they are no bot or script.
func (m *Member) IsPerson() bool { return m.Runner.Driver == replays.Person }

// Plays reports whether a member could run now.
func (m *Member) Plays() bool { return !m.Watching && !m.Away }

// Queue is those who play, in the order in which they get a seat in versus: people before bots, and then by Turn.
func Queue(members []Member) (queue []Member) {
	for _, people := range [...]bool{true, false} {
		from := len(queue)
		for _, m := range members {
			if m.Plays() && m.IsPerson() == people {
				queue = append(queue, m)
			}
		}
		slices.SortStableFunc(queue[from:], func(a, b Member) int { return cmp.Compare(a.Turn, b.Turn) })
	}
	return queue
}

// Seats are who would run a round of versus that began now: the first of the [Queue]. The rest watch.
func Seats(members []Member) (seats []Seat) {
	queue := Queue(members)
	queue = queue[:min(len(queue), domain.MaxRunners)]
	slices.SortStableFunc(queue, func(a, b Member) int { return cmp.Compare(a.ID, b.ID) })
	for _, m := range queue {
		seats = append(seats, Seat{m.ID, m.Runner})
	}
	return seats
}
