package database

import (
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Intake stores a group of new runs in a few statements. It reads what bears on them all, answers
// for each as if those before it were already stored, and then writes them all. Nothing else may
// change runs, entries or players in between.
type Intake struct {
	t        *Tx
	accounts map[protocol.PlayerID]*account
	seats    map[Entrant]Seat // as they were
	alike    map[*Run]alike
	added    []*Run
	best     map[Entrant]*Run // of those added, if it beats the seat
}

// account is a player who is there and not hidden.
type account struct {
	name    string
	bytes   int64
	charged bool
}

// alike says whether runs of the same shape are stored: the player's own with the same time, and other players'.
type alike struct{ own, others bool }

func (r *Run) entrant() Entrant { return Entrant{r.Board, r.Player} }

// Intake begins on some runs, which are the only ones that its methods take.
func (t *Tx) Intake(runs ...*Run) *Intake {
	in := &Intake{t: t, accounts: map[protocol.PlayerID]*account{}, seats: map[Entrant]Seat{}, alike: map[*Run]alike{}, best: map[Entrant]*Run{}}
	type row struct {
		account
		Seat
		alike
	}
	const sameShape = `EXISTS (SELECT 1 FROM runs WHERE ` + runsOfLevel + ` AND shape = $4 AND player `
	rows := firstOfEach(t, `SELECT p.name, p.bytes, COALESCE(e.ticks, 0), COALESCE(e.run, 0), `+sameShape+`= $3 AND ticks = $5), `+sameShape+`< $3) OR `+sameShape+`> $3)
		FROM players p LEFT JOIN entries e ON e.player = $3 AND e.level = $1 AND e.tools = $2 WHERE p.id = $3 AND p.hidden = 0`,
		runs, func(r *Run) []any { return r.with(int64(r.Player), r.Shape, int64(r.Ticks)) },
		func(r *row) []any { return []any{&r.name, &r.bytes, &r.Ticks, &r.Run, &r.own, &r.others} })
	for i, r := range runs {
		if rows[i].name != "" {
			in.accounts[r.Player], in.seats[r.entrant()], in.alike[r] = &rows[i].account, rows[i].Seat, rows[i].alike
		}
	}
	return in
}

// Twins is what is already stored with a new run's shape.
type Twins struct {
	// Own is the same run of the same player, or 0. OwnState is its state.
	Own      protocol.RunID
	OwnState State
	// Rival is another player's run, or 0. RivalHidden says that it or its player is hidden.
	Rival       protocol.RunID
	RivalHidden bool
}

// Twins looks for the player's own copy of a run and, if asked, for the first of another player's.
func (in *Intake) Twins(r *Run, rivals bool) (twins Twins) {
	if in.alike[r].own {
		in.t.query(`SELECT id, state FROM runs WHERE `+runsOfLevel+` AND tools = $2 AND shape = $3 AND player = $4 AND ticks = $5 AND archived = 0 LIMIT 1`,
			r.with(r.Shape, r.Player, r.Ticks)...).into(&twins.Own, &twins.OwnState)
	}
	if rivals && in.alike[r].others {
		in.t.query(`SELECT r.id, r.state = 2 OR p.hidden = 1 AS hidden FROM runs r JOIN players p ON p.id = r.player
			WHERE `+runsOfLevel+` AND r.shape = $2 AND r.player <> $3 ORDER BY 2, r.id LIMIT 1`, r.Level, r.Shape, r.Player).into(&twins.Rival, &twins.RivalHidden)
	}
	for _, earlier := range in.added {
		switch {
		case earlier.Shape != r.Shape || earlier.Level != r.Level:
		case earlier.entrant() == r.entrant() && earlier.Ticks == r.Ticks:
			twins.Own, twins.OwnState = earlier.ID, earlier.State
		case rivals && earlier.Player != r.Player && (twins.Rival == 0 || twins.RivalHidden):
			twins.Rival, twins.RivalHidden = earlier.ID, false
		}
	}
	return twins
}

// Charge adds to the bytes that a player stores. It does nothing, and returns false,
// if they would pass a limit or the player is hidden or gone.
func (in *Intake) Charge(id protocol.PlayerID, bytes int, limit int64) bool {
	a := in.accounts[id]
	if a == nil || a.bytes+int64(bytes) > limit {
		return false
	}
	a.bytes, a.charged = a.bytes+int64(bytes), true
	return true
}

// Add numbers a run that has been charged for.
func (in *Intake) Add(r *Run) {
	r.ID, in.added = protocol.RunID(in.t.newID()), append(in.added, r)
	if best := in.Best(r); r.State == Listed && (best == 0 || r.Ticks < best) {
		in.best[r.entrant()] = r
	}
}

// Best is the time of the entry that a run's player has on its board, or 0.
func (in *Intake) Best(r *Run) domain.Tick {
	if best := in.best[r.entrant()]; best != nil {
		return best.Ticks
	}
	return in.seats[r.entrant()].Ticks
}

// Store writes what has been added and charged.
func (in *Intake) Store() {
	execEach(in.t, `INSERT INTO runs (level, tools, id, player, ticks, shape, uploaded, state, unchecked, bytes, note, code, original)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`, in.added, func(r *Run) []any {
		return r.with(int64(r.ID), int64(r.Player), int64(r.Ticks), r.Shape, r.Uploaded, int64(r.State), bit(r.Unchecked), r.Bytes(), r.Note, r.Code, r.Original)
	})
	var moves []move
	for entrant, run := range in.best {
		moves = append(moves, move{in.seats[entrant], run, in.accounts[run.Player].name})
	}
	in.t.moveEntries(moves)
	maps.DeleteFunc(in.accounts, func(_ protocol.PlayerID, a *account) bool { return !a.charged })
	execEach(in.t, `UPDATE players SET bytes = $2 WHERE id = $1`, slices.Collect(maps.Keys(in.accounts)),
		func(id protocol.PlayerID) []any { return []any{int64(id), in.accounts[id].bytes} })
}
