package roomstest

import "github.com/ghostline-game/ghostline/domain"

// Walk has the machine hold right in each round of versus, from a tick on.
func (m *Machine) Walk(from domain.Tick) { m.Controller = walker{m, from} }

type walker struct {
	*Machine
	from domain.Tick
}

func (k walker) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if w.Tick >= k.from && w.Runners[k.Actor()].StickX == 0 {
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: k.Actor(), Kind: domain.Move, X: domain.FullTilt})
	}
	return dst
}
