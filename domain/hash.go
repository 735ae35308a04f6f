package domain

// Part is a share of the state that is hashed by itself, so that a traced
// replay can say what diverged as well as when.
type Part uint8

// The parts.
const (
	GeneratorPart Part = iota
	RunnersPart
	EnemiesPart
	ShotsPart
	PiecesPart
	NumParts
)

// String is the part's name in reports.
func (p Part) String() string {
	return [NumParts]string{"generator", "runners", "enemies", "shots", "pieces"}[p]
}

// PartHashes is a hash for each Part. One changes only when its part does.
type PartHashes [NumParts]uint64

// Hash fingerprints all the state. It is defined over a sequence of values and
// not over memory, so it is the same on every machine.
func (s *State) Hash() uint64 { return s.PartHashes().Sum(s.Tick) }

// Sum is the Hash of the state at a tick with these parts.
func (p PartHashes) Sum(tick Tick) uint64 {
	h := scramble(uint64(tick) + 1)
	for part, hash := range p {
		if hash != 0 {
			h = scramble(h + hash + uint64(part))
		}
	}
	return h
}

// PartHashes hashes each part. An empty part hashes to 0.
func (s *State) PartHashes() PartHashes {
	var runners, enemies, shots, pieces digest
	for i := range s.Runners {
		runners = runners.next().runner(&s.Runners[i])
	}
	for i := range s.Enemies {
		enemies = enemies.next().enemy(&s.Enemies[i])
	}
	for _, shot := range s.Shots {
		shots = shots.next().vec(1, shot.At).vec(2, shot.Velocity).pair(3, int32(shot.Caster), int32(shot.End))
	}
	for _, t := range s.Timers {
		pieces = pieces.next().pair(1, int32(t.Piece), int32(t.End))
	}
	pieces = pieces.word(2, uint64(bit(s.Flipped)))
	for i, word := range s.Marks {
		pieces = pieces.word(uint64(3+i), word)
	}
	if len(s.Circuits)+len(s.Drives) > 0 {
		pieces = pieces.wiring(s)
	}
	return PartHashes{
		scramble(uint64(s.Generator)),
		scramble(uint64(runners)), scramble(uint64(enemies)), scramble(uint64(shots)), scramble(uint64(pieces)),
	}
}

// digest hashes a sequence of numbered 64-bit words. A zero word adds nothing,
// so a mechanic that a run does not use leaves its hashes alone. That lets a
// later release add state under new numbers without breaking any replay;
// existing numbers must never change.
type digest uint64

const (
	digestMultiplier = 0xd6e8feb86659fd93
	digestSpacing    = 0xa0761d6478bd642f
)

func (d digest) word(number, value uint64) digest {
	if value == 0 {
		return d
	}
	h := (uint64(d) + number*digestSpacing ^ value) * digestMultiplier
	return digest(h ^ h>>32)
}

// next marks the start of another item in a list.
func (d digest) next() digest { return d.word(0, 1) }

func (d digest) pair(number uint64, low, high int32) digest {
	return d.word(number, uint64(uint32(low))|uint64(uint32(high))<<32)
}

func (d digest) vec(number uint64, v Vec) digest { return d.pair(number, int32(v.X), int32(v.Y)) }

func (d digest) ticks(number uint64, a, b Tick) digest { return d.pair(number, int32(a), int32(b)) }

func (d digest) body(b *Body) digest { return d.vec(1, Vec{b.X, b.Y}).vec(2, Vec{b.VX, b.VY}) }

