package attract

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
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
	bots []bots.Bot
	// planned keeps each level's runs, so that a second lap costs no search.
	planned map[int][]race.Source

	upcoming int        // the level being planned
	next     *race.Race // its race, when that is ready
	cancel   func()     // set while planning
	hurry    func()     // makes the ace settle for its best so far

	cast  *broadcast.Broadcast // nil until the first race is ready
	clock domain.Tick          // negative while the race fades in
	end   domain.Tick
}

func newTour(cast ...bots.Bot) tour { return tour{bots: cast, planned: map[int][]race.Source{}} }

// lineup is a level's race. A hurried one has less than the ace's best.
type lineup struct {
	race    *race.Race
	levels  int
	hurried bool
}

// update plays a tick, and reports whether a new race has begun.
func (t *tour) update(s *stage.Stage) (begun bool) {
	if t.next == nil && t.cancel == nil {
		t.plan(s)
	}
	switch over := t.cast == nil || t.clock >= t.end; {
	case over && t.next == nil:
		t.hurry()
	case t.cast == nil || t.clock >= t.end+fadeTicks:
		r := t.next
		t.cast, t.next, begun = broadcast.New(s.Art, r, ui.Screen), nil, true
		t.clock, t.end = -fadeTicks, min(r.End, r.Best+stragglers)+applause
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
		t.hurry()
		t.cancel = nil
	}
}

func (t *tour) plan(s *stage.Stage) {
	patient, hurry := context.WithCancel(context.Background())
	level, cast, known := t.upcoming, t.bots, t.planned[t.upcoming]
	t.hurry = hurry
	t.cancel = stage.Search(s, func(ctx context.Context) (lineup, error) {
		defer context.AfterFunc(ctx, hurry)()
		return planLineup(ctx, pace.Context(patient), level, cast, known)
	}, func(l lineup, err error) {
		if hurry(); err != nil {
			s.Warn(err.Error()) // cancel stays set, so this is not tried again and again
			return
		}
		if l.race != nil && !l.hurried {
			t.planned[level] = l.race.Runs
		}
		t.next, t.upcoming, t.cancel = l.race, (level+1)%l.levels, nil
	})
}

// planLineup makes a race of the runs given, or else of new ones. The ace, who
// could search for longer than a race lasts, does so only while patient lasts.
func planLineup(ctx, patient context.Context, index int, cast []bots.Bot, runs []race.Source) (lineup, error) {
	levels, err := campaign.Levels()
	if err != nil {
		return lineup{}, err
	}
	l, level := lineup{levels: len(levels)}, levels[index]
	if runs != nil {
		cast = nil
	}
	for _, bot := range cast {
		setup, limit := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{Name: string(bot), Driver: replays.Bot}), ctx
		if bot == bots.Ace {
			limit = patient
		}
		plan := bots.Solve(limit, setup.NewWorld(), bot, bots.Options{})
		outdone := slices.ContainsFunc(runs, func(run race.Source) bool { return run.Replay.Result.Ticks <= plan.Ticks })
		if l.hurried = plan.Interrupted; plan.Finished && (!l.hurried || !outdone) {
			// The fastest bot comes last, and the camera starts on the first run.
			runs = slices.Insert(runs, 0, race.Source{Replay: replays.Record(setup, plan.Commands, plan.Ticks).Plain()})
		}
	}
	if len(runs) == 0 {
		return l, ctx.Err()
	}
	l.race, err = race.New(ctx, race.Field{Runs: runs}, nil)
	return l, err
}
