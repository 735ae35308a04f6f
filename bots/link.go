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

// followLinks offers a way from a place to the neighbours that lead there. Most of the
// time of a first route goes here, and most offers are of open air and are no news.
func (l *layer) followLinks(to place, need energy, w way) {
	g, plane := l.guide, to.plane()
	spots := g.spots
	shut, floor := walled|shutUnflipped<<plane, floorUnflipped<<plane
	for i := range g.links {
		via := &g.links[i]
		from := to - via.across - via.down
		there := &spots[from.spot()]
		if there.features&shut != 0 || there.door != 0 && !l.opened[there.door] {
			continue
		}
		c, e := via.cost, via.energy
		if via.across != 0 && via.down != 0 {
			beside, over := &spots[(to-via.across).spot()], &spots[(to-via.down).spot()]
			if sides := beside.features | over.features; sides&(shut|onSlope) == 0 && beside.door|over.door == 0 && beside.wired|over.wired == 0 {
				c += cost(min(beside.delay, over.delay)) * perTick
			} else if c = l.roundCorner(to, via); c < 0 {
				continue
			}
		}
		if via.down > 0 && there.features&onLedge != 0 {
			c += 6 * perTick
		}
		if there.features&inFlow != 0 {
			g.meter.spent += int64(i % 2)
			c, e = g.withFlow(from.spot(), via.heading, c, e)
		}
		e += need
		if there.features&floor != 0 || there.refresh != 0 || there.wired != 0 || e > maxEnergy {
			l.arrive(from, e, w.after(c, via.heading))
		} else if known := l.pages[l.pageOf(from)]; known == nil || w.cost()+c < known[from.inPage()][bandOf(e)].cost() {
			l.offer(from, e, w.after(c, via.heading))
		}
	}
}

// roundCorner is the cost of a diagonal link to a place, or -1 if what lies beside it is in the way.
func (l *layer) roundCorner(to place, via *link) cost {
	g, beside, over := l.guide, to-via.across, to-via.down
	onHill := func(a, b place) bool { return (g.spots[a.spot()].features|g.spots[b.spot()].features)&onSlope != 0 }
	switch {
	case onHill(to, beside-via.down) && onHill(beside, over) && l.blocked(beside) != l.blocked(over):
		return g.style.pace // along the slope
	case l.barred(beside) || l.barred(over):
		return -1
	}
	return via.cost + cost(min(g.spots[beside.spot()].delay, g.spots[over.spot()].delay))*perTick
}

// barred reports whether a place is blocked, or may be for all that the layer demands.
func (l *layer) barred(p place) bool {
	wired := l.guide.spots[p.spot()].wired
	return l.blocked(p) || wired != 0 && !l.guide.wired[wired].entry.within(l.demand)
}
