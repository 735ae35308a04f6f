package gifstream

import (
	"cmp"
	"math"
	"slices"
)

// colour is 0xRRGGBB.
type colour uint32

// noColour differs from every colour.
const noColour colour = 1 << 24

func rgb(r, g, b uint8) colour { return colour(r)<<16 | colour(g)<<8 | colour(b) }

// channel is red for 0, green for 1 and blue for 2.
func (c colour) channel(i int) uint8 { return uint8(c >> (16 - 8*i)) }

// distance is a squared distance, weighted roughly as the eye weighs it.
func (c colour) distance(o colour) int {
	r, g, b := int(c.channel(0))-int(o.channel(0)), int(c.channel(1))-int(o.channel(1)), int(c.channel(2))-int(o.channel(2))
	return 3*r*r + 4*g*g + 2*b*b
}

const (
	clearIndex = 0 // shows the frame before
	maxEntries = 256
)

// palette chooses the colours of one frame.
type palette struct {
	colours []colour         // by entry
	entries map[colour]uint8 // for each colour counted; any other reads as clearIndex

	swatches []swatch
	seen     map[colour]int // index into swatches
	latest   int            // the swatch last counted, which the next pixel usually shares
}

// swatch is a colour of the frame, and the entry nearest to it so far.
type swatch struct {
	colour   colour
	pixels   int
	entry    uint8
	distance int
}

func (p *palette) reset() {
	if p.seen == nil {
		p.seen, p.entries = map[colour]int{}, map[colour]uint8{}
	}
	clear(p.seen)
	clear(p.entries)
	p.swatches, p.colours = p.swatches[:0], append(p.colours[:0], 0)
}

func (p *palette) count(c colour) {
	if len(p.swatches) == 0 || p.swatches[p.latest].colour != c {
		i, ok := p.seen[c]
		if !ok {
			i = len(p.swatches)
			p.seen[c] = i
			p.swatches = append(p.swatches, swatch{colour: c, distance: math.MaxInt32})
		}
		p.latest = i
	}
	p.swatches[p.latest].pixels++
}

// choose keeps adding the colour that is worst served so far. Every entry is
// thus a true colour of the frame, so flat areas are exact and do not shimmer
// from frame to frame, and a few bright pixels still get one of their own.
func (p *palette) choose() {
	for len(p.swatches) > 0 && len(p.colours) < maxEntries {
		worst := slices.MaxFunc(p.swatches, func(a, b swatch) int { return cmp.Compare(a.harm(), b.harm()) })
		if worst.distance == 0 {
			break
		}
		for i := range p.swatches {
			s := &p.swatches[i]
			if d := s.colour.distance(worst.colour); d < s.distance {
				s.distance, s.entry = d, uint8(len(p.colours))
			}
		}
		p.colours = append(p.colours, worst.colour)
	}
	for _, s := range p.swatches {
		p.entries[s.colour] = s.entry
	}
}

func (s swatch) harm() int64 { return int64(s.pixels) * int64(s.distance) }
