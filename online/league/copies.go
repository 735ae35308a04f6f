package league

import (
	"context"
	"fmt"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/likeness"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// botRun is a run that every copy of the game has, or can make at once.
type botRun struct {
	name   string
	timing likeness.Timing
	shape  int64
}

// botRuns are racer's, which takes about a second to plan, and the medal bots', of which ace is one.
func botRuns(level replays.Stop, tuning domain.Tuning) (runs []botRun) {
	add := func(name string, commands []domain.Command, ticks domain.Tick) {
		timing := likeness.Of(commands, ticks)
		runs = append(runs, botRun{name, timing, timing.Shape()})
	}
	racer := bots.Solve(context.Background(), domain.NewWorld(level.Course, tuning, level.Course.Level().Seed, 1), bots.Racer, bots.Options{})
	add(string(bots.Racer), racer.Commands, racer.Ticks)
	for _, medal := range []bots.Medal{bots.AceMedal, bots.GoldMedal, bots.SilverMedal, bots.BronzeMedal} {
		file, _ := assets.Ghost(level.BuiltIn, string(medal))
		if ghost, err := replays.Decode(file); err == nil {
			add(string(medal), ghost.Commands, ghost.Result.Ticks)
		}
	}
	return runs
}

// botsOfDaily plans a day's run once. Only recent days are asked for, so that uploads to the archive cannot keep a node planning.
func (l *League) botsOfDaily(key protocol.Level, level replays.Stop) func() []botRun {
	plan := sync.OnceValue(func() []botRun { return botRuns(level, l.game.Rules.Standard) })
	if earlier, found, _ := l.dailyBots.PeekOrAdd(key, plan); found {
		return earlier
	}
	return plan
}

// suspicion refuses a bot's run, and says why a run must wait for the host, if it must.
// Exact copies of other players' runs are found as it is stored.
func (l *League) suspicion(ctx context.Context, player protocol.PlayerID, p *proof) (note string, err error) {
	if p.tools || !p.timing.Telling() {
		return "", nil
	}
	suspect := likeness.NewSuspect(p.timing)
	if p.bots != nil {
		shape := p.timing.Shape()
		for _, bot := range p.bots() {
			if bot.shape == shape {
				return "", protocol.Refuse(protocol.Copy, "this is the %s bot's run of %s, which the people's board does not take", bot.name, p.title)
			}
			if note == "" && suspect.Resembles(bot.timing) {
				note = fmt.Sprintf("a near match to the %s bot", bot.name)
			}
		}
	}
	for i := range p.legs {
		if found, err := l.suspicion(ctx, player, &p.legs[i]); err != nil {
			return "", err
		} else if note == "" && found != "" {
			note = fmt.Sprintf("on %s, %s", p.legs[i].title, found)
		}
	}
	if note != "" {
		return note, nil
	}
	rivals, err := l.leadersOf(ctx, p.contest)
	for _, rival := range rivals {
		if rival.player != player && suspect.Resembles(rival.timing) {
			return fmt.Sprintf("a near match to run %d", rival.run), nil
		}
	}
	return "", err
}

// leaders is the top of both of a level's boards, as of a revision.
type leaders struct {
	sync.Mutex
	revision int64
	rules    string
	runs     []leader
}

type leader struct {
	run    protocol.RunID
	player protocol.PlayerID
	timing likeness.Timing
}

// leadersOf reads only the runs that have joined the top since it was last asked.
func (l *League) leadersOf(ctx context.Context, c *contest) (runs []leader, err error) {
	err = l.db.Peek(ctx, func(t *database.Tx) error {
		level, found := t.Level(c.key)
		if !found {
			return nil
		}
		kept, found := l.leaders.Get(level.ID)
		if !found || kept.rules != level.Rules {
			kept = &leaders{rules: level.Rules}
			l.leaders.Add(level.ID, kept)
		}
		kept.Lock()
		defer kept.Unlock()
		if runs = kept.runs; kept.revision < level.Revision {
			if runs = l.readLeaders(t, c, level.ID, kept.runs); !t.Failed() {
				kept.revision, kept.runs = level.Revision, runs
			}
		}
		return nil
	})
	return runs, err
}

func (l *League) readLeaders(t *database.Tx, c *contest, level database.LevelID, before []leader) (runs []leader) {
	known := make(map[protocol.RunID]leader, len(before))
	for _, each := range before {
		known[each.run] = each
	}
	for _, tools := range []bool{false, true} {
		for _, id := range t.LeadingRuns(database.Board{Level: level, Tools: tools}) {
			each, found := known[id]
			if !found {
				run, _ := t.Run(id)
				each = leader{id, run.Player, l.timingOf(c, run.Code).Brief()}
			}
			runs = append(runs, each)
		}
	}
	return runs
}

// timingOf is that of a stored run. One that cannot be read resembles nothing.
func (l *League) timingOf(c *contest, stored string) (timing likeness.Timing) {
	if c.itinerary != nil {
		if m, err := replays.DecodeMarathon(marathonFile(stored)); err == nil {
			timing = marathonTiming(m)
		}
	} else if shared, err := l.game.Shipped.ReadClaim(stored); err == nil && shared.Run != nil {
		timing = likeness.Of(shared.Run.Commands, shared.Run.Result.Ticks)
	}
	return timing
}
