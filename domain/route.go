package domain

// Hitboxes of the things that follow a Route.
const (
	PlatformHeight = 6 * Pixel
	SawRadius      = 11 * Pixel

	sawOverhang = SawRadius - TileSize/2 + 1 // beyond its tile
)

// routeMargin is how far from a mover a runner's top left can be while the two
// may still meet in one tick: a runner's height, a swing and a move.
const routeMargin = 5 * TileSize

// Route gives the place of a platform or saw as a plain function of the tick,
// so movers need no state and cost nothing while no runner is near. One that is
// on a wire has a clock of its own: see [State.Clock].
type Route struct {
	legs   []leg
	places []pair // by phase, instead of legs that are short
	oneWay uint32 // ticks from one end to the other
	lag    uint32 // the ticks into its period at which it starts
	width  Fixed
	sweep  Box // all that it ever covers

	wire          Wire
	drive, number uint16 // if wired: its place in State.Drives, and among the platforms or saws
}

// leg is a straight stretch that takes a whole number of ticks.
type leg struct {
	start, end uint32 // phases
	x, y       line
}

// at is the place at a phase, which is the ticks from the start of the path.
func (l *leg) at(phase uint32) pair { return pairOf(l.x.at(phase), l.y.at(phase)) }

// line gives a coordinate along a leg from the phase, with no division.
type line struct{ base, slope uint64 }

// lineShift is the fractional bits of a line. Two to its power is above the
// square of the longest leg's ticks, which makes the result exactly that of
// dividing by those ticks and rounding towards the leg's start.
const lineShift = 41

func newLine(from, to Fixed, start, ticks uint32) line {
	base, slope := uint64(from)<<lineShift, (uint64(abs(to-from))<<lineShift+uint64(ticks)-1)/uint64(ticks)
	if to < from {
		base, slope = base+1<<lineShift-1, -slope
	}
	return line{base - slope*uint64(start), slope}
}

func (l *line) at(phase uint32) Fixed { return Fixed((l.base + l.slope*uint64(phase)) >> lineShift) }

// shortLeg is the mean ticks of a leg up to which a list of every place is
// hardly larger than the legs, and much quicker to follow.
const shortLeg = 8

func newRoute(m Mover) Route {
	r := Route{width: Fixed(m.Width) * TileSize, wire: m.Wire, legs: make([]leg, 0, len(m.Path))}
	extent := Size{max(r.width, TileSize), TileSize}
	from := m.Path[0].Origin()
	r.sweep = boxAt(from.X, from.Y, extent)
	early := r.wait(&m, 0)
	for i, cell := range m.Path[min(1, len(m.Path)-1):] {
		to := cell.Origin()
		perSecond := Fixed(m.Speed) * Pixel
		r.addLeg(from, to, uint32(max((to.Sub(from).length()*TicksPerSecond+perSecond-1)/perSecond, 1)))
		r.wait(&m, i+1)
		r.sweep = r.sweep.union(boxAt(to.X, to.Y, extent))
		from = to
	}
	if r.wire == NoWire && early > 0 {
		r.lag = 2*r.oneWay - early // so that the first wait is a whole one
	}
	if int(r.oneWay) <= shortLeg*len(r.legs) {
		r.places = make([]pair, r.oneWay+1)
		for _, l := range r.legs {
			for phase := l.start; phase <= l.end; phase++ {
				r.places[phase] = l.at(phase)
			}
		}
		r.legs = nil
	}
	return r
}

func (r *Route) addLeg(from, to Vec, ticks uint32) {
	r.legs = append(r.legs, leg{r.oneWay, r.oneWay + ticks, newLine(from.X, to.X, r.oneWay, ticks), newLine(from.Y, to.Y, r.oneWay, ticks)})
	r.oneWay += ticks
}

// wait adds a leg that stands still at a point of the path, and returns its ticks.
// A mover that goes to and fro plays the leg at either end twice in a row, so that
// one is half the wait.
func (r *Route) wait(m *Mover, point int) uint32 {
	if point >= len(m.Waits) || m.Waits[point] == 0 {
		return 0
	}
	at, ticks := m.Path[point].Origin(), uint32(m.Waits[point])
	if m.Wire == NoWire && (point == 0 || point == len(m.Path)-1) {
		ticks = (ticks + 1) / 2
	}
	r.addLeg(at, at, ticks)
	return ticks
}

// Wire is the wire that drives the mover, or NoWire.
func (r *Route) Wire() Wire { return r.wire }

// At is the top left of the mover's first tile at a tick.
func (r *Route) At(tick Tick) Vec {
	phase := (uint32(tick) + r.lag) % (2 * r.oneWay)
	phase = min(phase, 2*r.oneWay-phase)
	if r.legs == nil {
		return r.places[phase].vec()
	}
	first, last := 0, len(r.legs)-1
	for first < last {
		if middle := (first + last) >> 1; phase > r.legs[middle].end {
			first = middle + 1
		} else {
			last = middle
		}
	}
	return r.legs[first].at(phase).vec()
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
	rs := routes{all: make([]Route, len(movers))}
	for i, m := range movers {
		rs.all[i] = newRoute(m)
	}
	rs.sectors = newSectorIndex(l, rs.sweeps(routeMargin))
	return rs
}

// sweeps bounds what each mover ever covers, with a margin.
func (rs *routes) sweeps(margin Fixed) []Box {
	areas := make([]Box, len(rs.all))
	for i := range rs.all {
		areas[i] = rs.all[i].sweep.Grown(margin)
	}
	return areas
}

// around lists the movers whose routes pass through a body's sector.
func (rs *routes) around(b *Body) []uint16 {
	if len(rs.all) == 0 {
		return nil
	}
	return rs.sectors.at(b.X, b.Y)
}
