package domain

// chaserGrace is how deep a runner must be in a chaser's wall to die.
const chaserGrace = 4 * Pixel

// Chase is a chaser's wall as one runner has it. Each has their own, so that a
// respawn is as fair in a race as alone.
type Chase struct {
	Chaser uint16 // which one, for [Course.ChaserOf]; 0 before any chase
	On     bool   // the runner is in its area
	Since  Tick   // when On last changed, or the runner last waited at a checkpoint
	Front  Fixed  // how far the wall has come; see Along
}

// Along is how far a position lies in the direction of a chaser's heading.
func (f *Fixture) Along(v Vec) Fixed { return f.Heading.Aim().along(v) }

func (a Aim) along(v Vec) Fixed { return a.X.times(v.X) + a.Y.times(v.Y) }

// extent is how far along a heading a box begins and ends.
func (f *Fixture) extent(b Box) (back, front Fixed) {
	p, q := f.Along(Vec{b.Left, b.Top}), f.Along(Vec{b.Right, b.Bottom})
	return min(p, q), max(p, q)
}

// wall is what each tick of a chase needs of its chaser.
type wall struct {
	aim       Aim
	heels     Fixed // how far along the heading a runner begins, from their top left
	lead, end Fixed
	pace      Fixed
}

func newWall(f *Fixture) wall {
	heels, _ := f.extent(boxAt(0, 0, runnerSize()))
	_, end := f.extent(f.Box())
	return wall{f.Heading.Aim(), heels, Fixed(f.Lead) * TileSize, end, f.Pace()}
}

// chase starts, moves or ends a runner's chase. The wall starts a lead behind them,
// wherever they enter or respawn, and gives a warning in which it is harmless.
// Like a crush, it kills through a shield.
func (w *World) chase(a Actor, r *Runner) {
	m, c := w.course.machines, &r.Chase
	id := m.at(chases, r.Box().Centre().Cell())
	if id == noFixture {
		if c.On {
			c.On, c.Since = false, w.Tick+1
			w.emitRunner(ChaseEnded, a, 0)
		}
		return
	}
	wall := &m.walls[id-1]
	heels, lead := wall.aim.along(Vec{r.X, r.Y})+wall.heels, wall.lead
	if r.Waiting || !c.On || c.Chaser != id {
		*c = Chase{Chaser: id, On: true, Since: w.Tick + 1, Front: heels - lead}
		return
	}
	if w.Tick == c.Since {
		w.emitRunner(ChaseBegan, a, 0)
	}
	if c.Front = max(c.Front, heels-2*lead); w.Tick < c.Since+w.tuning.ChaseWarningTicks {
		return
	}
	if c.Front = min(c.Front+wall.pace, wall.end); c.Front > heels+chaserGrace && w.tuning.Invincible == 0 {
		w.kill(a, r)
	}
}
