package gifstream

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// color is 0xRRGGBB.
type color uint32

// noColor differs from every colour.
const noColor color = 1 << 24

func rgb(r, g, b uint8) color { return color(r)<<16 | color(g)<<8 | color(b) }

// channel is red for 0, green for 1 and blue for 2.
func (c color) channel(i int) uint8 { return uint8(c >> (16 - 8*i)) }

// distance is squared, and weighted roughly as the eye weighs it.
func (c color) distance(to color) int32 {
	r, g, b := int32(c>>16-to>>16), int32(c>>8&0xff-to>>8&0xff), int32(c&0xff-to&0xff)
	return 3*r*r + 4*g*g + 2*b*b
}

const (
	clearIndex = 0 // shows the frame before
	maxEntries = 256
)

// palette chooses the colours of one frame.
type palette struct {
	colors []color           // by entry
	groups [maxEntries]group // likewise

	swatches []swatch
	seen     map[color]int32 // index into swatches
	latest   int32           // the swatch last counted, which the next pixel usually shares
}

// swatch is a colour of the frame, and the entry nearest to it so far.
type swatch struct {
	color            color
	pixels, distance int32
	entry            uint8
}

// group is the swatches that an entry serves.
type group struct {
	members []int32
	reach   int32 // the distance of the farthest
	worst   color // the one whose pixels are harmed most in all
	harm    int64
}

func (g *group) reset() { *g = group{members: g.members[:0]} }

func (g *group) add(i int32, s *swatch) {
	g.members, g.reach = append(g.members, i), max(g.reach, s.distance)
	if harm := int64(s.pixels) * int64(s.distance); harm > g.harm {
		g.worst, g.harm = s.color, harm
	}
}

func (p *palette) reset() {
	if p.seen == nil {
		p.seen = map[color]int32{}
	}
	clear(p.seen)
	p.swatches, p.colors = p.swatches[:0], append(p.colors[:0], 0)
}

// count notes a pixel, and returns its swatch.
func (p *palette) count(c color) int32 {
	if len(p.swatches) == 0 || p.swatches[p.latest].color != c {
		i, ok := p.seen[c]
		if !ok {
			i = int32(len(p.swatches))
			p.seen[c] = i
			p.swatches = append(p.swatches, swatch{color: c})
		}
		p.latest = i
	}
	p.swatches[p.latest].pixels++
	return p.latest
}

// choose keeps adding the colour that is worst served so far. Every entry is
// thus a true colour of the frame, so flat areas are exact and do not shimmer
// from frame to frame, and a few bright pixels still get one of their own.
func (p *palette) choose() {
	if len(p.swatches) == 0 {
		return
	}
	commonest := slices.MaxFunc(p.swatches, func(a, b swatch) int { return cmp.Compare(a.pixels, b.pixels) }).color
	entry, worst := p.open(commonest)
	for i := range p.swatches {
		s := &p.swatches[i]
		s.distance, s.entry = s.color.distance(commonest), entry
		worst.add(int32(i), s)
	}
	for worst.harm > 0 && len(p.colors) < maxEntries {
		pace.Yield()
		p.add(worst.worst)
		for i := 1; i < len(p.colors); i++ {
			if p.groups[i].harm > worst.harm {
				worst = &p.groups[i]
			}
		}
	}
}

// open makes an entry that serves nothing yet.
func (p *palette) open(c color) (uint8, *group) {
	entry := uint8(len(p.colors))
	p.colors = append(p.colors, c)
	p.groups[entry].reset()
	return entry, &p.groups[entry]
}

// add makes an entry, and gives it the swatches that are nearer to it than to their own.
func (p *palette) add(c color) {
	entry, added := p.open(c)
	for other := uint8(1); other < entry; other++ {
		g := &p.groups[other]
		if c.distance(p.colors[other]) >= 4*g.reach {
			continue // twice as far as its farthest member, so it loses none
		}
		members := g.members
		g.reset()
		for _, i := range members {
			s := &p.swatches[i]
			if d := s.color.distance(c); d < s.distance {
				s.distance, s.entry = d, entry
				added.add(i, s)
			} else {
				g.add(i, s)
			}
		}
	}
}

// entry is that of a colour which was counted, or else clearIndex.
func (p *palette) entry(c color) uint8 {
	if i, counted := p.seen[c]; counted {
		return p.swatches[i].entry
	}
	return clearIndex
}
