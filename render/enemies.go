package render

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

func (s *painter) drawEnemies(m *motion) {
	near := s.view.Inset(-2 * tileSize)
	for i := range s.world.Enemies {
		e := &s.world.Enemies[i]
		if e.Kind == domain.Turret && e.Alert {
			s.drawAim(e)
		}
		if rectOf(e.Box()).Overlaps(near) {
			shift := m.enemyShift(e)
			s.canvas.PushOffset(shift.X, shift.Y)
			s.drawEnemy(e, s.framesOf(s.look, e.Kind))
			s.canvas.Pop()
		}
	}
}

func (s *painter) drawEnemy(e *domain.Enemy, frames strip) {
	box, frozen := rectOf(e.Box()), s.world.Left(e.FrozenEnd)
	style := canvas.Style{FlipX: e.Facing < 0}
	at, frame := image.Pt(box.Min.X+box.Dx()/2, box.Max.Y+1-(frames[0].H+1)/2), 0
	if e.Kind == domain.Walker {
		at.Y += sag(s.level, e.Box())
	}
	switch {
	case frozen > 0:
		style.Flash = canvas.Alpha(cyan, 0.25)
	case e.Kind == domain.Walker:
		frame = s.beat/5 + int(e.Post)
	case e.Kind == domain.Flyer && e.Alert:
		frames, frame = s.strip("flyer_alert"), s.beat/3+int(e.Post)
	case e.Kind == domain.Flyer:
		frame = s.beat/6 + int(e.Post)
		at.Y += [...]int{1, 0, -1, 0}[frame%4]
	case e.Kind == domain.Wisp:
		frame = s.beat/5 + int(e.Post)
		s.light(at, 22, pink, 0.35)
	case e.Alert:
		frame = 2
	default:
		frame = (s.beat/24 + int(e.Post)) % 2
	}
	if stun := s.world.Left(e.StunEnd); stun > s.world.Tuning().SwingCooldown-8 && s.Options.Flashes {
		style.Flash, style.ScaleX, style.ScaleY = white, 1.2, 0.85
	} else if stun > 0 && frozen == 0 {
		style.Tint = silver
		s.centre(s.strip("sparkle").at(int(stun)/3), image.Pt(at.X+round(5*sin(float32(stun)/3)), box.Min.Y-4))
	}
	if e.Kind == domain.Turret {
		s.drawBarrel(e)
	}
	s.centred(frames.at(frame), at, style)
	if frozen > 0 {
		const thaw = 50 // ticks of trembling before the ice lets go
		ice, x := s.sprite("frozen"), at.X
		if frozen < thaw {
			x += int(frozen)/2%3 - 1
		}
		s.fill(x-ice.W/2+1, box.Min.Y, ice.W-2, ice.H-2, canvas.Alpha(blue, 0.3))
		s.put(ice, x-ice.W/2, box.Min.Y-1)
	}
}

// aimOf is the way that a turret points, as a unit vector.
func aimOf(e *domain.Enemy) vec {
	aim := placeOf(e.Target)
	if aim.length() == 0 {
		return vec{x: float32(e.Facing)}
	}
	return aim.times(1 / aim.length())
}

// barrelReach is how many pixels from a turret's hub the middle of its barrel is.
const barrelReach = 9

// drawBarrel draws the barrel, which trembles as the shot builds up.
func (s *painter) drawBarrel(e *domain.Enemy) {
	aim, reach := aimOf(e), float32(barrelReach)
	if e.Alert && s.world.Left(e.FrozenEnd) == 0 {
		reach -= float32(s.beat / 2 % 2)
	}
	at := placeOf(e.Box().Centre()).minus(vec{y: 2}).plus(aim.times(reach))
	s.centred(s.sprite("barrel"), at.pixel(), canvas.Style{FlipY: aim.x < 0, Angle: float32(math.Atan2(float64(aim.y), float64(aim.x)))})
}

// drawAim shows the line along which a turret will fire: dashed at first, and
// solid just before the shot.
func (s *painter) drawAim(e *domain.Enemy) {
	const dash, lastWarning, longest = 8, 12, 80
	w, aim := s.world, aimOf(e)
	muzzle, left := placeOf(e.Box().Centre()), int(w.Left(e.ActAt))
	reach := placeOf(e.Target).length() * float32(w.Tuning().ShotTicks)
	for i := 1; i < min(int(reach)/dash, longest); i++ {
		from, length, color := muzzle.plus(aim.times(float32(i*dash))), float32(dash/2), yellow
		if left <= lastWarning {
			length, color = dash, white
		}
		start, end := from.pixel(), from.plus(aim.times(length)).pixel()
		if w.SolidAt(domain.Vec{X: domain.Fixed(start.X) * domain.Pixel, Y: domain.Fixed(start.Y) * domain.Pixel}) {
			break
		}
		s.cable(start, end, color)
	}
	charge := 1 - float32(left)/float32(w.Tuning().AimTicks)
	s.light(muzzle.plus(aim.times(10)).pixel(), 8+round(14*charge), red, 0.3+0.5*charge)
}

func (s *painter) drawShots() {
	for i := range s.world.Shots {
		shot := &s.world.Shots[i]
		sprite, color := "bolt", cyan
		if shot.Caster == domain.Nobody {
			sprite, color = "shot", orange
		}
		velocity := placeOf(shot.Velocity)
		at := placeOf(shot.At).minus(velocity.times(s.earlier))
		for behind := 3; behind > 0; behind-- {
			radius := 4 - behind
			s.ring(at.minus(velocity.times(1.3*float32(behind))).pixel(), radius, radius, canvas.Alpha(color, 0.6))
		}
		s.light(at.pixel(), 16, color, 0.45)
		s.centre(s.strip(sprite).at(s.beat/3), at.pixel())
	}
}
