package league

import (
	"cmp"
	"context"
	"fmt"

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
	note, err := l.suspicion(ctx, player.ID, &p)
	if err != nil {
		return receipt, err
	}
	err = l.db.Write(ctx, func(t *database.Tx) error {
		level, err := l.levelFor(t, p.contest)
		if err != nil {
			return err
		}
		return l.store(t, level, player.ID, &p, note, &receipt)
	})
	return receipt, err
}

// levelFor is the row that a contest's runs go under. Its ID is 0 for a daily that has none yet.
func (l *League) levelFor(t *database.Tx, c *contest) (database.Level, error) {
	switch level, found := t.Level(c.key); {
	case level.Hidden, !found && c.kind() == protocol.Published:
		return level, noLevel(c.key)
	case found && level.Rules != c.rules:
		return level, protocol.Refuse(protocol.Unavailable, "the server is changing to another release; try again soon")
	default:
		return level, nil
	}
}

func (l *League) newRun(level database.LevelID, player protocol.PlayerID, p *proof) *database.Run {
	return &database.Run{
		Board: database.Board{Level: level, Tools: p.tools}, Player: player,
		Ticks: p.ticks, Shape: p.timing.Shape(), Uploaded: l.now(), Code: p.code, Original: p.original,
	}
}

// store keeps a run unless it is there already, and holds it for the host if there is a note.
func (l *League) store(t *database.Tx, level database.Level, player protocol.PlayerID, p *proof, note string, receipt *protocol.Receipt) error {
	run := l.newRun(level.ID, player, p)
	twins := t.Twins(run, !p.tools && p.timing.Telling())
	switch {
	case twins.Own != 0 && twins.OwnState == database.Hidden:
		return protocol.Refuse(protocol.Ineligible, "the host has hidden this run")
	case twins.Own != 0:
		run.ID, run.State, receipt.Best = twins.Own, twins.OwnState, t.Seat(run.Board, player).Ticks
	case twins.Rival != 0 && !twins.RivalHidden:
		return protocol.Refuse(protocol.Copy, "this is a copy of another player's run, which the people's board does not take")
	default:
		if twins.Rival != 0 { // either this is its true owner, or whoever the host hid has come back
			note = fmt.Sprintf("a copy of run %d, which is hidden", twins.Rival)
		}
		if run.Note = note; note != "" {
			run.State = database.Held
		}
		if err := l.charge(t, player, run.Bytes()); err != nil {
			return err
		}
		if run.Level == 0 {
			run.Level = t.AddLevel(p.key, p.title, p.rules).ID
		}
		receipt.Best = t.AddRun(run)
	}
	receipt.Run, receipt.Level, receipt.Board = run.ID, p.key, level.Standings(p.tools).Board
	receipt.Ticks, receipt.Held = p.ticks, run.State == database.Held
	if receipt.Best != 0 {
		t.Finally(func() { receipt.Rank = t.Rank(run.Board, receipt.Best) })
	}
	return nil
}

var errFull = protocol.Refuse(protocol.Unavailable, "the server has reached its limit on storage, and takes nothing new until its host makes room")

// charge takes room for a player who is still there and not hidden.
func (l *League) charge(t *database.Tx, player protocol.PlayerID, bytes int) error {
	limit := cmp.Or(l.options.PlayerBytes, PlayerBytes)
	if t.Charge(player, bytes, limit) {
		return nil
	}
	return cmp.Or(checkActive(t, player), error(protocol.Refuse(protocol.TooLarge, "your runs and levels have reached this server's limit of %d KB for one player", limit>>10)))
}
