package render

import (
	"math"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// reaction is what an Event sets off.
type reaction struct {
	bursts []burst
	// stretch deforms the runner; shake, in pixels, and flash affect only their own view.
	stretch, shake float32
	flash          flash
	also           func(*View, *domain.World, domain.Event)
}

var dust = canvas.RGB(0xe8dce0)

func ripple(size int, color canvas.Color) burst {
	return burst{kind: wave, count: 1, size: size, life: 18, color: color}
}

func blaze(size int, color canvas.Color) burst {
	return burst{kind: flare, count: 1, size: size, life: 14, color: color}
}

func sparks(count int, speed float32, color canvas.Color) burst {
	return burst{kind: streak, count: count, life: 16, speed: speed, color: color}
}

func stars(count int, speed float32, color canvas.Color) burst {
	return burst{kind: twinkle, count: count, life: 30, speed: speed, color: color}
}

func smoke(count, size int, speed float32, color canvas.Color) burst {
	return burst{kind: puff, count: count, size: size, life: 24, speed: speed, color: color}
}

func rubble(count int, color canvas.Color) burst {
	return burst{kind: chip, count: count, size: 3, life: 36, speed: 3, color: color, aim: aimUp, spread: 0.55}
}

// groundDust rolls out to both sides.
func groundDust(count int, speed float32) []burst {
	return []burst{
		{kind: puff, count: count, size: 3, life: 18, speed: speed, color: dust, aim: aimLeft + 0.03, spread: 0.06},
		{kind: puff, count: count, size: 3, life: 18, speed: speed, color: dust, aim: aimRight - 0.03, spread: 0.06},
	}
}

var reactions = [domain.NumEventKinds]reaction{
	domain.Jumped:         {bursts: groundDust(2, 1.2), stretch: 0.26},
	domain.WallJumped:     {bursts: []burst{smoke(5, 3, 1.2, dust)}, stretch: 0.22},
	domain.Landed:         {also: (*View).land},
	domain.Dashed:         {bursts: []burst{sparks(6, 3, white), smoke(4, 2, 1.8, dust)}, shake: 1.2},
	domain.Sprung:         {bursts: []burst{smoke(4, 3, 1.6, dust), {kind: streak, count: 6, life: 16, speed: 5, color: white, aim: aimUp, spread: 0.2}}, stretch: 0.4, also: (*View).spring},
	domain.Bounced:        {bursts: []burst{ripple(14, white), sparks(6, 3, white)}, stretch: 0.3, shake: 1.5},
	domain.Refilled:       {bursts: []burst{ripple(20, green), sparks(8, 4, green), blaze(30, green)}},
	domain.Swung:          {stretch: -0.1},
	domain.Struck:         {bursts: []burst{sparks(7, 4.5, white), blaze(20, white)}, shake: 1.8, also: showAmount("", "", white, 1)},
	domain.CriticalStruck: {bursts: []burst{sparks(12, 6, yellow), ripple(22, yellow), blaze(30, yellow)}, shake: 2.6, also: showAmount("", "!", yellow, 2)},
	domain.Defeated:       {bursts: []burst{smoke(8, 5, 1.8, pink), rubble(7, violet), ripple(18, white)}, shake: 2},
	domain.Hurt:           {bursts: []burst{sparks(5, 3, red)}, also: (*View).wince},
	domain.Shoved:         {bursts: []burst{stars(4, 2, yellow), ripple(14, white)}, stretch: -0.2, shake: 2.5},
	domain.Died:           {bursts: []burst{sparks(12, 6, white), ripple(30, white), blaze(30, red)}, shake: 4, flash: flash{red, 0.18}},
	domain.Respawned:      {bursts: []burst{ripple(20, cyan), stars(6, 1.6, white)}, stretch: 0.4, also: (*View).reappear},
	domain.Split:          {bursts: []burst{ripple(30, green), stars(9, 2.6, green), blaze(44, green)}},
	domain.Finished:       {bursts: []burst{ripple(44, yellow), stars(12, 4, white), blaze(60, yellow)}, flash: flash{white, 0.25}, also: (*View).celebrate},
	domain.PickedUp:       {bursts: []burst{ripple(14, yellow), stars(5, 1.8, yellow)}},
	domain.ShardTaken:     {bursts: []burst{ripple(22, pink), stars(9, 2.4, pink), blaze(34, violet)}, also: (*View).countShards},
	domain.Healed:         {bursts: []burst{stars(8, 1.8, green), blaze(30, green)}, also: showAmount("+", "", green, 1)},
	domain.Hasted:         {bursts: []burst{ripple(22, yellow), sparks(10, 5, yellow)}},
	domain.Exploded: {bursts: []burst{
		smoke(12, 9, 4.6, slate), smoke(10, 10, 3.6, orange), smoke(7, 9, 2.2, yellow), smoke(3, 8, 0.8, white),
		sparks(14, 8, yellow), ripple(42, white), blaze(80, orange),
	}, shake: 5, flash: flash{yellow, 0.2}},
	domain.Shielded:      {bursts: []burst{ripple(22, blue), stars(6, 2, cyan)}},
	domain.Ignited:       {bursts: []burst{smoke(6, 4, 1.6, orange), blaze(30, orange)}},
	domain.Chilled:       {bursts: []burst{stars(7, 2, cyan), ripple(16, cyan)}},
	domain.FrostCast:     {bursts: []burst{stars(3, 1.4, cyan)}},
	domain.ShotEnded:     {bursts: []burst{smoke(3, 3, 0.9, dust), sparks(4, 2.4, white)}},
	domain.TurretAimed:   {bursts: []burst{ripple(14, red)}},
	domain.TurretFired:   {bursts: []burst{smoke(4, 3, 1.4, dust), blaze(26, orange)}},
	domain.DoorOpened:    {bursts: []burst{smoke(7, 4, 1.6, dust), rubble(5, yellow), ripple(22, yellow)}, shake: 1.5},
	domain.LeverPulled:   {shake: 1.5, also: (*View).switchWire},
	domain.Refused:       {also: (*View).refuse},
	domain.BlockBroken:   {bursts: []burst{rubble(7, tan), smoke(4, 4, 1.4, dust)}, shake: 1.8},
	domain.CrumbleShook:  {bursts: []burst{{kind: chip, count: 3, size: 1, life: 26, speed: 1, color: tan, aim: aimDown, spread: 0.4}}},
	domain.CrumbleFell:   {bursts: []burst{{kind: chip, count: 6, size: 4, life: 34, speed: 1.3, color: tan}, smoke(3, 3, 1, dust)}},
	domain.Launched:      {bursts: []burst{ripple(24, white), blaze(34, yellow)}, shake: 2, also: (*View).launch},
	domain.PlatePressed:  {bursts: groundDust(2, 1), shake: 0.8, also: (*View).switchWire},
	domain.TimerBeat:     {also: pulse(14, canvas.Alpha(white, 0.5))},
	domain.TimerEnded:    {also: pulse(22, red)},
	domain.ChaseEnded:    {bursts: []burst{stars(7, 2.2, white)}},
	domain.ChaseBegan:    {bursts: groundDust(3, 1.6), shake: 3.5},
	domain.PieceReturned: {bursts: []burst{ripple(12, white)}},
	domain.TookOff:       {bursts: []burst{smoke(5, 3, 1.4, dust)}, stretch: 0.22},
	domain.Swooped:       {bursts: []burst{ripple(14, white), sparks(6, 3.5, white)}},
	domain.RopeCaught:    {bursts: []burst{ripple(16, yellow), sparks(5, 2.6, yellow)}, also: (*View).castRope},
	domain.RopeReleased:  {bursts: []burst{stars(2, 1, yellow)}, stretch: 0.2, also: (*View).leaveRope},
}

// Observe takes in one tick. Call it after every Step, with that Step's Events.
func (v *View) Observe(w *domain.World, events []domain.Event) {
	v.Animate(w)
	for _, e := range events {
		v.React(w, e, 0)
	}
}

// Animate is the half of Observe that moves the picture on by a tick. Live play, which
// steps some ticks many times, calls it once for each, and React once for each Event.
func (v *View) Animate(w *domain.World) {
	if !v.placed {
		v.Reset(w)
	}
	v.observed = true
	v.animate(w)
}

// React is the half of Observe that shows an Event. An id other than 0 lets Undo take it back.
func (v *View) React(w *domain.World, e domain.Event, id int) {
	r := &reactions[e.Kind]
	v.particles.cause = id
	for _, b := range r.bursts {
		v.particles.throw(placeOf(e.At), b)
	}
	if r.stretch != 0 {
		v.actors[e.Actor].stretch = r.stretch
	}
	v.disturb(e.Actor, r.shake, r.flash)
	if r.also != nil {
		r.also(v, w, e)
	}
	v.particles.cause = 0
}

// Undo removes what is left of an Event that did not happen after all.
func (v *View) Undo(id int) {
	v.particles.live = slices.DeleteFunc(v.particles.live, func(p particle) bool { return p.cause == id })
	if v.disturbedBy == id {
		v.shake, v.flash = 0, flash{}
	}
}

// disturb shakes and flashes the picture, if the cause is the view's own runner.
func (v *View) disturb(cause domain.Actor, shake float32, wash flash) {
	if cause != v.Actor {
		return
	}
	if shake > v.shake {
		v.shake, v.disturbedBy = shake, v.particles.cause
	}
	if wash.strength > v.flash.strength {
		v.flash, v.disturbedBy = wash, v.particles.cause
	}
}

func (v *View) say(at domain.Vec, text string, color canvas.Color, scale int) {
	v.particles.add(particle{kind: caption, at: placeOf(at).minus(vec{y: 16}), velocity: vec{y: -1.6}, life: 40, size: scale, color: color, text: text})
}

func showAmount(before, after string, color canvas.Color, scale int) func(*View, *domain.World, domain.Event) {
	return func(v *View, _ *domain.World, e domain.Event) {
		v.say(e.At, before+strconv.Itoa(int(e.Amount))+after, color, scale)
	}
}

// pulse shows what has no one place as a ring around the view's own runner.
func pulse(size int, color canvas.Color) func(*View, *domain.World, domain.Event) {
	return func(v *View, w *domain.World, _ domain.Event) {
		v.particles.throw(placeOf(w.Runners[v.Actor].Box().Centre()), ripple(size, color))
	}
}

func (v *View) land(w *domain.World, e domain.Event) {
	force := clamp(float32(e.Amount)/float32(max(w.Tuning().FallSpeed, 1)), 0.2, 1)
	v.actors[e.Actor].stretch = -0.3 * force
	for _, b := range groundDust(1+int(2*force), 0.6+1.2*force) {
		v.particles.throw(placeOf(e.At), b)
	}
}

func (v *View) spring(w *domain.World, e domain.Event) {
	v.springs = slices.DeleteFunc(v.springs, func(s sprungSpring) bool { return s.tick+springTicks <= w.Tick || s.tick > w.Tick })
	v.springs = append(v.springs, sprungSpring{e.At.Cell(), w.Tick})
}

// launch throws sparks along the line of fire, and smoke behind.
func (v *View) launch(w *domain.World, e domain.Event) {
	v.spring(w, e)
	way := velocityOf(&w.Runners[e.Actor])
	aim := float32(math.Atan2(float64(way.y), float64(way.x)) / (2 * math.Pi))
	v.particles.throw(placeOf(e.At), burst{kind: streak, count: 10, life: 18, speed: 7, color: yellow, aim: aim, spread: 0.1})
	v.particles.throw(placeOf(e.At), burst{kind: puff, count: 6, size: 4, life: 22, speed: 2.6, color: dust, aim: aim + 0.5, spread: 0.25})
}

func (v *View) switchWire(_ *domain.World, e domain.Event) {
	color := wireColors[int(e.Amount)%len(wireColors)]
	v.particles.throw(placeOf(e.At), ripple(26, color))
	v.particles.throw(placeOf(e.At), sparks(6, 3, color))
}

// wince keeps the flash and the shake for real blows: a burn hurts too often.
func (v *View) wince(w *domain.World, e domain.Event) {
	v.say(e.At, "-"+strconv.Itoa(int(e.Amount)), canvas.Mix(red, white, 0.55), 1)
	if domain.Health(e.Amount) > w.Tuning().BurnDamage {
		v.actors[e.Actor].flash = 5
		v.disturb(e.Actor, 3, flash{red, 0.14})
	}
}

func (v *View) reappear(w *domain.World, e domain.Event) {
	v.actors[e.Actor].scarf.hang(v.neckOf(w, e.Actor))
	if v.camera.lost(subjectOf(w.Course().Level(), &w.Runners[e.Actor])) {
		v.disturb(e.Actor, 0, flash{ink, 0.8}) // softens the cut
	}
}

func (v *View) celebrate(_ *domain.World, e domain.Event) {
	for _, color := range [...]canvas.Color{yellow, cyan, pink, green, white} {
		v.particles.throw(placeOf(e.At), burst{kind: chip, count: 9, size: 2, life: 70, speed: 6.5, color: color, aim: aimUp, spread: 0.3})
	}
}

func (v *View) countShards(w *domain.World, e domain.Event) {
	v.say(e.At, outOf(int(e.Amount), w.Course().Shards()), pink, 1)
}

func (v *View) refuse(_ *domain.World, e domain.Event) {
	if e.Actor == v.Actor {
		v.refusal = 18
	}
}

func outOf(have, all int) string { return strconv.Itoa(have) + "/" + strconv.Itoa(all) }
