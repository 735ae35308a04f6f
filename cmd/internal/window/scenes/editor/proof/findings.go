package proof

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// Found are the traps and death loops that are known so far.
func (a *Answer) Found() []bots.Problem {
	if a.Problems == nil {
		return nil
	}
	return a.Problems.Found
}

func findProblems(ctx context.Context, a Answer) Answer {
	a.Problems, a.next = new(bots.FindProblems(ctx, newWorld(a.course), a.Finish.commands, a.Finish.Time)), askRookie
	return a
}

// Rating is how hard the human bot finds a level, and where.
type Rating struct {
	bots.Rating
	// Heat has an entry for each cell with a death in it.
	Heat []Heat
}

// Heat is how many of the human bot's deaths were in a cell.
type Heat struct {
	Cell   domain.Cell
	Deaths int
}

func rate(ctx context.Context, a Answer) Answer {
	r := &Rating{Rating: bots.Rate(ctx, newWorld(a.course))}
	for _, at := range r.Deaths {
		if i := slices.IndexFunc(r.Heat, func(h Heat) bool { return h.Cell == at }); i >= 0 {
			r.Heat[i].Deaths++
		} else {
			r.Heat = append(r.Heat, Heat{at, 1})
		}
	}
	a.Rating, a.next = r, estimateMedals
	return a
}

// DeathsAround counts the deaths in a cell and the eight beside it.
func (r *Rating) DeathsAround(c domain.Cell) (deaths int) {
	for _, h := range r.Heat {
		if h.Cell.Box().Grown(domain.TileSize).Overlaps(c.Box()) {
			deaths += h.Deaths
		}
	}
	return deaths
}
