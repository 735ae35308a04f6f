package sound

import "slices"

// Amounts of sound, in bytes.
const (
	leastReserve = 24 * bytesPerMillis
	mostReserve  = 400 * bytesPerMillis
	// After running dry, wideReserve is kept for wideBytes: room and time in
	// which to see how much the device really takes.
	wideReserve = 200 * bytesPerMillis
	wideBytes   = 600 * bytesPerMillis
	secondBytes = 1000 * bytesPerMillis
)

// reserve decides how much mixed sound to keep waiting for the device. Oto pads
// with silence any request that is larger than that, and all of it is delay. No
// driver says how much it will ask for, and a change of speakers changes it, so
// the reserve is a third more than the device has lately taken at once.
//
// Its time is the sound that has been mixed. The zero value is ready to use.
type reserve struct {
	// filled is how much of the latest answer has been reached.
	filled int
	// bites is the most taken at once in each of the last few seconds.
	bites       [8]int
	second      int // index into bites
	secondMixed int
	wideLeft    int
}

// refill is told how much was left waiting and how much has now been added, and
// returns how much should be waiting.
func (r *reserve) refill(left, added int) int {
	if r.secondMixed += added; r.secondMixed >= secondBytes {
		r.second, r.secondMixed = (r.second+1)%len(r.bites), 0
		r.bites[r.second] = 0
	}
	r.bites[r.second] = max(r.bites[r.second], r.filled-left)
	if r.wideLeft = max(0, r.wideLeft-added); left == 0 {
		r.wideLeft = wideBytes
	}
	size := min(max(slices.Max(r.bites[:])*4/3, leastReserve), mostReserve)
	if r.wideLeft > 0 {
		size = max(size, wideReserve)
	}
	r.filled = min(max(r.filled, left+added), size)
	return size
}
