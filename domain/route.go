package domain

// Hitboxes of the things that follow a Route.
const (
	PlatformHeight = 6 * Pixel
	SawRadius      = 11 * Pixel
)

// routeMargin is how far from a mover a runner's top left can be while the two
// may still meet in one tick: a runner's height, a swing and a move.
const routeMargin = 5 * TileSize

// Route gives the place of a platform or saw as a plain function of the tick,
// so movers need no state and cost nothing while no runner is near.
type Route struct {
	legs   []leg
	oneWay uint32 // ticks from one end to the other
	width  Fixed
	sweep  Box // all that it ever covers
}

// leg is a straight stretch that takes a whole number of ticks.
type leg struct {
	from, delta  Vec
	start, ticks uint32
}

func newRoute(m Mover) Route {
	r := Route{width: Fixed(m.Width) * TileSize, legs: make([]leg, 0, len(m.Path))}
	extent := Size{max(r.width, TileSize), TileSize}
	from := m.Path[0].Origin()
	r.sweep = boxAt(from.X, from.Y, extent)
	for _, cell := range m.Path[min(1, len(m.Path)-1):] {
		to := cell.Origin()
		perSecond := Fixed(m.Speed) * Pixel
		ticks := uint32(max((to.Sub(from).length()*TicksPerSecond+perSecond-1)/perSecond, 1))
		r.legs = append(r.legs, leg{from, to.Sub(from), r.oneWay, ticks})
		r.oneWay += ticks
		r.sweep = r.sweep.union(boxAt(to.X, to.Y, extent))
		from = to
	}
	return r
}

// At is the top left of the mover's first tile at a tick.
func (r *Route) At(tick Tick) Vec {
	phase := uint32(tick) % (2 * r.oneWay)
	phase = min(phase, 2*r.oneWay-phase)
	i := 0
	for phase > r.legs[i].start+r.legs[i].ticks {
		i++
	}
	l := &r.legs[i]
	done, at := int64(phase-l.start), l.from
	if l.delta.X != 0 {
		at.X += Fixed(int64(l.delta.X) * done / int64(l.ticks))
	}
	if l.delta.Y != 0 {
		at.Y += Fixed(int64(l.delta.Y) * done / int64(l.ticks))
	}
	return at
}

// Period is the ticks that it takes to go there and back.
func (r *Route) Period() Tick { return Tick(2 * r.oneWay) }

// Sweep bounds the tiles that the mover ever covers.
func (r *Route) Sweep() Box { return r.sweep }

// Deck is a platform's hitbox at a tick. Only its top is solid.
func (r *Route) Deck(tick Tick) Box {
	at := r.At(tick)
	return boxAt(at.X, at.Y, Size{r.width, PlatformHeight})
}

// Hub is a saw's centre at a tick.
func (r *Route) Hub(tick Tick) Vec { return r.At(tick).Add(Vec{TileSize / 2, TileSize / 2}) }

// routes is all the platforms, or all the saws, of a course.
type routes struct {
	all     []Route
	sectors sectorIndex
}

func newRoutes(l *Level, movers []Mover) routes {
	all, areas := make([]Route, len(movers)), make([]Box, len(movers))
	for i, m := range movers {
		all[i] = newRoute(m)
		areas[i] = all[i].sweep.grown(routeMargin, routeMargin)
	}
	return routes{all, newSectorIndex(l, areas)}
}

// around lists the movers whose routes pass through a body's sector.
func (rs *routes) around(b *Body) []uint16 {
	if len(rs.all) == 0 {
		return nil
	}
	return rs.sectors.at(b.X, b.Y)
}
