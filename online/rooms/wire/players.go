package wire

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// IsPerson is the member's own word that they are no bot or script.
func (m *Member) IsPerson() bool { return m.Runner.Driver == replays.Person }

// Plays reports whether a member could run now.
func (m *Member) Plays() bool { return !m.Watching && !m.Away }

// Seats are who would run a round of versus that began now: the first who play, people before bots. The rest watch.
func Seats(members []Member) (seats []Seat) {
	for _, people := range [...]bool{true, false} {
		for _, m := range members {
			if m.Plays() && m.IsPerson() == people && len(seats) < domain.MaxRunners {
				seats = append(seats, Seat{m.ID, m.Runner})
			}
		}
	}
	slices.SortFunc(seats, func(a, b Seat) int { return int(a.Member - b.Member) })
	return seats
}
