package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// actor is what a View remembers of a runner between ticks, all of it for show.
type actor struct {
	scarf   scarf
	stretch float32 // positive is tall and thin, negative is squashed
	flash   int     // ticks left
	lean    float32 // eases towards leanOf
	droop   float32 // of the rope, in pixels
	cast    int     // ticks left of the rope's quiver
}

// deathTicks is how long a dying runner is seen before bursting.
const deathTicks = 6

// sinceDeath is how many ticks ago a dead runner died.
func sinceDeath(w *domain.World, r *domain.Runner) int {
	return int(w.Tuning().RespawnTicks - w.Left(r.RespawnAt))
}

// figureOf returns the runner's present picture and colours. The scarf is
// dark while the dash is not ready.
func (v *View) figureOf(w *domain.World, a domain.Actor) (*figure, *outfit, stance) {
	r := &w.Runners[a]
	stance := stanceOf(r, w.Tick, v.beat(w))
	outfit := v.outfitOf(w, a, w.CanDash(a) || w.Tick < r.DashEnd || !r.Active())
	return outfit.figure(stance), outfit, stance
}

func (v *View) neckOf(w *domain.World, a domain.Actor) (neck vec, behind float32) {
	figure, _, stance := v.figureOf(w, a)
	offset, behind := vecOf(figure.neck), -1
	if stance.flip {
		offset.x, behind = -offset.x-1, 1
	}
	return v.carriageOf(w, a).place(offset.plus(vec{x: 2 * behind})), behind
}

func (v *View) carriageOf(w *domain.World, a domain.Actor) carriage {
	return carriageOf(w.Course().Level(), &w.Runners[a], v.actors[a].lean)
}

func (v *View) drawRunner(w *domain.World, a domain.Actor) {
	art, r, state := v.art, &w.Runners[a], &v.actors[a]
	shift := v.motion.runnerShift(r)
	art.canvas.PushOffset(shift.X, shift.Y)
	defer art.canvas.Pop()
	figure, outfit, stance := v.figureOf(w, a)
	held := v.carriageOf(w, a)
	feet, centre := held.feet(), held.centre.pixel()
	style := canvas.Style{FlipX: stance.flip, ScaleX: 1 - state.stretch, ScaleY: 1 + state.stretch, Angle: held.lean}
	if r.Dead() {
		v.drawDeath(w, r, figure, outfit, style)
		return
	}
	switch {
	case state.flash > 0 && art.Options.Flashes:
		style.Flash = white
	case w.Tick < r.ChillEnd:
		style.Flash = canvas.Alpha(cyan, 0.5)
	case w.Tick < r.BurnEnd:
		style.Flash = canvas.Alpha(yellow, 0.15)
		art.glow(centre, 30, orange, 0.2)
	case r.Active() && !r.Waiting && w.Tick < r.MercyEnd && (w.Tick/5%2 == 0 || !art.Options.Flashes):
		style.Tint = canvas.Mix(red, white, 0.5) // not pale or clear, which is for ghosts
	}
	// A soft shadow sets the runner off from a bright sky.
	art.canvas.Stretch(art.halo, image.Rectangle{centre, centre}.Inset(-30), canvas.Alpha(ink, 0.24))
	if left := w.Left(r.ShieldEnd); left > 0 {
		art.drawShield(centre, int(left))
	} else if r.Waiting {
		art.ring(centre, 17, 1, canvas.Alpha(green, 0.55+0.2*sin(float32(v.beat(w)%3600)/10)))
	}
	state.scarf.draw(art.canvas, outfit)
	art.drawFigure(figure.sprite, feet, style)
	if w.Tick <= r.SwingEnd && r.SwingEnd > 0 {
		art.drawSlash(r.SwingAim, centre, 1-float32(w.Left(r.SwingEnd))/float32(w.Tuning().SwingTicks))
	}
}

// drawDeath shows the runner recoil, then burst into a widening wheel of light.
func (v *View) drawDeath(w *domain.World, r *domain.Runner, figure *figure, outfit *outfit, style canvas.Style) {
	age := sinceDeath(w, r)
	if age < deathTicks {
		if v.art.Options.Flashes && age < deathTicks/2 {
			style.Flash = white
		}
		v.art.drawFigure(figure.sprite, pointOf(r.Feet()).Sub(image.Pt(0, age)), style)
		return
	}
	left := 1 - float32(age-deathTicks)/float32(w.Tuning().RespawnTicks-deathTicks+1)
	for i := range 8 {
		at := placeOf(r.Box().Centre()).plus(heading(float32(i)/8 - left/6).times(9 + 28*(1-left*left))).pixel()
		radius := 1 + round(4*left)
		v.art.glow(at, 3*radius, outfit.scarf, 0.5)
		v.art.ring(at, radius, radius, outfit.scarf)
		v.art.ring(at, radius-1, radius, white)
	}
}

// drawSlash draws the arc of a swing, a share of the way through.
func (a *Art) drawSlash(aim domain.Aim, centre image.Point, progress float32) {
	frame := min(2, int(progress*2.8))
	style := canvas.Style{FlipX: aim.X < 0, FlipY: aim.Y > 0}
	if aim.X != 0 && aim.Y != 0 {
		a.centred(a.strip("slash_diagonal")[frame], centre, style)
		return
	}
	arc := a.strip("slash")[frame]
	if aim.X == 0 {
		arc = a.turned("slash", 3)[frame]
	}
	a.centred(arc, centre.Add(image.Pt(int(aim.X)*(arc.W/2+2), int(aim.Y)*(arc.H/2+5))), style)
}

// drawShield draws a shield, which pulses through its last second.
func (a *Art) drawShield(centre image.Point, ticksLeft int) {
	const radius = 17
	strength := float32(1)
	if ticksLeft < domain.TicksPerSecond {
		strength = 0.55 + 0.35*sin(float32(ticksLeft)/3.5)
	}
	a.ring(centre, radius, radius, canvas.Alpha(blue, 0.3*strength))
	a.ring(centre, radius, 3, canvas.Alpha(cyan, 0.25*strength))
	a.ring(centre, radius, 1, canvas.Alpha(white, 0.9*strength))
	a.centred(a.sprite("sparkle"), centre.Add(heading(-float32(ticksLeft)/70).times(radius-1).pixel()), canvas.Style{})
}
