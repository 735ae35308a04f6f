package domain

// sawGrace shrinks the runner against a saw, so that a near miss is a miss.
const sawGrace = 2 * Pixel

// touch applies everything that the runner overlaps at the end of the tick.
func (w *World) touch(a Actor, r *Runner) {
	near := w.grid.near(r.X, r.Y)
	if near&(nearTouch|nearFlag) != 0 {
		if near&nearFlag != 0 && w.tuning.TouchFlags != 0 {
			w.touchFlags(a, r)
		}
		w.touchTiles(a, r)
	}
	if near&nearSaw != 0 && w.Tick >= r.GraceEnd && w.vulnerable(r) && w.touchesSaw(r, r.Box().Grown(-sawGrace)) {
		w.kill(a, r)
	}
	if len(w.Enemies) > 0 {
		w.touchEnemies(a, r)
	}
	if w.Tick < r.BurnEnd {
		w.burn(a, r)
	}
}

// touchTiles lets spikes act last, so that a runner who reaches the goal, a
// spring or a shield on the same tick is safe.
func (w *World) touchTiles(a Actor, r *Runner) {
	box, impaled := r.Box(), false
	first, last := w.course.span(box)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			cell := Cell{col, row}
			t := w.grid.traitsAt(cell)
			if t&touchable == 0 {
				continue
			}
			switch tile := w.course.level.At(cell); {
			case !box.Overlaps(tile.Hitbox(cell)) || !r.Active():
			case t&spiked != 0:
				impaled = impaled || !r.movesAlong(tile)
			default:
				w.touchTile(a, r, tile, cell)
			}
		}
	}
	if impaled && w.vulnerable(r) {
		w.kill(a, r)
	}
}

func (w *World) touchTile(a Actor, r *Runner, tile Tile, cell Cell) {
	id := w.course.PieceAt(cell)
	switch tile {
	case Goal:
		r.FinishedAt = w.Tick + 1
		r.SwingEnd = 0
		r.dropRope()
		w.emitRunner(Finished, a, 0)
	case Checkpoint:
		w.reachCheckpoint(a, r, id)
	case Spring:
		if r.VY >= 0 {
			w.launch(r, w.tuning.SpringSpeed, w.tuning.SpringTicks)
			w.emit(Event{Kind: Sprung, Actor: a, At: cell.Box().Centre()})
		}
	case Refill:
		w.takeRefill(a, r, id)
	case Fire:
		w.ignite(a, r)
	default:
		w.pickUp(a, r, tile, id)
	}
}

// Hitbox is the part of a cell in which a tile acts on a runner. Hazards are
// smaller than they look and rewards are not.
func (t Tile) Hitbox(cell Cell) Box {
	const depth, inset = 6 * Pixel, 2 * Pixel
	b := cell.Box()
	switch t {
	case SpikeUp:
		return Box{b.Left + inset, b.Bottom - depth, b.Right - inset, b.Bottom}
	case SpikeDown:
		return Box{b.Left + inset, b.Top, b.Right - inset, b.Top + depth}
	case SpikeLeft:
		return Box{b.Right - depth, b.Top + inset, b.Right, b.Bottom - inset}
	case SpikeRight:
		return Box{b.Left, b.Top + inset, b.Left + depth, b.Bottom - inset}
	case Spring:
		return Box{b.Left, b.Bottom - depth, b.Right, b.Bottom}
	case Fire:
		return Box{b.Left + inset, b.Top + depth, b.Right - inset, b.Bottom}
	}
	return b
}

// movesAlong reports whether the runner moves the way that spikes point, and so
// only brushes their backs.
func (r *Runner) movesAlong(spikes Tile) bool {
	return spikes == SpikeUp && r.VY < 0 || spikes == SpikeDown && r.VY > 0 ||
		spikes == SpikeLeft && r.VX < 0 || spikes == SpikeRight && r.VX > 0
}
