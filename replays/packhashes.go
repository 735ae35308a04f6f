package replays

import (
	"errors"

	"github.com/ghostline-game/ghostline/domain"
)

// appendLow appends the low bytes of a number, the lowest first.
func appendLow(data []byte, value uint64, size int) []byte {
	for i := range size {
		data = append(data, byte(value>>(8*i)))
	}
	return data
}

// fromLow is the inverse of appendLow.
func fromLow(data []byte) (value uint64) {
	for i, b := range data {
		value |= uint64(b) << (8 * i)
	}
	return value
}

func packHashes(hashes []uint32) (data []byte) {
	for _, hash := range hashes {
		data = appendLow(data, uint64(hash), shortHashSize)
	}
	return data
}

func unpackHashes(data []byte) ([]uint32, error) {
	if len(data)%shortHashSize != 0 {
		return nil, errors.New("the last one is cut short")
	}
	hashes := make([]uint32, len(data)/shortHashSize)
	for i := range hashes {
		hashes[i] = uint32(fromLow(data[i*shortHashSize:][:shortHashSize]))
	}
	return hashes, nil
}

func (e TraceEntry) tagSize() int { return (e.tagBits() + 7) / 8 }

// packTrace compresses the masks, which repeat, and not the tags, which are noise.
func packTrace(trace []TraceEntry) (packedMasks, tags []byte) {
	if len(trace) == 0 {
		return nil, nil
	}
	masks := make([]byte, len(trace))
	for i, entry := range trace {
		masks[i] = byte(entry)
		tags = appendLow(tags, uint64(entry>>maskBits), entry.tagSize())
	}
	return pack(masks), tags
}

var errTags = errors.New("the hashes do not match the masks")

func unpackTrace(packedMasks, tags []byte) ([]TraceEntry, error) {
	if len(packedMasks)+len(tags) == 0 {
		return nil, nil
	}
	masks, err := unpack(packedMasks, int(domain.MaxTicks)+1)
	if err != nil {
		return nil, err
	}
	trace := make([]TraceEntry, len(masks))
	for i, mask := range masks {
		size := TraceEntry(mask).tagSize()
		if size > len(tags) {
			return nil, errTags
		}
		trace[i], tags = TraceEntry(mask)|TraceEntry(fromLow(tags[:size]))<<maskBits, tags[size:]
	}
	if len(tags) > 0 {
		return nil, errTags
	}
	return trace, nil
}
