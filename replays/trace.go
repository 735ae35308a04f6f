package replays

import (
	"math/bits"

	"github.com/ghostline-game/ghostline/domain"
)

// HashEvery is the number of ticks between the hashes of a plain replay.
const HashEvery = 60

// shortHashSize is the bytes kept of each. They are a third of a typical
// file, and a divergence slips past one only once in 16 million.
const shortHashSize = 3

func shortHash(hash uint64) uint32 { return uint32(hash >> (64 - 8*shortHashSize)) }

// TraceEntry fingerprints one tick, part by part. Its low byte has a bit for
// each domain.Part that changed since the tick before. Those parts share the
// other 56 bits, each giving the top of its hash. Most parts rest on most
// ticks, so the bits go where they are needed, and a resting part is checked
// exactly at no cost.
type TraceEntry uint64

const (
	maskBits = 8
	tagSpace = 64 - maskBits
)

// tagWidths is the bits that each part gets, by the number of changed parts.
var tagWidths = [maskBits + 1]uint8{0, 32, tagSpace / 2, tagSpace / 3, tagSpace / 4, tagSpace / 5, tagSpace / 6, tagSpace / 7, tagSpace / 8}

func changedParts(before, now *domain.PartHashes) (mask uint8) {
	for part := range now {
		if now[part] != before[part] {
			mask |= 1 << part
		}
	}
	return mask
}

func newTraceEntry(before, now *domain.PartHashes) TraceEntry {
	mask := changedParts(before, now)
	entry, width, shift := TraceEntry(mask), tagWidths[bits.OnesCount8(mask)], uint8(maskBits)
	for ; mask != 0; mask &= mask - 1 {
		entry |= TraceEntry(now[bits.TrailingZeros8(mask)]>>(64-width)) << shift
		shift += width
	}
	return entry
}

// differences lists the parts that do not match the entry.
func (e TraceEntry) differences(before, now *domain.PartHashes) (parts []domain.Part) {
	surprises := changedParts(before, now) ^ uint8(e)
	width, tags := tagWidths[bits.OnesCount8(uint8(e))], uint64(e>>maskBits)
	for part := range domain.NumParts {
		differs := surprises>>part&1 != 0
		if e>>part&1 != 0 {
			differs = differs || tags&(1<<width-1) != now[part]>>(64-width)
			tags >>= width
		}
		if differs {
			parts = append(parts, part)
		}
	}
	return parts
}

// tagBits is how many bits follow the mask.
func (e TraceEntry) tagBits() int {
	changed := bits.OnesCount8(uint8(e))
	return changed * int(tagWidths[changed])
}

func (e TraceEntry) valid() bool {
	return uint8(e)>>domain.NumParts == 0 && e>>maskBits>>e.tagBits() == 0
}
