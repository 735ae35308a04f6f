package attract

import (
	"context"
	"math/rand/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

// Times in Updates.
const (
	fadeTicks = 20
	// applause is how long a race stays on after the last finish, and
	// stragglers how long after the first it waits for that.
	applause   = 2 * domain.TicksPerSecond
	stragglers = 4 * domain.TicksPerSecond
)

// tour shows a race of bots on each built-in level in turn, and plans the next
// while one is showing.
type tour struct {
	lineup lineup

	upcoming int        // the level being planned
	next     *race.Race // its race, when that is ready
	cancel   func()     // set while planning

	cast  *broadcast.Broadcast // nil until the first race is ready
	clock domain.Tick          // negative while the race fades in
	end   domain.Tick
}

// update plays a tick, and reports whether a new race has begun.
func (t *tour) update(s *stage.Stage) (begun bool) {
	t.plan(s)
	switch over := t.cast == nil || t.clock >= t.end; {
	case over && t.next == nil: // the last picture stays
	case t.cast == nil || t.clock >= t.end+fadeTicks:
		r := t.next
		t.cast, t.next, begun = broadcast.New(s.Art, r, ui.Screen), nil, true
		t.clock, t.end = -fadeTicks, showtime(r)
	default:
		t.clock++
	}
	if t.cast != nil {
		t.cast.Update(render.Moment{Tick: t.clock})
	}
	return begun
}

// shown runs from 0, when the race is faded out, to 1.
func (t *tour) shown() float32 {
	return float32(min(t.clock+fadeTicks, t.end+fadeTicks-t.clock, fadeTicks)) / fadeTicks
}

func (t *tour) stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// plan starts on the next race, unless that is under way or ready.
func (t *tour) plan(s *stage.Stage) {
	if t.next != nil || t.cancel != nil {
		return
	}
	index, lineup := t.upcoming, t.lineup
	t.cancel = stage.Search(s, func(ctx context.Context) (*race.Race, error) {
		levels, err := campaign.Levels()
		if err != nil {
			return nil, err
		}
		runs, err := lineup(ctx, levels[index%len(levels)], rand.Uint64())
		if err != nil || len(runs) == 0 {
			return nil, err
		}
		return race.New(ctx, race.Field{Runs: runs}, nil)
	}, func(r *race.Race, err error) {
		if err != nil {
			s.Warn(err.Error()) // cancel stays set, so this is not tried again and again
			return
		}
		t.next, t.upcoming, t.cancel = r, index+1, nil
	})
}

// showtime is how long a race stays on.
func showtime(r *race.Race) domain.Tick { return min(r.End, r.Best+stragglers) + applause }
