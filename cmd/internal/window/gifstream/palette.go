package gifstream

import (
	"cmp"
	"math"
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

// distance is a squared distance, weighted roughly as the eye weighs it.
func (c color) distance(o color) int {
	r, g, b := int(c.channel(0))-int(o.channel(0)), int(c.channel(1))-int(o.channel(1)), int(c.channel(2))-int(o.channel(2))
	return 3*r*r + 4*g*g + 2*b*b
}

const (
	clearIndex = 0 // shows the frame before
	maxEntries = 256
)

// palette chooses the colours of one frame.
type palette struct {
	colors  []color         // by entry
	entries map[color]uint8 // for each colour counted; any other reads as clearIndex

	swatches []swatch
	seen     map[color]int // index into swatches
	latest   int           // the swatch last counted, which the next pixel usually shares
}

// swatch is a colour of the frame, and the entry nearest to it so far.
type swatch struct {
	color    color
	pixels   int
	entry    uint8
	distance int
}

func (p *palette) reset() {
	if p.seen == nil {
		p.seen, p.entries = map[color]int{}, map[color]uint8{}
	}
	clear(p.seen)
	clear(p.entries)
	p.swatches, p.colors = p.swatches[:0], append(p.colors[:0], 0)
}

func (p *palette) count(c color) {
	if len(p.swatches) == 0 || p.swatches[p.latest].color != c {
		i, ok := p.seen[c]
		if !ok {
			i = len(p.swatches)
			p.seen[c] = i
			p.swatches = append(p.swatches, swatch{color: c, distance: math.MaxInt32})
		}
		p.latest = i
	}
	p.swatches[p.latest].pixels++
}

// choose keeps adding the colour that is worst served so far. Every entry is
// thus a true colour of the frame, so flat areas are exact and do not shimmer
// from frame to frame, and a few bright pixels still get one of their own.
func (p *palette) choose() {
	for len(p.swatches) > 0 && len(p.colors) < maxEntries {
		pace.Yield()
		worst := slices.MaxFunc(p.swatches, func(a, b swatch) int { return cmp.Compare(a.harm(), b.harm()) })
		if worst.distance == 0 {
			break
		}
		for i := range p.swatches {
			s := &p.swatches[i]
			if d := s.color.distance(worst.color); d < s.distance {
				s.distance, s.entry = d, uint8(len(p.colors))
			}
		}
		p.colors = append(p.colors, worst.color)
	}
	for _, s := range p.swatches {
		p.entries[s.color] = s.entry
	}
}

func (s swatch) harm() int64 { return int64(s.pixels) * int64(s.distance) }
