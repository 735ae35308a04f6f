package domain

import "math/bits"

const (
	// sweetSpot is how far ahead of and above a runner an anchor is best caught.
	sweetSpot = 3 * TileSize
	// anchorsTried bounds the lines of sight that one search tests.
	anchorsTried = 4
)

// anchorIndex has a bit for each cell of a map, which is set for an anchor.
type anchorIndex struct {
	words  []uint64
	stride int // the words of a row, with one to spare
}

func (x *anchorIndex) add(l *Level, cell Cell) {
	if x.words == nil {
		x.stride = l.Width/64 + 2
		x.words = make([]uint64, x.stride*l.Height)
	}
	x.words[cell.Row*x.stride+cell.Col/64] |= 1 << (cell.Col % 64)
}

// in has a bit for each of up to 64 columns in a row, the lowest for the first.
func (x *anchorIndex) in(row, first, last int) uint64 {
	if last < first {
		return 0
	}
	words, skip := x.words[row*x.stride+first>>6:][:2], uint(first)&63
	return (words[0]>>skip | words[1]<<(64-skip)) & (1<<uint(last-first+1) - 1)
}

// AnchorFor is the centre of the anchor that Interact would catch now. A lever,
// or a door that would open, comes first.
func (w *World) AnchorFor(a Actor) (anchor Vec, found bool) {
	r := &w.Runners[a]
	if !w.course.anchored || !r.Active() {
		return anchor, false
	}
	if p, prompted := w.Prompt(a); prompted && !p.Locked {
		return anchor, false
	}
	return w.findAnchor(r)
}

// findAnchor picks, of the anchors in reach and in sight, the one nearest to the
// sweet spot. Nothing needs aiming: the stick only says which way is ahead.
func (w *World) findAnchor(r *Runner) (anchor Vec, found bool) {
	centre := r.Box().Centre()
	for _, c := range w.bestAnchors(r) {
		if c.at != (Vec{}) && w.inSight(centre, c.at.Sub(centre)) {
			return c.at, true
		}
	}
	return anchor, false
}

// candidate is an anchor, and the square of its distance from the sweet spot.
type candidate struct {
	at   Vec
	miss int64
}

// bestAnchors ranks the anchors in reach. On a rope and just after, those already
// passed are left out, so that an early press waits for the next and never turns back.
func (w *World) bestAnchors(r *Runner) (best [anchorsTried]candidate) {
	centre, ahead, reach := r.Box().Centre(), r.Aim().X, w.tuning.RopeReach
	spot := centre.Add(Vec{ahead.times(sweetSpot), -sweetSpot})
	// A late press still catches what was in reach a moment ago.
	earlier := centre
	if back := (Vec{-r.VX * Fixed(w.tuning.RopeLateTicks), -r.VY * Fixed(w.tuning.RopeLateTicks)}); !r.Grounded() && !r.Roped() {
		earlier = centre.Add(back.scaledTo(min(back.length(), ropeStretch*3/4)))
	}
	area := boxAround(centre, reach).union(boxAround(earlier, reach))
	if r.Roped() || w.Tick < r.Rope.OnwardEnd {
		switch {
		case ahead > 0:
			area.Left = min(centre.X, r.Rope.LastX) + TileSize/2
		case ahead < 0:
			area.Right = max(centre.X, r.Rope.LastX) - TileSize/2
		}
	}
	first, last := w.course.span(area)
	for row := first.Row; row <= last.Row; row++ {
		if down, worst := int64(Fixed(row)<<tileShift-spot.Y), best[anchorsTried-1].miss; down > 0 && worst != 0 && down*down >= worst {
			break // no lower row can do better
		}
		for set := w.course.anchors.in(row, first.Col, last.Col); set != 0; set &= set - 1 {
			at := Cell{first.Col + bits.TrailingZeros64(set), row}.Origin().Add(Vec{TileSize / 2, TileSize / 2})
			c, place := candidate{at, at.Sub(spot).squared() + 1}, anchorsTried-1
			if worst := best[place].miss; worst != 0 && worst <= c.miss || at == r.Rope.Anchor ||
				!at.Sub(centre).within(reach) && !at.Sub(earlier).within(reach) {
				continue
			}
			for ; place > 0 && (best[place-1].miss == 0 || best[place-1].miss > c.miss); place-- {
				best[place] = best[place-1]
			}
			best[place] = c
		}
	}
	return best
}

// catchAnchor spends a press of Interact on an anchor, and reports whether there was one.
func (w *World) catchAnchor(a Actor, r *Runner) bool {
	anchor, found := w.findAnchor(r)
	if !found {
		return false
	}
	r.Rope = Rope{Anchor: anchor, LastX: anchor.X}
	r.cancelDash()
	r.endLaunch()
	r.DashSpent, r.RiseEnd, r.LockEnd, r.JumpBufferEnd, r.CoyoteEnd = false, 0, 0, 0, 0
	w.emit(Event{Kind: RopeCaught, Actor: a, At: anchor})
	return true
}

// reachForAnchor is a press of Interact that no door or lever took. With no
// anchor in reach yet, it stays good for a moment.
func (w *World) reachForAnchor(a Actor, r *Runner) bool {
	if !w.course.anchored {
		return false
	}
	r.Rope.BufferEnd = w.Tick + 1 + w.tuning.RopeBufferTicks
	return w.catchAnchor(a, r)
}
