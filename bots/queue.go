package bots

import "math/bits"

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
		_, less := bits.Sub64(h[child+1], h[child], 0) // a branch here would be mispredicted half the time
		child += int(less)
		h[i], i = h[child], child
	}
	h.raise(i, h[last])
	*q = h[:last]
	return top
}
