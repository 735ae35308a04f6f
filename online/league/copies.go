package league

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/likeness"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// verdict is what comparing a run with others has found.
type verdict struct {
	// note says why it must wait for the host, if it must.
	note string
	// unchecked says that its level's bots are still to be planned.
	unchecked bool
}

// compared reports whether a run is for the people's board, and can be told from another.
func (p *proof) compared() bool { return !p.tools && p.timing.Telling() }

// judge refuses a bot's run, and notes a near match. Exact copies of other players' runs are found as it is stored.
func (l *League) judge(ctx context.Context, player protocol.PlayerID, p *proof) (v verdict, err error) {
	if !p.compared() {
		return v, nil
	}
	known := &lookup{contest: p.contest}
	if err := l.lookups.Do(ctx, known); err != nil {
		return v, err
	}
	suspect, botRuns := likeness.NewSuspect(p.timing), known.bots
	if v.unchecked = p.plannedLater() && len(botRuns) == 0; p.bots != nil && len(botRuns) == 0 {
		botRuns = p.bots()
	}
	if v.note, err = likeABot(suspect, p.title, botRuns); err != nil {
		return v, err
	}
	for i := range p.legs {
		if leg, err := l.judge(ctx, player, &p.legs[i]); err != nil {
			return v, err
		} else if v.note == "" && leg.note != "" {
			v.note = fmt.Sprintf("on %s, %s", p.legs[i].title, leg.note)
		}
	}
	for _, rival := range known.leaders {
		if v.note == "" && rival.player != player && suspect.Resembles(rival.timing) {
			v.note = fmt.Sprintf("a near match to run %d", rival.run)
		}
	}
	return v, nil
}

// originals are the runs of a level that a new one is compared with: the top of both boards, and any bots' in the database.
type originals struct {
	leaders []leader
	bots    []botRun
}

type leader struct {
	run    protocol.RunID
	player protocol.PlayerID
	timing likeness.Timing
}

// keptOriginals are a level's, as of a revision or later.
type keptOriginals struct {
	sync.Mutex
	revision int64
	rules    string
	originals
}

// lookup asks for a contest's originals.
type lookup struct {
	contest *contest
	originals
}

func (l *League) lookUp(t *database.Tx, group []*lookup) {
	t.ReadLevels(each(group, func(ask *lookup) protocol.Level { return ask.contest.key }))
	for _, ask := range group {
		if level, found := t.Level(ask.contest.key); found {
			ask.originals = l.originalsOf(t, ask.contest, level)
		}
	}
}

// originalsOf reads only what has changed since it was last asked.
func (l *League) originalsOf(t *database.Tx, c *contest, level database.Level) originals {
	kept, found := l.originals.Get(level.ID)
	if !found || kept.rules != level.Rules {
		kept = &keptOriginals{rules: level.Rules}
		l.originals.Add(level.ID, kept)
	}
	kept.Lock()
	defer kept.Unlock()
	if kept.revision < level.Revision {
		now := originals{l.readLeaders(t, c, level.ID, kept.leaders), kept.bots}
		if c.plannedLater() && len(now.bots) == 0 {
			now.bots = l.readBots(c, t.Bots(level.ID))
		}
		if !t.Failed() {
			kept.revision, kept.originals = level.Revision, now
		}
	}
	return kept.originals
}

func (l *League) readLeaders(t *database.Tx, c *contest, level database.LevelID, before []leader) []leader {
	known := make(map[protocol.RunID]leader, len(before))
	for _, each := range before {
		known[each.run] = each
	}
	ids := t.LeadingRuns(level)
	joined := slices.DeleteFunc(slices.Clone(ids), func(id protocol.RunID) bool { return known[id].run != 0 })
	for some := range slices.Chunk(joined, 16) { // since marathons are large
		for _, run := range t.Runs(some) {
			known[run.ID] = leader{run.ID, run.Player, l.timingOf(c, run.Code).Brief()}
		}
	}
	return each(ids, func(id protocol.RunID) leader { return known[id] })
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
