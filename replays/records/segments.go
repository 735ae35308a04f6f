package records

import "github.com/ghostline-game/ghostline/domain"

// Leg is the way from one checkpoint to the next that a run reached. NoPiece
// stands for the start in From, and for the goal in To.
type Leg struct{ From, To domain.PieceID }

// Segment is the time that a run spent on a leg.
type Segment struct {
	Leg
	Ticks domain.Tick
}

// Segments cuts a finished run at its splits.
func (r Run) Segments() []Segment {
	if !r.Finished() {
		return nil
	}
	segments := make([]Segment, 0, len(r.Splits)+1)
	from, since := domain.NoPiece, domain.Tick(0)
	for _, split := range r.Splits {
		segments = append(segments, Segment{Leg{from, split.Checkpoint}, split.Tick - since})
		from, since = split.Checkpoint, split.Tick
	}
	return append(segments, Segment{Leg{from, domain.NoPiece}, r.Time - since})
}

// BestSegments is the least time ever spent on each leg, so runs by different
// routes are compared only where they share one.
type BestSegments map[Leg]domain.Tick

func (b BestSegments) add(run Run) {
	for _, segment := range run.Segments() {
		if best, known := b[segment.Leg]; !known || segment.Ticks < best {
			b[segment.Leg] = segment.Ticks
		}
	}
}

// Sum is the time that a run would have taken with every leg at its best. It
// keeps to that run's route, since legs of different ones may not join up: one
// may need a key that the other never fetched.
func (b BestSegments) Sum(route Run) (sum domain.Tick) {
	for _, segment := range route.Segments() {
		if best, known := b[segment.Leg]; known {
			segment.Ticks = min(segment.Ticks, best)
		}
		sum += segment.Ticks
	}
	return sum
}
