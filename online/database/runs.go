package database

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// State is what the host has to do with a run.
type State int

// The states. Their numbers are stored.
const (
	Listed State = iota
	Held
	Hidden
)

// Run is a row of runs.
type Run struct {
	ID protocol.RunID
	Board
	Player protocol.PlayerID
	Ticks  domain.Tick
	// Shape is the same for copies of the run.
	Shape    int64
	Uploaded int64
	State    State
	// Archived says that it no longer finishes under today's rules.
	Archived bool
	// Note says why it was held.
	Note string
	// Code is the run under its level's rules. Original is the run as it was made, if that differs.
	Code, Original string
}

const (
	selectRuns = `SELECT id, level, tools, player, ticks, shape, uploaded, state, archived, note, code, original FROM runs `
	// eligible is true of a run r of a player p that may stand on a board.
	eligible = `r.state = 0 AND r.archived = 0 AND p.hidden = 0`
	// runOverhead is about what a run's row and its place in the indexes take, beside its codes.
	runOverhead = 200
)

func (r *Run) fields() []any {
	return []any{&r.ID, &r.Level, &r.Tools, &r.Player, &r.Ticks, &r.Shape, &r.Uploaded, &r.State, &r.Archived, &r.Note, &r.Code, &r.Original}
}

// Bytes is what the run counts for in its player's storage.
func (r *Run) Bytes() int { return runOverhead + len(r.Code) + len(r.Original) }

// Run finds a run by number.
func (t *Tx) Run(id protocol.RunID) (r Run, found bool) {
	found = t.query(selectRuns+`WHERE id = $1`, id).into(r.fields()...)
	return r, found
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
func (t *Tx) Twins(r *Run, rivals bool) (twins Twins) {
	// Nearly always there is neither, which this learns from the index alone.
	var own, others bool
	t.query(`SELECT EXISTS (SELECT 1 FROM runs WHERE level = $1 AND shape = $2 AND player = $3 AND ticks = $4),
		EXISTS (SELECT 1 FROM runs WHERE level = $1 AND shape = $2 AND player < $3) OR EXISTS (SELECT 1 FROM runs WHERE level = $1 AND shape = $2 AND player > $3)`,
		int64(r.Level), r.Shape, int64(r.Player), int64(r.Ticks)).into(&own, &others)
	if own {
		t.query(`SELECT id, state FROM runs WHERE level = $1 AND shape = $2 AND player = $3 AND ticks = $4 AND tools = $5 AND archived = 0 LIMIT 1`,
			r.Level, r.Shape, r.Player, r.Ticks, bit(r.Tools)).into(&twins.Own, &twins.OwnState)
	}
	if rivals && others {
		t.query(`SELECT r.id, r.state = 2 OR p.hidden = 1 AS hidden FROM runs r JOIN players p ON p.id = r.player
			WHERE r.level = $1 AND r.shape = $2 AND r.player <> $3 ORDER BY 2, r.id LIMIT 1`, r.Level, r.Shape, r.Player).into(&twins.Rival, &twins.RivalHidden)
	}
	return twins
}

// AddRun numbers and stores a run of a player who is not hidden. It returns the time of their entry on the board, or 0.
func (t *Tx) AddRun(r *Run) (best domain.Tick) {
	r.ID = protocol.RunID(t.newID())
	t.exec(`INSERT INTO runs (id, level, tools, player, ticks, shape, uploaded, state, bytes, note, code, original) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		int64(r.ID), int64(r.Level), bit(r.Tools), int64(r.Player), int64(r.Ticks), r.Shape, r.Uploaded, int64(r.State), r.Bytes(), r.Note, r.Code, r.Original)
	old := t.Seat(r.Board, r.Player)
	if r.State != Listed || old.Run != 0 && old.Ticks <= r.Ticks {
		return old.Ticks
	}
	t.moveSeat(r.Board, r.Player, old, Seat{r.Ticks, r.ID})
	return r.Ticks
}

// SetState lists, holds or hides a run, and gives its player's entry to their best that is left.
func (t *Tx) SetState(r Run, state State) {
	t.exec(`UPDATE runs SET state = $2 WHERE id = $1`, r.ID, state)
	t.reseat(r.Board, r.Player)
}

// HeldRuns lists the runs that wait for the host, the oldest first.
func (t *Tx) HeldRuns() []Run {
	return all(t.query(selectRuns+`WHERE state = 1 ORDER BY id`), (*Run).fields)
}

// RunsOf lists the numbers of all a level's runs.
func (t *Tx) RunsOf(level LevelID) []protocol.RunID {
	return all(t.query(`SELECT id FROM runs WHERE level = $1 ORDER BY id`, level), one[protocol.RunID])
}

// Retime stores how a run goes under new rules. [Tx.SetRules] must follow.
func (t *Tx) Retime(r Run) {
	t.exec(`UPDATE runs SET ticks = $2, shape = $3, archived = $4, code = $5, original = $6 WHERE id = $1`, r.ID, r.Ticks, r.Shape, bit(r.Archived), r.Code, r.Original)
}
