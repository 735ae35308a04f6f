package render

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// rushSpeed is the pixels a tick from which momentum leaves afterimages.
const rushSpeed = 8

// animate moves everything that is only for show by one tick.
func (v *View) animate(w *domain.World) {
	v.particles.step()
	for i := range w.Runners {
		a, state := domain.Actor(i), &v.actors[i]
		state.stretch, state.flash = state.stretch*0.8, max(0, state.flash-1)
		state.lean += (leanOf(&w.Runners[i]) - state.lean) * 0.45
		if max(state.lean, -state.lean) < 0.02 { // upright, the pixels are whole
			state.lean = 0
		}
		state.animateRope(w, &w.Runners[i])
		neck, behind := v.neckOf(w, a)
		state.scarf.trail(neck, behind, v.beat(w))
		if v.Costumes[i].Trail != domain.NoTrail {
			v.wakeOf(&w.Runners[i], w.Tick)
		}
		if w.Runners[i].Active() {
			v.trailMotion(w, a)
			v.trailEffects(w, &w.Runners[i])
		}
	}
}

// trailMotion leaves afterimages behind speed, and dust behind feet.
func (v *View) trailMotion(w *domain.World, a domain.Actor) {
	r, ps := &w.Runners[a], &v.particles
	held := v.carriageOf(w, a)
	feet, velocity := vecOf(held.feet()), velocityOf(r)
	figure, _, stance := v.figureOf(w, a)
	color := v.outfitOf(w, a, true).scarf
	if w.Tick < r.DashEnd && w.Tick%2 == 0 {
		ps.add(particle{kind: echo, at: feet, life: 14, color: canvas.Mix(color, white, 0.75), sprite: figure.sprite, flip: stance.flip, lean: held.lean})
	} else if r.Momentum != 0 && velocity.length() > rushSpeed && w.Tick%2 == 0 {
		ps.add(particle{kind: echo, at: feet, life: 8, color: color, sprite: figure.sprite, flip: stance.flip, lean: held.lean})
	}
	hasted := w.Tick < r.HasteEnd && r.VX != 0
	if hasted || w.Tick < r.DashEnd || max(r.VX, -r.VX) > w.Tuning().RunSpeed*3/2 {
		wind := particle{kind: streak, at: ps.near(placeOf(r.Box().Centre()), 9), velocity: velocity.times(0.55), life: 10, color: white}
		if hasted {
			wind.color = yellow
		}
		ps.add(wind)
	}
	switch {
	case stance.pose == riding:
		ps.add(particle{kind: puff, at: ps.near(feet, 2), velocity: velocity.times(0.15).minus(vec{y: 0.8}), life: 16, size: 3, color: dust})
	case stance.pose == running && w.Tick%9 == 0, r.Grounded() && float32(r.StickX)*velocity.x < 0:
		ps.add(particle{kind: puff, at: feet.minus(vec{velocity.x, 1}), velocity: vec{-velocity.x / 8, -0.25}, life: 16, size: 2, color: dust})
	case stance.pose == sliding && w.Tick%4 == 0:
		ps.add(particle{kind: puff, at: feet.plus(vec{5 * float32(r.Wall), -4}), velocity: vec{y: -0.3}, life: 14, size: 2, color: dust})
	}
}

// trailEffects shows burning, chill and haste on the runner.
func (v *View) trailEffects(w *domain.World, r *domain.Runner) {
	ps, centre := &v.particles, placeOf(r.Box().Centre())
	if w.Tick < r.BurnEnd {
		color := orange
		if w.Tick%3 == 0 {
			color = yellow
		}
		ps.add(particle{kind: puff, at: ps.near(centre, 7), velocity: vec{y: -1.4}, life: 16, size: 4, color: color})
	}
	if w.Tick < r.ChillEnd && w.Tick%7 == 0 {
		ps.add(particle{kind: twinkle, at: ps.near(centre, 10), velocity: vec{y: 0.5}, life: 20, color: cyan})
	}
	if w.Tick < r.HasteEnd && w.Tick%5 == 0 {
		ps.add(particle{kind: streak, at: ps.near(centre, 10), velocity: vec{y: -2}, life: 10, color: yellow})
	}
}
