package league

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/league/racer"
	"github.com/ghostline-game/ghostline/online/likeness"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// The bots' runs of a built-in level are shipped. Those of any other take many seconds to plan, so
// people's runs are let on meanwhile, and compared afterwards.

// botRun is a run that every copy of the game has, or can make.
type botRun struct {
	name   string
	timing likeness.Timing
	shape  int64
}

func newBotRun(name string, timing likeness.Timing) botRun {
	return botRun{name, timing, timing.Shape()}
}

var medals = [...]bots.Medal{bots.AceMedal, bots.GoldMedal, bots.SilverMedal, bots.BronzeMedal}

// shippedBots are racer's run of a built-in level, and the medal bots', of which ace is one.
func shippedBots(id string) (runs []botRun) {
	add := func(name string, file []byte) {
		if run, err := replays.Decode(file); err == nil {
			runs = append(runs, newBotRun(name, likeness.Of(run.Commands, run.Result.Ticks)))
		}
	}
	add(string(bots.Racer), racer.Run(id))
	for _, medal := range medals {
		file, _ := assets.Ghost(id, string(medal))
		add(string(medal), file)
	}
	return runs
}

func (l *League) setupOn(course *domain.Course) replays.Setup {
	setup := replays.NewSetup(course, "", replays.Runner{Driver: replays.Bot})
	setup.Tuning = l.game.Rules.Standard
	return setup
}

// racerOfDaily plans racer's run of a day once, in about a second. Only recent days are
// asked for, so that uploads to the archive cannot keep a node's requests waiting.
func (l *League) racerOfDaily(c *contest) func() []botRun {
	plan := sync.OnceValue(func() []botRun {
		setup := l.setupOn(c.Course)
		run := bots.Solve(context.Background(), setup.NewWorld(), bots.Racer, bots.Options{})
		return []botRun{newBotRun(string(bots.Racer), likeness.Of(run.Commands, run.Ticks))}
	})
	if earlier, found, _ := l.dailyBots.PeekOrAdd(c.key, plan); found {
		return earlier
	}
	return plan
}

// likeABot refuses a bot's run, and says why a near match to one must wait for the host.
func likeABot(suspect *likeness.Suspect, title string, runs []botRun) (note string, err error) {
	shape := suspect.Shape()
	for _, bot := range runs {
		if bot.shape == shape {
			return "a copy of the " + bot.name + " bot's run", protocol.Refuse(protocol.Copy, "this is the %s bot's run of %s, which the people's board does not take", bot.name, title)
		}
		if note == "" && suspect.Resembles(bot.timing) {
			note = fmt.Sprintf("a near match to the %s bot", bot.name)
		}
	}
	return note, nil
}

// plannedLater reports whether the level's bots' runs are kept in the database, once they have been needed.
func (c *contest) plannedLater() bool {
	return c.kind() == protocol.Daily || c.kind() == protocol.Published
}

func (l *League) readBots(c *contest, stored []database.Bot) []botRun {
	return each(stored, func(b database.Bot) botRun { return newBotRun(b.Name, l.timingOf(c, b.Code)) })
}

// checkNext compares some runs that were let on with their level's bots', and holds those that
// match. It reports whether it did any. Two nodes may do the same ones, and agree.
func (l *League) checkNext(ctx context.Context) bool {
	var runs []database.Run
	var c *contest
	var stored []database.Bot
	err := l.db.Read(ctx, func(t *database.Tx) error {
		if runs = t.UncheckedRuns(); len(runs) > 0 {
			level, _ := t.LevelNumbered(runs[0].Level)
			c, stored = l.contestOf(t, level), t.Bots(level.ID)
		}
		return nil
	})
	if err != nil || len(runs) == 0 {
		return false
	}
	if len(stored) == 0 {
		stored = l.planBots(ctx, c)
	}
	known := l.readBots(c, stored)
	notes := each(runs, func(run database.Run) string {
		note, _ := likeABot(likeness.NewSuspect(l.timingOf(c, run.Code)), c.title, known)
		return note
	})
	changed := false
	return ctx.Err() == nil && l.db.Write(ctx, func(t *database.Tx) error {
		if level, found := t.LevelNumbered(runs[0].Level); !found || level.Rules != c.rules && c.Course != nil {
			return nil
		}
		t.AddBots(runs[0].Level, stored)
		for i, run := range t.Runs(each(runs, func(run database.Run) protocol.RunID { return run.ID })) {
			// The host may have had their say meanwhile.
			if run.Note = notes[i]; run.Unchecked && run.Note != "" {
				t.SetState(run, database.Held)
			} else {
				t.SetChecked(run.ID)
			}
		}
		changed = true
		return nil
	}) == nil && changed
}

// planningTime bounds the bots' work on one level. What they have not planned by then is not compared.
const planningTime = 2 * time.Minute

// planBots makes the runs that the game would: racer's, ace's and the medals' ghosts. The list is never empty.
func (l *League) planBots(ctx context.Context, c *contest) (planned []database.Bot) {
	// A stranger's level that made a bot panic would otherwise stop the server at every start.
	defer func() {
		if _ = recover(); len(planned) == 0 {
			planned = []database.Bot{{Name: string(bots.Racer)}}
		}
	}()
	if c.Course == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, planningTime)
	defer cancel()
	setup := l.setupOn(c.Course)
	add := func(name string, commands []domain.Command, ticks domain.Tick) {
		if code, err := l.game.Shipped.ClaimCode(replays.Record(setup, commands, ticks).Plain()); err == nil && ticks > 0 {
			planned = append(planned, database.Bot{Name: name, Code: code})
		}
	}
	solve := func(bot bots.Bot) bool {
		run := bots.Solve(ctx, setup.NewWorld(), bot, bots.Options{})
		add(string(bot), run.Commands, run.Ticks)
		return run.Finished
	}
	if !solve(bots.Racer) {
		return planned
	}
	if c.kind() == protocol.Published {
		runs, _ := bots.MedalRuns(ctx, c.Course) // of no length, if it fails
		for _, run := range runs {
			add(string(run.Medal), run.Commands, run.Ticks)
		}
		return planned
	}
	times := c.Course.Level().Medals
	for i, time := range [len(medals)]domain.Tick{times.Ace, times.Gold, times.Silver, times.Bronze} {
		run, _ := bots.Pacer(ctx, c.Course, medals[i], time)
		add(string(medals[i])+" medal", run.Commands, run.Ticks)
	}
	solve(bots.Ace)
	return planned
}
