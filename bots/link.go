package bots

// link is a step from one spot to a neighbour.
type link struct {
	heading      heading
	across, down place // offsets
	cost         cost
	energy       energy
}

// Costs of a tile's climb and a tile's fall.
const (
	climbCost = 60
	fallCost  = 44
)

func newLinks(t *terrain) (links []link) {
	for h := range heading(9) {
		via := link{heading: h, across: place(2 * h.across()), down: place(2 * spotID(h.down()) * t.perRow), cost: t.travel(h.across(), h.down())}
		switch h.down() {
		case -1:
			via.energy = 2
		case 0:
			via.energy = 1
		}
		if h != stay {
			links = append(links, via)
		}
	}
	return links
}

// travel is the cost of going some tiles through the open.
func (t *terrain) travel(across, down int) cost {
	level, upright := cost(abs(across))*t.style.pace, cost(down)*fallCost
	if down < 0 {
		upright = cost(-down) * max(climbCost, t.style.pace)
	}
	return max(level, upright) + min(level, upright)/5
}

// followLinks offers a way from a place to the neighbours that lead there.
func (l *layer) followLinks(to place, need energy, w way) {
	g := l.guide
	here := &g.spots[to.spot()]
	for i := range g.links {
		via := &g.links[i]
		from := to - via.across - via.down
		if l.blocked(from) {
			continue
		}
		c, e, there := via.cost, via.energy, &g.spots[from.spot()]
		if via.across != 0 && via.down != 0 {
			switch beside, over := to-via.across, to-via.down; {
			case (here.features|there.features)&onSlope != 0 && (g.spots[beside.spot()].features|g.spots[over.spot()].features)&onSlope != 0 && l.blocked(beside) != l.blocked(over):
				c = g.style.pace // along the slope
			case l.barred(beside) || l.barred(over):
				continue
			default:
				c += cost(min(g.spots[beside.spot()].delay, g.spots[over.spot()].delay)) * perTick
			}
		}
		if via.down > 0 && there.features&onLedge != 0 {
			c += 6 * perTick
		}
		if there.features&inFlow != 0 {
			g.meter.spent += int64(i % 2)
			c, e = g.withFlow(from.spot(), via.heading, c, e)
		}
		l.arrive(from, need+e, w.after(c, via.heading))
	}
}

// barred reports whether a place is blocked, or may be for all that the layer demands.
func (l *layer) barred(p place) bool {
	wired := l.guide.spots[p.spot()].wired
	return l.blocked(p) || wired != 0 && !l.guide.wired[wired].entry.within(l.demand)
}
