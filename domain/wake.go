package domain

// wakeEvery is how often enemies are woken and put to rest. The wake distance
// is far wider than a runner travels in that time.
const wakeEvery = 16

// postIndex finds the enemy posts near a runner.
type postIndex struct {
	posts   []post
	sectors sectorIndex
}

type post struct {
	id PieceID
	at Vec
}

func newPostIndex(c *Course) postIndex {
	posts, areas := make([]post, 0, c.enemies), make([]Box, 0, c.enemies)
	for id := 1; id < len(c.pieces); id++ {
		if piece := c.pieces[id]; c.traitsAt(piece.Cell)&posted != 0 {
			posts = append(posts, post{PieceID(id), postOf(piece)})
			areas = append(areas, piece.Cell.Box())
		}
	}
	return postIndex{posts, newSectorIndex(c.level, areas)}
}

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
	if len(index.posts) == 0 {
		return
	}
	gone, awake := w.gone(), w.awake()
	crowd := crowd{farthest: -1}
	for i := range w.Runners {
		r := &w.Runners[i]
		first, last := index.sectors.span(r.Box().grown(w.tuning.WakeWidth, w.tuning.WakeHeight))
		for row := first.Row; row <= last.Row; row++ {
			for _, n := range index.sectors.strip(row, first.Col, last.Col) {
				p := index.posts[n]
				if awake.has(p.id) || gone.has(p.id) || !w.inRange(p.at.X, p.at.Y) {
					continue
				}
				if len(w.Enemies) < MaxAwakeEnemies || crowd.makeRoom(w, p.at) {
					awake.add(p.id)
					w.Enemies = append(w.Enemies, w.EnemyAtPost(p.id))
				}
			}
		}
	}
}

// crowd decides who stays awake when more enemies are in range than the cap
// allows: the nearest, so that those who can reach a runner always act.
type crowd struct {
	farthest int // index in State.Enemies; -1 until it is needed
	distance Fixed
}

// makeRoom puts the farthest enemy to sleep if the post is clearly nearer.
func (c *crowd) makeRoom(w *World, at Vec) bool {
	if c.farthest < 0 {
		c.distance = -1
		for i := range w.Enemies {
			if d := w.distanceToRunners(w.Enemies[i].X, w.Enemies[i].Y); d > c.distance {
				c.farthest, c.distance = i, d
			}
		}
	}
	if w.distanceToRunners(at.X, at.Y)+2*TileSize >= c.distance {
		return false
	}
	w.dismiss(c.farthest)
	c.farthest = -1
	return true
}

func (w *World) distanceToRunners(x, y Fixed) Fixed {
	nearest := (MaxWidth + MaxHeight) * TileSize
	for i := range w.Runners {
		if r := &w.Runners[i]; r.FinishedAt == 0 {
			nearest = min(nearest, abs(x-r.X)+abs(y-r.Y))
		}
	}
	return nearest
}
