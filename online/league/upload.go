package league

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Upload judges a player's run and stores it. The receipt comes once the run would survive a power cut.
func (l *League) Upload(ctx context.Context, player protocol.Player, upload protocol.Upload, budget Budget) (receipt protocol.Receipt, err error) {
	if (upload.Code == "") == (len(upload.Marathon) == 0) {
		return receipt, protocol.Refuse(protocol.Malformed, "an upload has either a code or a marathon")
	}
	if l.full.Load() {
		return receipt, errFull
	}
	p, err := onCore(ctx, l, func() (proof, error) {
		if upload.Code == "" {
			return l.proveMarathon(player.Name, upload.Marathon, budget)
		}
		return l.proveRun(ctx, player.Name, upload.Code, budget)
	})
	if err != nil {
		return receipt, err
	}
	v, err := l.judge(ctx, player.ID, &p)
	if err != nil {
		return receipt, err
	}
	a := &arrival{proof: &p, run: l.newRun(player.ID, &p, v)}
	err = l.arrivals.Do(ctx, a)
	return a.receipt, cmp.Or(err, a.refusal)
}

func (l *League) newRun(player protocol.PlayerID, p *proof, v verdict) *database.Run {
	run := &database.Run{
		Board: database.Board{Tools: p.tools}, Player: player,
		Ticks: p.ticks, Shape: p.timing.Shape(), Uploaded: l.now(), Unchecked: v.unchecked, Code: p.code, Original: p.original,
	}
	if v.note != "" {
		hold(run, v.note)
	}
	return run
}

func hold(run *database.Run, note string) {
	run.State, run.Note, run.Unchecked = database.Held, note, false
}

// arrival is a run that has been judged, and then the answer to its upload.
type arrival struct {
	*proof
	run     *database.Run
	receipt protocol.Receipt
	refusal error
}

func (l *League) storeAll(t *database.Tx, group []*arrival) {
	t.ReadLevels(each(group, func(a *arrival) protocol.Level { return a.key }))
	for _, a := range group {
		a.run.Level, a.refusal = levelFor(t, a.contest)
	}
	intake := t.Intake(each(group, func(a *arrival) *database.Run { return a.run })...)
	for _, a := range group {
		if a.refusal == nil {
			a.refusal = l.admit(t, intake, a)
		}
	}
	intake.Store()
	group = slices.DeleteFunc(slices.Clone(group), func(a *arrival) bool { return a.refusal != nil })
	bests := each(group, func(a *arrival) database.Time { return database.Time{Board: a.run.Board, Ticks: intake.Best(a.run)} })
	for i, rank := range t.Ranks(bests...) {
		a := group[i]
		a.receipt = protocol.Receipt{Run: a.run.ID, Level: a.key, Board: a.run.Name(), Ticks: a.ticks, Held: a.run.State == database.Held}
		if bests[i].Ticks != 0 {
			a.receipt.Best, a.receipt.Rank = bests[i].Ticks, rank
		}
	}
}

// levelFor is the row that a contest's runs go under. A daily gains one now, if it has none.
func levelFor(t *database.Tx, c *contest) (database.LevelID, error) {
	switch level, found := t.Level(c.key); {
	case level.Hidden, !found && c.kind() == protocol.Published:
		return 0, noLevel(c.key)
	case !found:
		return t.AddLevel(c.key, c.title, c.rules).ID, nil
	case level.Rules != c.rules:
		return 0, protocol.Refuse(protocol.Unavailable, "the server is changing to another release; try again soon")
	default:
		return level.ID, nil
	}
}

// admit takes a run in, unless it is there already.
func (l *League) admit(t *database.Tx, intake *database.Intake, a *arrival) error {
	switch twins := intake.Twins(a.run, a.compared()); {
	case twins.Own != 0 && twins.OwnState == database.Hidden:
		return protocol.Refuse(protocol.Ineligible, "the host has hidden this run")
	case twins.Own != 0:
		a.run.ID, a.run.State = twins.Own, twins.OwnState
		return nil
	case twins.Rival != 0 && !twins.RivalHidden:
		return protocol.Refuse(protocol.Copy, "this is a copy of another player's run, which the people's board does not take")
	case twins.Rival != 0: // either this is its true owner, or whoever the host hid has come back
		hold(a.run, fmt.Sprintf("a copy of run %d, which is hidden", twins.Rival))
	}
	err := l.charge(t, intake, a.run.Player, a.run.Bytes())
	if err == nil {
		intake.Add(a.run)
	}
	return err
}

var errFull = protocol.Refuse(protocol.Unavailable, "the server has reached its limit on storage, and takes nothing new until its host makes room")

// charge takes room for a player who is still there and not hidden.
func (l *League) charge(t *database.Tx, intake *database.Intake, player protocol.PlayerID, bytes int) error {
	limit := cmp.Or(l.options.PlayerBytes, PlayerBytes)
	if intake.Charge(player, bytes, limit) {
		return nil
	}
	return cmp.Or(checkActive(t, player), error(protocol.Refuse(protocol.TooLarge, "your runs and levels have reached this server's limit of %d KB for one player", limit>>10)))
}
