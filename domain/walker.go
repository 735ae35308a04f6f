package domain

// walk is one tick of a walker: it patrols, and turns at walls, edges and
// hazards. It reports false if the walker fell out of the map.
func (w *World) walk(e *Enemy) bool {
	size := enemySize(Walker)
	switch {
	case w.Tick < e.StunEnd:
		e.VX = approach(e.VX, 0, w.tuning.OverspeedDecay)
		if !w.slideX(&e.Body, size, e.VX) {
			e.VX = 0
		}
	case e.VY == 0:
		e.VX = e.Facing.times(w.tuning.WalkerSpeed)
		if w.edgeAhead(e) || !w.slideX(&e.Body, size, e.VX) {
			e.Facing = -e.Facing
		} else if w.stroll(e) {
			return true
		}
	}
	if w.grid.hilly && e.VY == 0 {
		w.keepToSlope(e)
	}
	e.VY = approach(e.VY, w.tuning.FallSpeed, w.tuning.Gravity)
	floor := w.slideDown(&e.Body, size, e.VY)
	if floor != 0 {
		e.VY = 0
	}
	return floor&abyss == 0
}

// toe is a point inside a walker's leading foot.
func (e *Enemy) toe() Vec {
	return Vec{e.leadingEdge(enemySize(Walker), e.VX), e.Y + EnemyHeight - 1}
}

// longestStroll bounds the tiles that a walker looks ahead.
const longestStroll = 8

// stroll reports whether a walker's toe is on a floor that cannot give way, and
// if so lets it coast for as far as nothing could turn it.
func (w *World) stroll(e *Enemy) bool {
	toe := e.toe()
	end := toe.Cell()
	if e.VX == 0 || toe.Y+1 != end.Box().Bottom || !w.grid.traitsAt(Cell{end.Col, end.Row + 1}).firm() {
		return false
	}
	for range longestStroll {
		next := Cell{end.Col + int(e.Facing), end.Row}
		if w.grid.traitsAt(next)&(solid|sloped|shifting|touchable) != 0 || !w.grid.traitsAt(Cell{next.Col, next.Row + 1}).firm() {
			break
		}
		end = next
	}
	room := toe.X - end.Box().Left
	if e.VX > 0 {
		room = end.Box().Right - 1 - toe.X
	}
	e.ThinkAt = w.Tick + 1 + Tick(room/abs(e.VX))
	return true
}

// edgeAhead reports whether this tick's pace enters a column with no floor, or
// with spikes or fire on it.
func (w *World) edgeAhead(e *Enemy) bool {
	toe := e.toe()
	next := Vec{toe.X + e.VX, toe.Y}
	ahead := next.Cell()
	if ahead == toe.Cell() {
		return false
	}
	var floor traits
	if w.grid.hilly {
		floor, ahead = w.footholdAhead(e)
	} else {
		floor = w.barrierIn(ahead.Row+1, next.X, next.X+1, solid|oneWay)
	}
	return floor == 0 || floor&abyss != 0 || w.grid.traitsAt(ahead)&spiked != 0 || w.course.level.At(ahead) == Fire
}

// keepToSlope lowers a walker onto a floor that has fallen away during its pace.
func (w *World) keepToSlope(e *Enemy) {
	if probe := e.Body; w.slideDown(&probe, enemySize(Walker), abs(e.VX)) != 0 {
		e.Y = probe.Y
	}
}

// footholdAhead is the floor beneath the toe after this tick's pace, and the
// cell in which the toe would rest on it. Going down a slope, the toe is in the
// air by as much as the walker is wide.
func (w *World) footholdAhead(e *Enemy) (traits, Cell) {
	paced := *e
	w.slideX(&paced.Body, enemySize(Walker), e.VX)
	w.keepToSlope(&paced)
	at := paced.toe()
	toe := Body{X: at.X, Y: at.Y}
	floor := w.slideDown(&toe, Size{1, 1}, EnemyWidth)
	return floor, Vec{toe.X, toe.Y}.Cell()
}
