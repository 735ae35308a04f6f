package domain

import "slices"

// Hitboxes of enemies.
const (
	EnemyWidth  = 14 * Pixel
	EnemyHeight = 14 * Pixel
	FlyerHeight = 12 * Pixel
	WispHeight  = TileSize // so a level bolt from one wisp meets another that is two rows higher
)

// Enemy is the state of a walker, flyer, turret or wisp that is awake.
type Enemy struct {
	Body
	Post      PieceID // where it started, which is also its identity
	Kind      Tile    // Walker, Flyer, Turret or Wisp
	Facing    Direction
	Idle      bool // out of every runner's range, so it does not act
	Alert     bool // a flyer is chasing, or a turret is aiming
	Health    Health
	StunEnd   Tick // after a hit: it cannot act, harm or be swung at again
	FrozenEnd Tick // after frost: it is a harmless step
	ActAt     Tick // when a turret fires, or may aim again
	ThinkAt   Tick // until then it only coasts at VX, which is what makes enemies cheap
	Target    Vec  // the velocity of the shot that a turret is aiming
}

func enemySize(kind Tile) Size {
	switch kind {
	case Flyer:
		return Size{EnemyWidth, FlyerHeight}
	case Wisp:
		return Size{EnemyWidth, WispHeight}
	}
	return Size{EnemyWidth, EnemyHeight}
}

// Box is the enemy's hitbox.
func (e *Enemy) Box() Box { return boxAt(e.X, e.Y, enemySize(e.Kind)) }

// mayOverlap rules out nearly every box with one test, and most of the rest with a second.
func (e *Enemy) mayOverlap(b Box) bool {
	return uint32(e.X+EnemyWidth-b.Left) < uint32(EnemyWidth+b.Right-b.Left) &&
		uint32(e.Y+WispHeight-b.Top) < uint32(WispHeight+b.Bottom-b.Top)
}

// postOf is the top left of an enemy at its post.
func postOf(p Piece) Vec {
	at := p.Cell.standing(enemySize(p.Tile))
	if p.Tile == Flyer {
		at.Y -= (TileSize - FlyerHeight) / 2
	}
	return at
}

// EnemyAtPost is the enemy that wakes from a post, which is how a sleeping one looks.
func (w *World) EnemyAtPost(id PieceID) Enemy {
	piece := w.course.pieces[id]
	at := postOf(piece)
	e := Enemy{Body: Body{X: at.X, Y: at.Y}, Post: id, Kind: piece.Tile, Facing: -1}
	switch piece.Tile {
	case Walker:
		e.Health = w.tuning.WalkerHealth
	case Flyer:
		e.Health = w.tuning.FlyerHealth
	case Turret:
		e.Health = w.tuning.TurretHealth
	}
	return e
}

func (w *World) stepEnemies() {
	if (w.Tick+1)%wakeEvery == 0 {
		w.restEnemies()
		w.wakeEnemies()
	}
	enemies, now := w.Enemies, w.Tick
	for i := len(enemies) - 1; i >= 0; i-- { // backwards, so that one may be removed
		if e := &enemies[i]; now < e.ThinkAt {
			e.X += e.VX
		} else {
			w.think(i)
		}
	}
}

// think is a tick in which enemy i decides what to do.
func (w *World) think(i int) {
	switch e := &w.Enemies[i]; {
	case e.Idle || w.Tick < e.FrozenEnd:
	case e.Kind == Walker:
		if !w.walk(e) {
			w.defeat(Nobody, i)
		}
	case e.Kind == Flyer:
		w.fly(e)
	case e.Kind == Wisp:
		e.ThinkAt = MaxTicks // it never leaves its post
	default:
		w.guard(e)
	}
}

// lookEvery is the ticks between a waiting enemy's looks for a runner.
const lookEvery = 8

func (w *World) nextLook() Tick { return w.Tick&^(lookEvery-1) + lookEvery }

// enemyGrace shrinks the runner against an enemy, so that a near miss is a miss.
const enemyGrace = Pixel

// touchEnemies is a loop with no calls until an enemy is near, which is twice as quick.
func (w *World) touchEnemies(a Actor, r *Runner) {
	enemies, box := w.Enemies, r.Box().Grown(-enemyGrace)
	for i := range enemies {
		if enemies[i].mayOverlap(box) {
			w.meetEnemies(a, r, enemies[i:])
			return
		}
	}
}

func (w *World) meetEnemies(a Actor, r *Runner, enemies []Enemy) {
	box := r.Box().Grown(-enemyGrace)
	for i := range enemies {
		e := &enemies[i]
		if e.mayOverlap(box) && e.Box().Overlaps(box) && w.Tick >= max(e.StunEnd, e.FrozenEnd) && w.hittable(r) {
			w.hit(a, r, w.tuning.TouchDamage, e.Box())
		}
	}
}

// strike damages enemy i for an actor, and may remove it from State.Enemies.
// It must not be a wisp, which nothing harms.
func (w *World) strike(a Actor, i int, kind EventKind, damage Health) {
	e := &w.Enemies[i]
	e.Health -= damage
	e.ThinkAt = 0
	w.emitEnemy(kind, a, e, int32(damage))
	if e.Health <= 0 {
		w.defeat(a, i)
		return
	}
	// The stun outlasts the swing, which therefore counts once.
	e.StunEnd, e.Alert = w.Tick+max(w.tuning.SwingCooldown-1, w.tuning.SwingTicks), false
	if e.Kind != Turret && w.Tick >= e.FrozenEnd {
		e.VX = w.Runners[a].away(e.Box()).times(w.tuning.KnockbackSpeed)
	}
}

// defeat removes enemy i. Flyers serve as steps, so they come back.
func (w *World) defeat(a Actor, i int) {
	e := &w.Enemies[i]
	w.emitEnemy(Defeated, a, e, 0)
	switch {
	case e.Kind == Flyer:
		w.removeForAWhile(e.Post)
	case a == Nobody:
		w.gone().add(e.Post)
	default:
		w.removePiece(e.Post, a)
	}
	w.dismiss(i)
}

func (w *World) dismiss(i int) {
	w.awake().remove(w.Enemies[i].Post)
	w.Enemies = slices.Delete(w.Enemies, i, i+1)
}

func (w *World) emitEnemy(kind EventKind, a Actor, e *Enemy, amount int32) {
	w.emit(Event{Kind: kind, Actor: a, Piece: e.Post, At: e.Box().Centre(), Amount: amount})
}

// nearestRunner is the way from a point to the centre of the nearest active
// runner, if one is within reach.
func (w *World) nearestRunner(from Vec, reach Fixed) (way Vec, found bool) {
	nearest := int64(reach) * int64(reach)
	for i := range w.Runners {
		r := &w.Runners[i]
		to := Vec{r.X + RunnerWidth/2 - from.X, r.Y + RunnerHeight/2 - from.Y}
		if to.squared() < nearest && r.Active() {
			way, found, nearest = to, true, to.squared()
		}
	}
	return way, found
}
