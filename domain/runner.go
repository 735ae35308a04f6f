package domain

// The runner's hitbox.
const (
	RunnerWidth  = 12 * Pixel
	RunnerHeight = 22 * Pixel
)

func runnerSize() Size { return Size{RunnerWidth, RunnerHeight} }

// Footing is what a runner stands on.
type Footing uint8

// The footings.
const (
	InAir Footing = iota
	OnGround
	OnIce
	OnPlatform
)

// Aim is one of 8 directions.
type Aim struct{ X, Y Direction }

// Runner is the state of one actor.
type Runner struct {
	Body
	StickX, StickY Axis // the held Move
	JumpHeld       bool
	Facing         Direction
	Footing        Footing
	Wall           Direction // the side on which the runner is pushing against a wall
	Platform       uint16    // which platform, while OnPlatform
	Lift           Vec       // speed that a platform lends to a jump
	Grade          Grade     // of the slope underfoot
	Momentum       Fixed     // the part of VX that a slope or rope gave, which fades slowly
	Rope           Rope

	CoyoteEnd     Tick
	JumpBufferEnd Tick
	RiseEnd       Tick  // until then, a jump or launch keeps RiseSpeed
	RiseSpeed     Fixed // upward
	RiseForced    bool  // a launch, which rises without the button
	LockedStick   Direction
	LockEnd       Tick // until then, LockedStick steers
	GrazeEnd      Tick // until then, rising along a wall costs no speed

	// The launch under way, as it would go on if nothing else happened.
	LaunchSpeed  Fixed // upward; 0 if there is none
	LaunchEnd    Tick  // from then on, gravity slows it
	RivalBounced bool  // has bounced off a rival since the last landing

	DashSpent       bool
	DashAim         Aim
	DashBufferEnd   Tick
	DashEnd         Tick
	DashCooldownEnd Tick

	SwingAim         Aim
	SwingEnd         Tick
	SwingCooldownEnd Tick
	FrostCooldownEnd Tick

	Health   Health
	MercyEnd Tick // invulnerable after a hit

	HasteEnd, BurnEnd, ChillEnd, ShieldEnd Tick

	Inventory               Inventory
	SavedInventory          Inventory // as it was at the checkpoint
	SavedHaste, SavedShield Tick      // the time that was left of each there
	Checkpoint              PieceID   // NoPiece for the start
	Pulled                  bool      // has pulled levers an odd number of times since then

	Waiting  bool // has respawned, and stays still and untouchable until the player acts
	Idle     bool // the player has pressed nothing since the last respawn
	GraceEnd Tick // until then, saws and platforms cannot kill

	Flow     Fixed  // the speed of the conveyor underfoot and of a level wind
	Launcher uint16 // which one has fired and is still touched, or 0
	Chase    Chase

	Deaths     int32
	RespawnAt  Tick // 0 while alive
	FinishedAt Tick // the runner's time; 0 until the goal
}

// Box is the runner's hitbox.
func (r *Runner) Box() Box { return Box{r.X, r.Y, r.X + RunnerWidth, r.Y + RunnerHeight} }

// Feet is the middle of the hitbox's lower edge.
func (r *Runner) Feet() Vec { return Vec{r.X + RunnerWidth/2, r.Y + RunnerHeight} }

// Dead reports whether the runner is waiting to respawn.
func (r *Runner) Dead() bool { return r.RespawnAt != 0 }

// Active reports whether the runner is alive and has not finished.
func (r *Runner) Active() bool { return r.RespawnAt|r.FinishedAt == 0 }

// Grounded reports whether the runner stands on anything.
func (r *Runner) Grounded() bool { return r.Footing != InAir }

// Aim rounds the held Move to 8 directions. A centred stick aims ahead.
func (r *Runner) Aim() Aim {
	const tan22 = 414 // tan(22.5 degrees) in thousandths
	x, y := Fixed(r.StickX), Fixed(r.StickY)
	aim := Aim{directionOf(x), directionOf(y)}
	switch {
	case x == 0 && y == 0:
		aim.X = r.Facing
	case abs(x)*1000 < abs(y)*tan22:
		aim.X = 0
	case abs(y)*1000 < abs(x)*tan22:
		aim.Y = 0
	}
	return aim
}

// velocity is a speed along the aim; a diagonal is no faster than a straight line.
func (a Aim) velocity(speed Fixed) Vec {
	if a.X != 0 && a.Y != 0 {
		speed = speed * 181 / 256
	}
	return Vec{a.X.times(speed), a.Y.times(speed)}
}
