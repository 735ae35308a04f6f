package sound

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// An Event fades between these distances from the listener. The far one lies
// beyond the screen's corners, so whatever can be seen can be heard.
const (
	nearPixels = 160
	farPixels  = 520
)

// widestPan, reached at the screen's edge, leaves some of a sound in both ears.
const (
	widestPan       = 0.7
	widestPanPixels = 320
)

// A landing grows from softestLanding to full force at hardLandingSpeed.
const (
	softestLanding   = 0.4
	hardLandingSpeed = 5 * domain.Pixel
)

// calmBeat is the force of a timer's beat before its last stretch.
const calmBeat = 0.55

// Leaving a ramp or a rope grows likewise, up to fullRushSpeed.
const fullRushSpeed = 9 * domain.Pixel

// eventEffects names each Event's sound in assets/sound/effects.txt.
var eventEffects = [domain.NumEventKinds]string{
	domain.Jumped:         "jumped",
	domain.WallJumped:     "wall-jumped",
	domain.Landed:         "landed",
	domain.Dashed:         "dashed",
	domain.Sprung:         "sprung",
	domain.Bounced:        "bounced",
	domain.Refilled:       "refilled",
	domain.Swung:          "swung",
	domain.Struck:         "struck",
	domain.CriticalStruck: "critical-struck",
	domain.Defeated:       "defeated",
	domain.Hurt:           "hurt",
	domain.Shoved:         "shoved",
	domain.Died:           "died",
	domain.Respawned:      "respawned",
	domain.Split:          "split",
	domain.Finished:       "finished",
	domain.PickedUp:       "picked-up",
	domain.ShardTaken:     "shard-taken",
	domain.Healed:         "healed",
	domain.Hasted:         "hasted",
	domain.Exploded:       "exploded",
	domain.Shielded:       "shielded",
	domain.Ignited:        "ignited",
	domain.Chilled:        "chilled",
	domain.FrostCast:      "frost-cast",
	domain.ShotEnded:      "shot-ended",
	domain.TurretAimed:    "turret-aimed",
	domain.TurretFired:    "turret-fired",
	domain.DoorOpened:     "door-opened",
	domain.LeverPulled:    "lever-pulled",
	domain.Refused:        "refused",
	domain.BlockBroken:    "block-broken",
	domain.CrumbleShook:   "crumble-shook",
	domain.CrumbleFell:    "crumble-fell",
	domain.Launched:       "launched",
	domain.PlatePressed:   "plate-pressed",
	domain.TimerBeat:      "timer-beat",
	domain.TimerEnded:     "timer-ended",
	domain.ChaseBegan:     "chase-began",
	domain.ChaseEnded:     "chase-ended",
	domain.PieceReturned:  "piece-returned",
	domain.TookOff:        "took-off",
	domain.Swooped:        "swooped",
	domain.RopeCaught:     "rope-caught",
	domain.RopeReleased:   "rope-released",
}

// Events plays a Step's events as heard from the listener, usually the centre
// of the runner or of the view. Each is panned to its side and fades with
// distance; far ones are silent. A wire's timer is heard everywhere.
func (p *Player) Events(events []domain.Event, listener domain.Vec) {
	for _, e := range events {
		p.Event(e, listener, 0)
	}
}

// Event plays one. An id other than 0 lets Undo stop it.
func (p *Player) Event(e domain.Event, listener domain.Vec, id int) {
	offset := e.At.Sub(listener)
	if e.Kind == domain.TimerBeat || e.Kind == domain.TimerEnded {
		offset = domain.Vec{}
	}
	x, y := float64(offset.X.Pixels()), float64(offset.Y.Pixels())
	nearness := min(1, (farPixels-math.Hypot(x, y))/(farPixels-nearPixels))
	if nearness > 0 {
		p.play(id, eventEffects[e.Kind], nearness*nearness*force(e), widestPan*max(-1, min(1, x/widestPanPixels)))
	}
}

// force scales an Event's sound, from 0 to 1.
func force(e domain.Event) float64 {
	if e.Kind == domain.Landed {
		return max(softestLanding, min(1, float64(e.Amount)/float64(hardLandingSpeed)))
	}
	if e.Kind == domain.TimerBeat && domain.Tick(e.Amount) >= domain.TimerHurry {
		return calmBeat
	}
	if e.Kind == domain.RopeReleased || e.Kind == domain.TookOff {
		return max(softestLanding, min(1, float64(e.Amount)/float64(fullRushSpeed)))
	}
	return 1
}
