package bots

// queue is a min-heap of numbers, each a rank in the high bits with an item in
// the low ones. It is the search's inner loop, which container/heap would slow
// with an allocation for each push.
type queue []uint64

func (q *queue) push(entry uint64) {
	*q = append(*q, entry)
	q.raise(len(*q)-1, entry)
}

func (q queue) raise(i int, entry uint64) {
	for ; i > 0 && q[(i-1)/2] > entry; i = (i - 1) / 2 {
		q[i] = q[(i-1)/2]
	}
	q[i] = entry
}

func (q *queue) pop() uint64 {
	h := *q
	top, last := h[0], len(h)-1
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if h[child+1] < h[child] {
			child++
		}
		h[i], i = h[child], child
	}
	h.raise(i, h[last])
	*q = h[:last]
	return top
}

// digest is a running hash of the features that make two states alike.
type digest uint64

func (d digest) with(feature int) digest {
	d = (d ^ digest(feature)) * 0x9e3779b97f4a7c15
	return d ^ d>>29
}

// tally counts digests in an open-addressed table. A slot holds a digest's
// high bits and, in the low ones, its count.
type tally struct {
	slots []uint64
	used  int
}

const (
	countBits = 12
	maxCount  = 1<<countBits - 1
)

// add counts a digest and returns how many times it had been counted before.
func (t *tally) add(d digest) int {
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

func (t *tally) slot(key uint64) *uint64 {
	mask := uint64(len(t.slots) - 1)
	for i := key >> countBits; ; i++ {
		if s := &t.slots[i&mask]; *s == 0 || (*s^key)>>countBits == 0 {
			return s
		}
	}
}

func (t *tally) grow() {
	old := t.slots
	t.slots = make([]uint64, max(2*len(old), 256))
	for _, entry := range old {
		if entry != 0 {
			*t.slot(entry) = entry
		}
	}
}

func (t *tally) reset() {
	clear(t.slots)
	t.used = 0
}

func abs[T ~int | ~int32](v T) T { return max(v, -v) }

func sign[T ~int | ~int16 | ~int32](v T) int8 { return int8(max(-1, min(1, v))) }
