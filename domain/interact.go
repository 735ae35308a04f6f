package domain

// Prompt is something within a runner's reach that Interact acts on.
type Prompt struct {
	Tile   Tile // Door or Lever
	Cell   Cell
	Locked bool // a door, and the runner has no key
}

// Prompt finds what Interact would act on: the nearest lever or closed door in
// reach, with a locked door only as a last resort.
func (w *World) Prompt(a Actor) (best Prompt, found bool) {
	r := &w.Runners[a]
	if !r.Active() {
		return best, false
	}
	centre := r.Box().Centre()
	first, last := w.course.span(r.Box().grown(w.tuning.InteractReach, 0))
	var nearest int64
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			p := Prompt{Cell: Cell{col, row}}
			p.Tile = w.course.level.At(p.Cell)
			if p.Tile != Lever && (p.Tile != Door || w.gone().has(w.course.PieceAt(p.Cell))) {
				continue
			}
			p.Locked = p.Tile == Door && r.Inventory.Keys == 0
			distance := p.Cell.Box().Centre().Sub(centre).squared()
			if !found || best.Locked && !p.Locked || best.Locked == p.Locked && distance < nearest {
				best, found, nearest = p, true, distance
			}
		}
	}
	return best, found
}

func (w *World) interact(a Actor, r *Runner) {
	switch p, found := w.Prompt(a); {
	case (!found || p.Locked) && w.reachForAnchor(a, r):
	case !found:
	case p.Locked:
		w.emitRunner(Refused, a, 0)
	case p.Tile == Door:
		id := w.course.PieceAt(p.Cell)
		r.Inventory.Keys--
		w.removePiece(id, a)
		w.emitPiece(DoorOpened, a, id, 0)
	default:
		w.pullLever(a, r, p.Cell)
	}
}
