package render

import (
	"github.com/ghostline-game/ghostline/domain"
)

type pose int

const (
	idle pose = iota
	blink
	running
	jumping
	falling
	sliding
	dashing
	swingSide
	swingUp
	swingDown
	hanging
	riding
	recoiling
	celebrating
	poseCount
)

// stance is which picture of a runner to show.
type stance struct {
	pose  pose
	frame int
	flip  bool
}

// stanceOf depends only on the runner and the time, so it is right after any
// seek. beat is the time for idle animation, which runs on while a world waits.
func stanceOf(r *domain.Runner, tick domain.Tick, beat int) stance {
	const stride = 8 // pixels of ground for each frame of the run, so feet never skate
	s := stance{flip: r.Facing < 0}
	switch {
	case r.Dead():
		s.pose, s.frame = recoiling, int(tick)/3
	case r.FinishedAt > 0:
		s.pose, s.frame = celebrating, beat/12
	case tick <= r.SwingEnd && r.SwingEnd > 0:
		s.pose = [...]pose{swingUp, swingSide, swingDown}[r.SwingAim.Y+1]
		s.flip = r.SwingAim.X < 0 || r.SwingAim.X == 0 && s.flip
		if r.SwingEnd-tick < 3 {
			s.frame = 1
		}
	case tick < r.DashEnd && r.DashAim.X != 0:
		s.pose, s.flip = dashing, r.DashAim.X < 0
	case tick < r.LockEnd && r.LockedStick == 0 && tick < r.MercyEnd:
		s.pose = recoiling
	case r.Roped() && !r.Grounded():
		s.pose, s.frame = hanging, 1
		if ahead := domain.Fixed(r.Facing) * (r.Rope.Anchor.X - r.Feet().X); ahead > domain.TileSize/2 {
			s.frame = 0
		} else if ahead < -domain.TileSize/2 {
			s.frame = 2
		}
	case rides(r):
		s.pose, s.frame = riding, int(tick)/4
	case r.Grounded() && r.VX != r.Flow && r.StickX != 0:
		s.pose, s.frame = running, max(r.X.Pixels(), 0)/stride
		if r.Footing != domain.OnGround || r.Flow != 0 { // on ice, a platform or a belt, ground covered says little of effort
			s.frame = int(tick) / 3
		} else if s.flip {
			s.frame = 7 - s.frame%8
		}
	case r.Grounded():
		if s.frame = beat / 14; beat%200 > 192 {
			s.pose = blink
		}
	case r.Wall != 0 && r.VY > 0:
		s.pose, s.flip = sliding, r.Wall > 0
	case r.VY < -2*domain.Pixel:
		s.pose = jumping
	case r.VY < domain.Pixel:
		s.pose, s.frame = jumping, 1
	default:
		s.pose, s.frame = falling, int(tick)/4
	}
	return s
}
