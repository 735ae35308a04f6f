package domain

// Tuning is every gameplay number. A replay embeds the Tuning it was played
// with, so retuning the game cannot break it. A value added after a release
// must mean the old behaviour at zero, which is what older files give it.
//
// Speeds are per tick and accelerations per tick squared.
type Tuning struct {
	RunSpeed, RunAccel Fixed
	OverspeedDecay     Fixed   // slowing of a runner who is faster than RunSpeed and holds on
	AirControl         Percent // of both rates, in the air
	IceGrip            Percent // of both rates, on ice

	Gravity, FallSpeed Fixed
	ApexSpeed          Fixed // below it, a held jump halves gravity
	JumpSpeed          Fixed
	JumpTicks          Tick // how long a held jump keeps its speed

	CoyoteTicks, BufferTicks Tick
	GrazeTicks               Tick // how long a rise along a wall keeps its horizontal speed
	CornerNudge              Fixed

	SlideSpeed, WallReach, WallJumpSpeed Fixed
	WallLockTicks                        Tick

	DashSpeed, DashEndSpeed Fixed
	DashTicks, DashCooldown Tick

	SpringSpeed Fixed
	SpringTicks Tick
	BounceSpeed Fixed
	BounceTicks Tick

	SlopePull, SlopeSpeed Fixed // the gain down 45 degrees, and the speed at which it stops
	RampMargin            Fixed // this far above running speed, a crest throws the runner; 0 for never
	MomentumFade          Fixed // slowing of the speed that a slope or rope gave

	RopeReach, RopeLength Fixed // to catch an anchor; what the rope then winds to
	RopeReel              Fixed // how fast it winds
	RopePush, RopeSpeed   Fixed // the gain from the stick, and the speed at which gains stop
	RopeBufferTicks       Tick  // how early Interact may be pressed
	RopeLateTicks         Tick  // and how late
	RopeOnwardTicks       Tick  // after letting go, anchors behind are passed over

	RespawnTicks, CrumbleTicks, ReturnTicks Tick
	InteractReach                           Fixed

	MaxHealth                 Health
	SwingTicks, SwingCooldown Tick
	SwingReach                Fixed
	MinDamage, MaxDamage      Health
	CriticalDamage            Health
	CriticalChance            Percent
	KnockbackSpeed            Fixed
	StunTicks, MercyTicks     Tick // after a hit: no steering; no further hits

	FrostSpeed                Fixed
	FrostTicks, FrostCooldown Tick

	HasteBoost, BurnBoost, ChillSlow    Percent // of RunSpeed
	HasteTicks, BurnTicks, ChillTicks   Tick
	FreezeTicks, ShieldTicks, BurnEvery Tick
	BurnDamage                          Health

	StackSize             int32
	HealAmount            Health
	BombRadius            Fixed
	BombDamage            Health
	BombLift, BombThrust  Fixed
	BombTicks             Tick
	WakeWidth, WakeHeight Fixed // an enemy acts within these distances of a runner

	WalkerHealth, FlyerHealth, TurretHealth Health
	TouchDamage, ShotDamage                 Health
	WalkerSpeed, FlyerSpeed, FlyerAccel     Fixed
	FlyerRange, TurretRange, ShotSpeed      Fixed
	AimTicks, ReloadTicks, ShotTicks        Tick

	// Rules that release 1.0.0 lacked: 1 turns each on.
	KeepLaunch       int32 // no wall jump, upward dash or weaker launch cuts a launch short
	RespawnBuffer    int32 // a press of jump or dash just before a respawn counts
	RespawnWait      int32 // a respawned runner waits, untouchable, for the player
	ResaveCheckpoint int32 // passing the current checkpoint saves what was gained since
	LooseFloors      int32 // a checkpoint on a block, door or shut gate is returned to
	HoldOpen         int32 // a runner inside a gate, door or crumbling mass holds all of it open
	TouchFlags       int32 // the flag above a goal or checkpoint counts as part of it
	OneRivalBounce   int32 // between landings, rivals in the air give one bounce
	FairTies         int32 // runners who reach a lever or refill on one tick both get their way

	GraceTicks Tick // after a respawn's wait, saws and platforms cannot kill

	LauncherTicks     Tick  // how long a launcher holds its line against gravity and the stick
	WindAccel         Fixed // of a wind that blows up or down
	ChaseWarningTicks Tick  // before a chaser moves or kills

	// Assists: 1 turns each on.
	Invincible, EndlessDashes int32
}

// StandardTuning is the Tuning that records are set with.
func StandardTuning() Tuning {
	var t Tuning
	for _, v := range t.Values() {
		*v.Value = v.Standard
	}
	return t
}
