package bots

// page is the advice of a run of spots. Fields are sparse, so pages are made on demand.
type page [pageSpots]adviceByEnergy

const pageSpots = 16

// load starts a field's search, for the first time or after its pages were dropped.
func (f *field) load() {
	g := f.guide
	f.pages = make([]*page, (len(g.spots)/pageSpots+1)*g.planes)
	g.loaded = append(g.loaded, f)
	g.charge(f, len(f.pages)/128+1)
	for _, s := range f.seeds {
		f.offer(s.place, s.need, s.advice)
	}
}

func (f *field) adviceByEnergy(p place) *adviceByEnergy {
	i := int(p.spot()/pageSpots)*f.guide.planes + p.plane()
	if f.pages[i] == nil {
		f.addPage(i)
	}
	return &f.pages[i][p.spot()%pageSpots]
}

func (f *field) addPage(i int) {
	p := new(page)
	for band := range p[0] {
		p[0][band] = noAdvice
	}
	for n := range p {
		p[n] = p[0]
	}
	f.pages[i] = p
	f.guide.charge(f, 1)
}

// charge counts a field's new pages, and past the limit drops those of all the
// others. One field of the largest map fits within it.
func (g *guide) charge(f *field, pages int) {
	g.meter.spent += int64(8 * pages)
	f.held += pages
	if g.pages += pages; g.pages <= maxPages {
		return
	}
	for _, other := range g.loaded {
		if other != f {
			other.pages, other.open, other.held = nil, nil, 0
		}
	}
	g.loaded, g.pages = append(g.loaded[:0], f), f.held
}
