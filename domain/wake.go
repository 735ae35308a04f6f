package domain

import "slices"

// wakeEvery is how often enemies are woken and put to rest. The wake distance
// is far wider than a runner travels in that time.
const wakeEvery = 16

// inRange reports whether a position is within the wake distance of a runner
// who is still racing.
func (w *World) inRange(x, y Fixed) bool {
	for i := range w.Runners {
		r := &w.Runners[i]
		if abs(x-r.X) <= w.tuning.WakeWidth && abs(y-r.Y) <= w.tuning.WakeHeight && r.FinishedAt == 0 {
			return true
		}
	}
	return false
}

// restEnemies idles those out of range. Once its post is out of range too, an
// enemy goes back to sleep there, unseen, and leaves the state.
func (w *World) restEnemies() {
	if w.AllFinished() {
		return // the scene around the goal carries on as it is
	}
	for i := len(w.Enemies) - 1; i >= 0; i-- {
		e := &w.Enemies[i]
		if e.Idle = !w.inRange(e.X, e.Y); e.Idle {
			e.ThinkAt = 0
			if at := postOf(w.course.pieces[e.Post]); !w.inRange(at.X, at.Y) {
				w.dismiss(i)
			}
		}
	}
}

// wakeEnemies wakes the sleepers whose posts are in range.
func (w *World) wakeEnemies() {
	index := &w.course.posts
	if len(index.groups) == 0 {
		return
	}
	var crowd crowd
	for i := range w.Runners {
		area := w.Runners[i].Box().grown(w.tuning.WakeWidth, w.tuning.WakeHeight)
		first, last := index.sectors.span(area)
		for row := first.Row; row <= last.Row; row++ {
			for _, n := range index.sectors.strip(row, first.Col, last.Col) {
				if seen := pieceSet(crowd.seen[:]); !seen.has(PieceID(n)) {
					seen.add(PieceID(n))
					w.wakeGroup(&index.groups[n], &crowd)
				}
			}
		}
	}
}

func (w *World) wakeGroup(group *postGroup, crowd *crowd) {
	if len(w.Enemies) == MaxAwakeEnemies && !crowd.yieldsTo(w, w.distanceToRunners(group.bounds)) {
		return
	}
	for _, p := range group.posts {
		if w.in(awakeSet, p.id) || !w.inRange(p.at.X, p.at.Y) || w.in(goneSet, p.id) {
			continue
		}
		if len(w.Enemies) < MaxAwakeEnemies || crowd.makeRoom(w, p.at) {
			w.wake(p.id)
		}
	}
}

func (w *World) wake(id PieceID) {
	w.awake().add(id)
	w.Enemies = append(w.Enemies, w.EnemyAtPost(id))
}

// wakeAfresh is wakeEnemies after a respawn. Choosing the nearest of a great many
// is slow, and gives a lone runner the same ones each time, so they are kept
// for each checkpoint.
func (w *World) wakeAfresh(r *Runner) {
	if w.firstAwake == nil {
		w.wakeEnemies()
		return
	}
	n, _ := slices.BinarySearch(w.course.checkpoints, r.Checkpoint+1) // 0 for the start
	kept := &w.firstAwake[n]
	if kept[0] == NoPiece {
		w.wakeEnemies()
		for i := range w.Enemies {
			kept[i] = w.Enemies[i].Post
		}
		return
	}
	for _, id := range kept {
		if id != NoPiece {
			w.wake(id)
		}
	}
}

// crowd decides who stays awake when more enemies are in range than the cap
// allows: the nearest, so that those who can reach a runner always act.
type crowd struct {
	distances [MaxAwakeEnemies]Fixed // of State.Enemies, once the cap is reached
	measured  bool
	farthest  Fixed
	// seen holds the groups that a second look would not change.
	seen [MaxPieces/64 + 1]uint64
}

// yieldsTo reports whether a post at some distance is clearly nearer than the farthest enemy.
func (c *crowd) yieldsTo(w *World, distance Fixed) bool {
	if !c.measured {
		for i := range w.Enemies {
			e := &w.Enemies[i]
			c.distances[i] = w.distanceToRunners(Box{e.X, e.Y, e.X, e.Y})
		}
		c.measured, c.farthest = true, slices.Max(c.distances[:])
	}
	return distance+2*TileSize < c.farthest
}

// makeRoom puts the farthest enemy to sleep if a post is clearly nearer.
func (c *crowd) makeRoom(w *World, at Vec) bool {
	distance := w.distanceToRunners(Box{at.X, at.Y, at.X, at.Y})
	if !c.yieldsTo(w, distance) {
		return false
	}
	i := slices.Index(c.distances[:], c.farthest)
	w.dismiss(i)
	copy(c.distances[i:], c.distances[i+1:])
	c.distances[MaxAwakeEnemies-1] = distance
	c.farthest = slices.Max(c.distances[:])
	clear(c.seen[:]) // the sleeper's own post may be near
	return true
}

// distanceToRunners is the way, across and down, from a box to the nearest runner who is still racing.
func (w *World) distanceToRunners(b Box) Fixed {
	nearest := (MaxWidth + MaxHeight) * TileSize
	for i := range w.Runners {
		if r := &w.Runners[i]; r.FinishedAt == 0 {
			nearest = min(nearest, max(b.Left-r.X, r.X-b.Right, 0)+max(b.Top-r.Y, r.Y-b.Bottom, 0))
		}
	}
	return nearest
}
