package attract

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// lineup chooses the runs of a level's race. With none, the level is passed over.
type lineup func(ctx context.Context, level campaign.Track, seed uint64) ([]race.Source, error)

func botRun(level campaign.Track, runner replays.Runner, commands []domain.Command, ticks domain.Tick) race.Source {
	runner.Driver = replays.Bot
	return race.Source{Replay: replays.Record(replays.NewSetup(level.Course, level.BuiltIn, runner), commands, ticks).Plain()}
}

func worldOf(level campaign.Track) *domain.World {
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{})
	return setup.NewWorld()
}

// aceRun is the run that holds the level's ace medal. It ships with the game, so nothing waits for a search.
func aceRun(_ context.Context, level campaign.Track, _ uint64) ([]race.Source, error) {
	data, err := assets.Ghost(level.BuiltIn, records.Ace.Word())
	if err != nil {
		return nil, err
	}
	run, err := replays.DecodeOn(level.Course, data)
	if err != nil {
		return nil, err
	}
	return []race.Source{botRun(level, replays.Runner{}, run.Commands, run.Result.Ticks)}, nil
}

// kits are the colours that the bots wear and are named after.
var kits = [...]domain.Colorway{domain.Moss, domain.Lagoon, domain.Rose, domain.Ember}

const (
	leastSkill, mostSkill = 6, 8
	// Between fewestHeats and mostHeats runs are made, as heatSteps allow.
	fewestHeats, mostHeats, heatSteps = 8, 20, 6_000_000
	// auditions is how many fields are drawn from those runs and compared.
	auditions = 150
)

// closeRace has the human model run a level many times at one skill, and picks
// the runs that make the best race. None is altered: the mistakes are the model's own.
func closeRace(ctx context.Context, level campaign.Track, seed uint64) ([]race.Source, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	plan, _ := bots.PlanHuman(ctx, worldOf(level), bots.Skill(leastSkill+random.IntN(mostSkill-leastSkill+1)), bots.Options{})
	var heats race.Field
	for i, steps := 0, int64(0); plan != nil && i < mostHeats && (i < fewestHeats || steps < heatSteps); i++ {
		run := plan.Run(ctx, random.Uint64())
		if steps += run.Steps; run.Finished {
			heats.Runs = append(heats.Runs, botRun(level, replays.Runner{}, run.Commands, run.Ticks))
		}
	}
	if len(heats.Runs) < 2 {
		return nil, ctx.Err()
	}
	all, err := race.New(ctx, heats, nil)
	if err != nil {
		return nil, err
	}
	var runs []race.Source
	for i, e := range bestField(ctx, all.Entrants, random) {
		name := kits[i].String()
		runner := replays.Runner{Name: safe.Capital(name) + " bot", Costume: domain.Costume{Colors: kits[i]}}
		runs = append(runs, botRun(level, runner, e.Replay.Commands, e.Time))
	}
	return runs, ctx.Err()
}

// bestField draws fields from runs with neighbouring times. Its order is random, so any colour may win.
func bestField(ctx context.Context, heats []*race.Entrant, random *rand.Rand) (best []*race.Entrant) {
	slices.SortStableFunc(heats, func(a, b *race.Entrant) int { return cmp.Compare(a.Time, b.Time) })
	pool, most := min(len(heats), 2*len(kits)), float32(0)
	for i := 0; i < auditions && ctx.Err() == nil; i++ {
		field := slices.Clone(heats[random.IntN(len(heats)-pool+1):][:pool])
		random.Shuffle(pool, func(i, j int) { field[i], field[j] = field[j], field[i] })
		field = field[:min(pool, len(kits))]
		if worth := storyOf(field).worth(); best == nil || worth > most {
			best, most = field, worth
		}
	}
	return best
}

// story is how a race goes until its winner finishes.
type story struct {
	// close is the share of that time in which second place is within a second and a half, and pack in which everyone is.
	close, pack     float32
	changes, deaths int
	// margin is the winner's, in ticks.
	margin domain.Tick
}

func storyOf(field []*race.Entrant) (s story) {
	const glance, near, clearLead = 20, 90, 8 // ticks
	toGo := make([]domain.Tick, len(field))
	for i, e := range field {
		toGo[i], s.deaths = e.Time, s.deaths+len(e.Deaths)
	}
	slices.Sort(toGo)
	end, leader := toGo[0], -1
	s.margin = toGo[1] - end
	for tick := domain.Tick(0); tick < end; tick += glance {
		for i, e := range field {
			toGo[i] = e.Trace.ToGo(tick)
		}
		if first := slices.Index(toGo, slices.Min(toGo)); toGo[max(leader, 0)]-toGo[first] >= clearLead {
			s.changes, leader = s.changes+min(leader+1, 1), first
		}
		if slices.Sort(toGo); toGo[1]-toGo[0] <= near {
			s.close += glance / float32(end)
		}
		if toGo[len(toGo)-1]-toGo[0] <= near {
			s.pack += glance / float32(end)
		}
	}
	return s
}

// worth puts a fight at the front before all else. A fall or two is drama, and many are farce.
func (s story) worth() float32 {
	return 12*s.close + 2*s.pack + 0.7*float32(min(s.changes, 4)) + float32(min(s.deaths, 1)) - 0.2*float32(max(s.deaths-3, 0)) - min(float32(s.margin)/60, 2)
}
