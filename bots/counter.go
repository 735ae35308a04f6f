package bots

// digest is a running hash of the features that make two states alike.
type digest uint64

func (d digest) with(feature int) digest {
	d = (d ^ digest(feature)) * 0x9e3779b97f4a7c15
	return d ^ d>>29
}

// withAny is with, for a feature that most levels lack. It passes over a zero.
func (d digest) withAny(feature int) digest {
	if feature == 0 {
		return d
	}
	return d.with(feature)
}

// counter counts digests in an open-addressed table. A slot holds a digest's
// high bits and, in the low ones, its count.
type counter struct {
	slots []uint64
	used  int
}

const (
	countBits = 12
	maxCount  = 1<<countBits - 1
)

// add counts a digest and returns how many times it had been counted before.
func (t *counter) add(d digest) int {
	if t.used*2 >= len(t.slots) {
		t.grow()
	}
	slot := t.slot(uint64(d))
	count := *slot & maxCount
	if count == 0 {
		t.used++
	}
	*slot = uint64(d)&^maxCount | min(count+1, maxCount)
	return int(count)
}

func (t *counter) slot(key uint64) *uint64 {
	mask := uint64(len(t.slots) - 1)
	for i := key >> countBits; ; i++ {
		if s := &t.slots[i&mask]; *s == 0 || (*s^key)>>countBits == 0 {
			return s
		}
	}
}

func (t *counter) grow() {
	old := t.slots
	t.slots = make([]uint64, max(2*len(old), 256))
	for _, entry := range old {
		if entry != 0 {
			*t.slot(entry) = entry
		}
	}
}

func (t *counter) reset() {
	clear(t.slots)
	t.used = 0
}
