package bots

// page is the advice of a run of spots. Fields are sparse, so pages are made on demand.
type page [pageSpots]adviceByEnergy

// spanPage is the spans of the ways in a page.
type spanPage [pageSpots][len(adviceByEnergy{})]cost

const pageSpots = 16

var blankPage = func() (p page) {
	for n := range p {
		for band := range p[n] {
			p[n][band] = noAdvice
		}
	}
	return p
}()

// load starts a field's search, for the first time or after its pages were dropped.
func (f *field) load() {
	f.guide.loaded, f.frontier = append(f.guide.loaded, f), noAdvice
	for _, l := range f.layers {
		l.load()
	}
}

func (l *layer) load() {
	g := l.guide
	l.pages = make([]*page, (len(g.spots)/pageSpots+1)*g.planes)
	if l.timed != 0 {
		l.spans = make([]*spanPage, len(l.pages))
	}
	g.charge(l.field, len(l.pages)/128+1)
	for _, s := range l.seeds {
		l.offer(s.place, s.need, s.way)
	}
}

func (l *layer) pageOf(p place) int { return int(uint(p)/(2*pageSpots))*l.guide.planes + p.plane() }

// inPage is a place's index in its page.
func (p place) inPage() uint { return uint(p) / 2 % pageSpots }

func (l *layer) adviceByEnergy(p place) *adviceByEnergy {
	i := l.pageOf(p)
	if l.pages[i] == nil {
		l.addPage(i)
	}
	return &l.pages[i][p.inPage()]
}

// way is the best way so far from a place, with the energy of a band. It makes no page.
func (l *layer) way(p place, band int) way {
	i := l.pageOf(p)
	switch {
	case l.pages[i] == nil:
		return way{advice: noAdvice}
	case l.timed == 0:
		return way{advice: l.pages[i][p.inPage()][band]}
	}
	return way{l.pages[i][p.inPage()][band], l.spans[i][p.inPage()][band]}
}

func (l *layer) addPage(i int) {
	p := blankPage
	if l.pages[i] = &p; l.timed != 0 {
		l.spans[i] = new(spanPage)
	}
	l.guide.charge(l.field, 1+bit(l.timed != 0, 0))
}

// charge counts a field's new pages, and past the limit drops those of all the
// others. One layer of the largest map fits within it.
func (g *guide) charge(f *field, pages int) {
	g.meter.spent += int64(8 * pages)
	f.held += pages
	if g.pages += pages; g.pages <= maxPages {
		return
	}
	for _, other := range g.loaded {
		if other == f {
			continue
		}
		other.held = 0
		for _, l := range other.layers {
			l.pages, l.spans, l.open = nil, nil, nil
		}
	}
	g.loaded, g.pages = append(g.loaded[:0], f), f.held
}
