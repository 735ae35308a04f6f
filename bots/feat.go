package bots

import "github.com/ghostline-game/ghostline/domain"

// Feats is a set of the things that a runner can do beyond running.
type Feats uint16

// The feats.
const (
	Dash Feats = 1 << iota
	Jump       // from the ground, and not out of a dash
	DashJump
	WallJump
	Spring
	Bounce // off an enemy or a rival
	Refill
	Sword // a swing that hits an enemy
	Frost // a bolt that hits one
	Bomb
	Haste
	Shield
	Burn
	Launch
	Ramp // being thrown by one
	Rope
)

// FeatsOf is what the events of one Step report of a runner. dashing is whether
// they were in a dash just before it. A dash that begins on the tick of a jump makes a dash jump too.
func FeatsOf(events []domain.Event, a domain.Actor, dashing bool) (done Feats) {
	for i := range events {
		if e := &events[i]; e.Actor == a {
			done |= feats[e.Kind]
		}
	}
	if done&Jump != 0 && (dashing || done&Dash != 0) {
		return done&^Jump | DashJump
	}
	return done
}

var feats = [domain.NumEventKinds]Feats{
	domain.Jumped: Jump, domain.Dashed: Dash, domain.WallJumped: WallJump, domain.Sprung: Spring, domain.Bounced: Bounce, domain.Refilled: Refill,
	domain.Struck: Sword, domain.CriticalStruck: Sword, domain.Chilled: Frost, domain.Exploded: Bomb, domain.Hasted: Haste,
	domain.Shielded: Shield, domain.Ignited: Burn, domain.Launched: Launch, domain.TookOff: Ramp, domain.RopeCaught: Rope,
}
