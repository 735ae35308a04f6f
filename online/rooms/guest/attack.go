package guest

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// sendEvery is the ticks of an attempt that go in one message.
const sendEvery = 6

// sending is how much of which attempt the room has.
type sending struct {
	run  *replays.Recorder
	sent domain.Tick
}

// Setup is how an attempt of the guest's own begins, in time attack.
func (g *Guest) Setup() replays.Setup {
	return replays.NewSetup(g.Level.Course, g.Level.BuiltIn, g.hello.Runner)
}

// Follow keeps the room up to date with the guest's attempt in time attack, which began with
// [Guest.Setup] and is never rewound. Call it in every frame. Another recorder is a restart.
func (g *Guest) Follow(run *replays.Recorder) {
	if !g.Racing() {
		return
	}
	if w := run.World(); w.Finished() && (g.best == nil || w.FinishTime() < g.best.World().FinishTime()) {
		g.best = run
	}
	if me, _ := g.Member(g.You); g.sending.run == nil && g.best != nil && me.Best != g.best.World().FinishTime() {
		g.follow(g.best) // it was lost with the last line
	}
	g.follow(run)
}

func (g *Guest) follow(run *replays.Recorder) {
	if run != g.sending.run {
		g.sending = sending{run: run}
	}
	if from, to := g.sending.sent, run.World().Tick; to >= from+sendEvery || to > from && run.Over() {
		g.send(wire.Stretches{Round: g.Round.Number, List: []wire.Stretch{wire.Between(run.Since(from), from, to)}}.Bytes())
		g.sending.sent = to
	}
}

// Table appends the members who have a time in this round, the fastest first. Of equal times, the earlier leads.
func (g *Guest) Table(dst []wire.Member) []wire.Member {
	start := len(dst)
	for _, m := range g.Members {
		if m.Best > 0 {
			dst = append(dst, m)
		}
	}
	slices.SortStableFunc(dst[start:], func(a, b wire.Member) int {
		return cmp.Or(cmp.Compare(a.Best, b.Best), cmp.Compare(a.BestAt, b.BestAt))
	})
	return dst
}

func (g *Guest) watch(stretches []wire.Stretch) {
	for _, s := range stretches {
		if _, found := g.placeOf(s.Member); found && s.Member != g.You {
			g.Rivals.findOrAdd(s.Member, g).receive(s)
		}
	}
}
