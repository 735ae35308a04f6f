package domain

// Inventory is what a runner holds. Heals, hastes and bombs stack up to
// Tuning.StackSize; keys and shards have no cap, so a level never runs short.
type Inventory struct{ Heals, Hastes, Bombs, Keys, Shards int16 }

// Count is how many of an item are held: Heal, Haste or Bomb.
func (inv Inventory) Count(item Arg) int {
	if stack := inv.stack(item); stack != nil {
		return int(*stack)
	}
	return 0
}

func (inv *Inventory) stack(item Arg) *int16 {
	switch item {
	case Heal:
		return &inv.Heals
	case Haste:
		return &inv.Hastes
	case Bomb:
		return &inv.Bombs
	}
	return nil
}

// pickUp takes the runner's own copy of a pickup, so no rival can take it
// first. An item whose stack is full stays where it is.
func (w *World) pickUp(a Actor, r *Runner, tile Tile, id PieceID) {
	if w.taken(a).has(id) {
		return
	}
	kind, amount := PickedUp, int32(0)
	switch tile {
	case Key:
		r.Inventory.Keys++
	case Shard:
		r.Inventory.Shards++
		kind, amount = ShardTaken, int32(r.Inventory.Shards)
	case Shield:
		w.shield(r)
		kind = Shielded
	default:
		stack := r.Inventory.stack(tile.Item())
		if int32(*stack) >= w.tuning.StackSize {
			return
		}
		*stack++
	}
	w.taken(a).add(id)
	w.unsaved(a).add(id)
	w.emitPiece(kind, a, id, amount)
}

// Item is the item that a tile gives, or NoArg.
func (t Tile) Item() Arg {
	switch t {
	case HealItem:
		return Heal
	case HasteItem:
		return Haste
	case BombItem:
		return Bomb
	}
	return NoArg
}

// useItem refuses an item that the runner lacks, and a heal that would do nothing.
func (w *World) useItem(a Actor, r *Runner, item Arg) {
	if r.Inventory.Count(item) == 0 || item == Heal && r.Health == w.tuning.MaxHealth && w.Tick >= r.BurnEnd {
		w.emitRunner(Refused, a, 0)
		return
	}
	*r.Inventory.stack(item)--
	switch item {
	case Heal:
		gain := min(w.tuning.HealAmount, w.tuning.MaxHealth-r.Health)
		r.Health, r.BurnEnd = r.Health+gain, 0
		w.emitRunner(Healed, a, int32(gain))
	case Haste:
		w.hasten(a, r)
	case Bomb:
		w.explode(a, r)
	}
}

// explode sets a bomb off at once around its user, and throws them upward and
// along the stick, unharmed.
func (w *World) explode(a Actor, r *Runner) {
	t := &w.tuning
	blast := zone{bounds: boxAround(r.Box().Centre(), t.BombRadius), round: true}
	w.emitRunner(Exploded, a, 0)
	w.breakBlocks(a, blast)
	w.cutShots(blast)
	w.shoveRivals(a, blast)
	for i := len(w.Enemies) - 1; i >= 0; i-- {
		if e := &w.Enemies[i]; e.Kind != Wisp && blast.meets(e.Box()) {
			w.strike(a, i, Struck, t.BombDamage)
		}
	}
	w.launch(r, t.BombLift, t.BombTicks)
	if side := r.Aim().X; r.StickX != 0 && side != 0 {
		r.VX = side.times(max(t.BombThrust, side.times(r.VX)))
	}
}
