package gifstream

import (
	"math"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// color is 0xRRGGBB.
type color uint32

// noColor differs from every colour.
const noColor color = 1 << 24

func rgb(r, g, b uint8) color { return color(r)<<16 | color(g)<<8 | color(b) }

// channel is red for 0, green for 1 and blue for 2.
func (c color) channel(i int) uint8 { return uint8(c >> (16 - 8*i)) }

const (
	clearIndex = 0 // shows the frame before
	maxEntries = 256
)

// palette chooses the colours of one frame.
type palette struct {
	colors []color // by entry

	swatches []swatch
	seen     map[color]int // index into swatches
	latest   int           // the swatch last counted, which the next pixel usually shares
}

// swatch is a colour of the frame, and the entry nearest to it so far.
type swatch struct {
	color            color
	r, g, b          int32
	pixels, distance int32
	entry            uint8
}

func (p *palette) reset() {
	if p.seen == nil {
		p.seen = map[color]int{}
	}
	clear(p.seen)
	p.swatches, p.colors = p.swatches[:0], append(p.colors[:0], 0)
}

func (p *palette) count(c color) {
	if len(p.swatches) == 0 || p.swatches[p.latest].color != c {
		i, ok := p.seen[c]
		if !ok {
			i = len(p.swatches)
			p.seen[c] = i
			p.swatches = append(p.swatches, swatch{color: c, r: int32(c.channel(0)), g: int32(c.channel(1)), b: int32(c.channel(2)), distance: math.MaxInt32})
		}
		p.latest = i
	}
	p.swatches[p.latest].pixels++
}

// choose keeps adding the colour that is worst served so far. Every entry is
// thus a true colour of the frame, so flat areas are exact and do not shimmer
// from frame to frame, and a few bright pixels still get one of their own.
func (p *palette) choose() {
	worst := 0
	for i := range p.swatches {
		if p.swatches[i].pixels > p.swatches[worst].pixels {
			worst = i
		}
	}
	for harm := int64(len(p.swatches)); harm > 0 && len(p.colors) < maxEntries; {
		pace.Yield()
		added, entry := p.swatches[worst], uint8(len(p.colors))
		p.colors, harm = append(p.colors, added.color), 0
		for i := range p.swatches {
			s := &p.swatches[i]
			// A squared distance, weighted roughly as the eye weighs it.
			r, g, b := s.r-added.r, s.g-added.g, s.b-added.b
			if d := 3*r*r + 4*g*g + 2*b*b; d < s.distance {
				s.distance, s.entry = d, entry
			}
			if h := int64(s.pixels) * int64(s.distance); h > harm {
				harm, worst = h, i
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
