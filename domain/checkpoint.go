package domain

// reachCheckpoint takes a split the first time, and saves the runner's progress.
func (w *World) reachCheckpoint(a Actor, r *Runner, id PieceID) {
	if !w.taken(a).has(id) {
		w.taken(a).add(id)
		w.emitPiece(Split, a, id, 0)
	}
	switch {
	case r.Checkpoint != id && w.returnsTo(id):
		r.Checkpoint, r.SavedInventory, r.SavedHaste, r.SavedShield = id, Inventory{}, 0, 0
		w.save(a, r)
		w.saveWiring(a, false)
	case r.Checkpoint == id && w.tuning.ResaveCheckpoint != 0 && (r.Pulled || !w.unsaved(a).empty() || w.wiringUnsaved(a)):
		w.save(a, r)
		w.saveWiring(a, true)
	}
}

// save makes the runner's doings survive a death. It takes away no item or
// effect that is saved already, since the way on may need what they have wasted.
func (w *World) save(a Actor, r *Runner) {
	saved, held := &r.SavedInventory, &r.Inventory
	*saved = Inventory{max(saved.Heals, held.Heals), max(saved.Hastes, held.Hastes), max(saved.Bombs, held.Bombs), held.Keys, held.Shards}
	r.SavedHaste, r.SavedShield = max(r.SavedHaste, w.Left(r.HasteEnd)), max(r.SavedShield, w.Left(r.ShieldEnd))
	r.Pulled = false
	clear(w.unsaved(a))
}

// floorKind is what a runner who returns to a checkpoint would drop onto.
type floorKind uint8

const (
	noFloor    floorKind = iota // a pit or a hazard, or there is no room
	looseFloor                  // a block, door or gate, with one of those beneath
	firmFloor
)

func (f floorKind) bears(t *Tuning) bool {
	return f == firmFloor || f == looseFloor && t.LooseFloors != 0
}

func (w *World) returnsTo(id PieceID) bool { return w.course.floors[id].bears(&w.tuning) }

// ReturnsTo reports whether a death returns to the checkpoint whose lowest tile
// is given. One that hangs over a pit or a hazard only takes a split, since
// there might be no way on from it.
func (l *Level) ReturnsTo(foot Cell, tiles *TileTable, t *Tuning) bool {
	return l.floorUnder(foot, tiles).bears(t)
}

func (l *Level) floorUnder(cell Cell, tiles *TileTable) floorKind {
	floor := noFloor
	if tiles[l.At(Cell{cell.Col, cell.Row - 1})]&(solid|sloped|shifting|spiked) != 0 {
		return floor
	}
	for ; cell.Row < l.Height && !tiles.Harmful(l.At(cell)); cell.Row++ {
		switch t := tiles[l.At(cell)]; {
		case t&(solid|sloped|oneWay|crumbly) != 0:
			return firmFloor
		case t&shifting != 0 && l.At(cell) != GateOpen:
			floor = looseFloor
		}
	}
	return floor
}