func (d digest) runner(r *Runner) digest {
	return d.machines(r).body(&r.Body).
		pair(3, halves(int16(r.StickX), int16(r.StickY)), quarters(bit(r.JumpHeld), int8(r.Facing), int8(r.Footing), int8(r.Wall))).
		pair(4, int32(r.Health), quarters(bit(r.RiseForced), int8(r.LockedStick), bit(r.DashSpent), bit(r.Pulled))).
		pair(5, halves(int16(r.Platform), int16(r.Checkpoint)), quarters(int8(r.DashAim.X), int8(r.DashAim.Y), int8(r.SwingAim.X), int8(r.SwingAim.Y))).
		vec(6, r.Lift).
		ticks(7, r.CoyoteEnd, r.JumpBufferEnd).
		pair(8, int32(r.RiseEnd), int32(r.RiseSpeed)).
		ticks(9, r.LockEnd, r.DashBufferEnd).
		ticks(10, r.DashEnd, r.DashCooldownEnd).
		ticks(11, r.SwingEnd, r.SwingCooldownEnd).
		ticks(12, r.FrostCooldownEnd, r.MercyEnd).
		ticks(13, r.HasteEnd, r.BurnEnd).
		ticks(14, r.ChillEnd, r.ShieldEnd).
		word(15, r.Inventory.usable()).
		word(16, r.SavedInventory.usable()).
		pair(17, halves(r.Inventory.Shards, r.SavedInventory.Shards), r.Deaths).
		ticks(18, r.RespawnAt, r.FinishedAt).
		ticks(19, r.SavedHaste, r.SavedShield).
		ticks(20, r.GrazeEnd, r.GraceEnd).
		pair(21, int32(r.LaunchSpeed), int32(r.LaunchEnd)).
		pair(22, quarters(bit(r.RivalBounced), bit(r.Waiting), bit(r.Idle), 0), 0).
		pair(30, int32(r.Momentum), int32(r.Grade)).
		vec(31, r.Rope.Anchor).
		ticks(32, r.Rope.BufferEnd, r.Rope.OnwardEnd).
		pair(33, int32(r.Rope.LastX), 0)
}

// machines is what fixtures leave in a runner.
func (d digest) machines(r *Runner) digest {
	c := &r.Chase
	return d.pair(40, int32(r.Flow), halves(int16(r.Launcher), int16(c.Chaser))).
		pair(41, int32(c.Since), int32(c.Front)).
		word(42, uint64(bit(c.On)))
}

// wiring takes numbers far above those of the marks.
func (d digest) wiring(s *State) digest {
	for i := range s.Circuits {
		c, n := &s.Circuits[i], 1<<16+4*uint64(i)
		d = d.pair(n, quarters(int8(c.Pressed), int8(c.Pulled), int8(c.Unsaved), int8(c.Owed)), int32(bit(c.Flipped))).
			ticks(n+1, c.End, c.Span).
			ticks(n+2, c.SavedTime[0], c.SavedTime[1]).
			ticks(n+3, c.SavedTime[2], c.SavedTime[3])
	}
	for i, drive := range s.Drives {
		n := 1<<17 + 2*uint64(i)
		d = d.ticks(n, drive.Was, drive.Now).ticks(n+1, drive.Saved, 0)
	}
	return d
}

func (d digest) enemy(e *Enemy) digest {
	return d.body(&e.Body).
		pair(3, int32(e.Post), quarters(int8(e.Kind), int8(e.Facing), bit(e.Idle), bit(e.Alert))).
		pair(4, int32(e.Health), int32(e.ActAt)).
		ticks(5, e.StunEnd, e.FrozenEnd).
		vec(6, e.Target).
		ticks(7, e.ThinkAt, 0)
}

// usable packs all of an inventory but its shards into a word.
func (inv *Inventory) usable() uint64 {
	return uint64(uint32(halves(inv.Heals, inv.Hastes))) | uint64(uint32(halves(inv.Bombs, inv.Keys)))<<32
}

func halves(low, high int16) int32 { return int32(uint16(low)) | int32(high)<<16 }

func quarters(a, b, c, d int8) int32 {
	return int32(uint8(a)) | int32(uint8(b))<<8 | int32(uint8(c))<<16 | int32(d)<<24
}

func bit(b bool) int8 {
	if b {
		return 1
	}
	return 0
}
