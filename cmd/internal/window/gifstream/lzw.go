package gifstream

// pixel is an entry of the palette. One that is unchanged since the frame
// before may be written as clear instead.
type pixel struct {
	entry     uint8
	unchanged bool
}

const (
	maxCodeBits = 12
	maxCodes    = 1 << maxCodeBits
	// maxBranches bounds the search for one phrase.
	maxBranches = 64
)

// packer is GIF's LZW compression with a freedom that compress/lzw cannot use:
// an unchanged pixel matches both its own entry and the clear one. While the
// view scrolls, the two kinds of pixel interleave, and writing either kind
// always the same way breaks up the phrases that would have repeated.
type packer struct {
	longer [maxCodes][maxEntries]uint16 // the code of a phrase with one more entry, or 0
	added  []*uint16                    // the slots of longer that are in use

	out      []byte
	held     uint32 // bits not yet in out
	heldBits int
	branches int
}

// phrase is a code and how many pixels it stands for.
type phrase struct {
	code   uint16
	length int
}

// pack compresses pixels whose entries have depth bits. The result is valid
// until the next call.
func (p *packer) pack(pixels []pixel, depth int) []byte {
	restart := uint16(1) << depth
	end := restart + 1
	p.out = p.out[:0]
	p.forget()
	width := depth + 1
	p.put(restart, width)
	var open *[maxEntries]uint16 // the phrase before, which the next pixel extends
	for len(pixels) > 0 {
		first, best := p.longest(pixels)
		newest := int(end) + len(p.added) + 1
		if open != nil {
			p.add(&open[first], uint16(newest))
			newest++
		}
		p.put(best.code, width)
		pixels, open = pixels[best.length:], &p.longer[best.code]
		if newest == 1<<width {
			width++
		}
		if newest == maxCodes-1 {
			p.put(restart, width)
			p.forget()
			width, open = depth+1, nil
		}
	}
	p.put(end, width)
	p.put(0, (8-p.heldBits)%8)
	return p.out
}

// longest returns the known phrase that covers the most pixels, and its first entry.
func (p *packer) longest(pixels []pixel) (first uint8, best phrase) {
	p.branches = maxBranches
	first = pixels[0].entry
	best = p.extend(phrase{uint16(first), 1}, pixels)
	if pixels[0].unchanged && first != clearIndex {
		if other := p.extend(phrase{clearIndex, 1}, pixels); other.length >= best.length {
			return clearIndex, other
		}
	}
	return first, best
}

func (p *packer) extend(at phrase, pixels []pixel) phrase {
	best := at
	for at.length < len(pixels) {
		next := pixels[at.length]
		own, cleared := p.longer[at.code][next.entry], uint16(0)
		if next.unchanged && next.entry != clearIndex {
			cleared = p.longer[at.code][clearIndex]
		}
		if own != 0 && cleared != 0 && p.branches > 0 {
			p.branches--
			if other := p.extend(phrase{own, at.length + 1}, pixels); other.length > best.length {
				best = other
			}
		}
		if cleared != 0 {
			own = cleared
		}
		if own == 0 {
			break
		}
		at = phrase{own, at.length + 1}
	}
	if best.length > at.length {
		return best
	}
	return at
}

func (p *packer) add(slot *uint16, code uint16) {
	*slot = code
	p.added = append(p.added, slot)
}

func (p *packer) forget() {
	for _, slot := range p.added {
		*slot = 0
	}
	p.added = p.added[:0]
}

func (p *packer) put(code uint16, width int) {
	p.held |= uint32(code) << p.heldBits
	for p.heldBits += width; p.heldBits >= 8; p.heldBits -= 8 {
		p.out = append(p.out, byte(p.held))
		p.held >>= 8
	}
}
