package domain

import "slices"

// EventKind is what happened.
type EventKind uint8

// The kinds of Event. Each comment gives the fields that matter beyond Actor
// and At, which is the runner's centre unless it says otherwise.
const (
	Jumped         EventKind = iota // At: the feet
	WallJumped                      // At: the feet
	Landed                          // At: the feet; Amount: the falling speed, as a Fixed
	Dashed                          //
	Sprung                          // At: the spring
	Bounced                         // At: the feet
	Refilled                        // Piece, At: the refill
	Swung                           //
	Struck                          // Piece, At: the enemy; Amount: damage
	CriticalStruck                  // as Struck
	Defeated                        // Piece, At: the enemy
	Hurt                            // Amount: damage
	Shoved                          // Actor: the rival who was knocked back
	Died                            //
	Respawned                       //
	Split                           // Piece, At: a checkpoint reached for the first time
	Finished                        //
	PickedUp                        // Piece, At: a key or an item
	ShardTaken                      // Piece, At: the shard; Amount: shards now held
	Healed                          // Amount: health gained
	Hasted                          //
	Exploded                        //
	Shielded                        // Piece, At: the pickup
	Ignited                         //
	Chilled                         // Piece, At: the enemy; or NoPiece, and Actor is the chilled rival
	FrostCast                       //
	ShotEnded                       // At: the shot; Actor: a frost bolt's caster, or Nobody
	TurretAimed                     // Piece, At: the turret; Actor: Nobody
	TurretFired                     // as TurretAimed
	DoorOpened                      // Piece, At: the door's lowest tile
	LeverPulled                     // At: the lever; Amount: its Wire
	Refused                         // an item that is lacking or useless, or a door without a key
	BlockBroken                     // Piece, At: the block
	CrumbleShook                    // Piece, At: the block
	CrumbleFell                     // Piece, At: the block; Actor: Nobody
	PieceReturned                   // Piece, At: the block, refill or flyer; Actor: Nobody
	Launched                        // At: the launcher; Amount: its Heading
	PlatePressed                    // At: the plate; Amount: its Wire
	TimerBeat                       // Amount: the ticks that a wire's timer has left; Actor: Nobody; At: no one place
	TimerEnded                      // Amount: the Wire; otherwise as TimerBeat
	ChaseBegan                      //
	ChaseEnded                      // the runner has got away
	TookOff                         // At: the feet, leaving a ramp; Amount: the upward speed, as a Fixed
	Swooped                         // At: the feet, where a fall became speed downhill; Amount: that speed
	RopeCaught                      // At: the anchor
	RopeReleased                    // At: the anchor, let go with a jump; Amount: the runner's speed
	NumEventKinds
)

// Nobody is the Actor of what no runner did.
const Nobody Actor = 255

// Event is Step's report of something that happened on the way to the world's
// new tick. Sound, particles and splits hang on events; play never does.
type Event struct {
	Kind   EventKind
	Actor  Actor
	Piece  PieceID
	At     Vec
	Amount int32
}

// tied reports whether, under Tuning.FairTies, a rival has already caused an
// event during this Step.
func (w *World) tied(kind EventKind, a Actor, id PieceID) bool {
	return w.tuning.FairTies != 0 &&
		slices.ContainsFunc(w.events, func(e Event) bool { return e.Kind == kind && e.Piece == id && e.Actor != a })
}

func (w *World) emit(e Event) { w.events = append(w.events, e) }

// emitRunner reports something that happened to a runner.
func (w *World) emitRunner(kind EventKind, a Actor, amount int32) {
	w.emit(Event{Kind: kind, Actor: a, At: w.Runners[a].Box().Centre(), Amount: amount})
}

// emitFeet reports something that happened under a runner.
func (w *World) emitFeet(kind EventKind, a Actor, amount int32) {
	w.emit(Event{Kind: kind, Actor: a, At: w.Runners[a].Feet(), Amount: amount})
}

// emitPiece reports something that happened to a piece in its cell.
func (w *World) emitPiece(kind EventKind, a Actor, id PieceID, amount int32) {
	w.emit(Event{Kind: kind, Actor: a, Piece: id, At: w.course.pieces[id].Cell.Box().Centre(), Amount: amount})
}
