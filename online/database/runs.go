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
	// Unchecked says that it has yet to be compared with its level's [Bot] runs.
	Unchecked bool
	// Note says why it was held.
	Note string
	// Code is the run under its level's rules. Original is the run as it was made, if that differs.
	Code, Original string
}

const (
	selectRuns = `SELECT id, level, tools, player, ticks, shape, uploaded, state, archived, unchecked, note, code, original FROM runs `
	// runsOfLevel finds the runs of level $1 by the index of shapes.
	runsOfLevel = `level = $1 AND ticks > 0`
	// standing is true of a run r that may stand on a board, unless its player is hidden.
	standing = `r.state = 0 AND r.archived = 0`
	// runOverhead is about what a run's row and its place in the indexes take, beside its codes.
	runOverhead = 200
)

func (r *Run) fields() []any {
	return []any{&r.ID, &r.Level, &r.Tools, &r.Player, &r.Ticks, &r.Shape, &r.Uploaded, &r.State, &r.Archived, &r.Unchecked, &r.Note, &r.Code, &r.Original}
}

// Bytes is what the run counts for in its player's storage.
func (r *Run) Bytes() int { return runOverhead + len(r.Code) + len(r.Original) }

// Runs finds runs by number. One that is not there has the number 0.
func (t *Tx) Runs(ids []protocol.RunID) []Run {
	return firstOfEach(t, selectRuns+`WHERE id = $1`, ids, only, (*Run).fields)
}

// Run finds a run by number.
func (t *Tx) Run(id protocol.RunID) (r Run, found bool) {
	r = t.Runs([]protocol.RunID{id})[0]
	return r, r.ID != 0
}

// SetState lists, holds or hides a run, keeps its note, and gives its player's entry to their best that is left.
func (t *Tx) SetState(r Run, state State) {
	t.exec(`UPDATE runs SET state = $2, note = $3, unchecked = 0 WHERE id = $1`, r.ID, state, r.Note)
	t.reseat(r.Player, r.Board)
}

// HeldRuns lists the runs that wait for the host, the oldest first.
func (t *Tx) HeldRuns() []Run {
	return all(t.query(selectRuns+`WHERE state = 1 ORDER BY id`), (*Run).fields)
}

// RunsOf lists the numbers of all a level's runs.
func (t *Tx) RunsOf(level LevelID) []protocol.RunID {
	return all(t.query(`SELECT id FROM runs WHERE `+runsOfLevel, level), one[protocol.RunID])
}

// Retime stores how a run goes under new rules. [Tx.SetRules] must follow.
func (t *Tx) Retime(r Run) {
	t.exec(`UPDATE runs SET ticks = $2, shape = $3, archived = $4, code = $5, original = $6 WHERE id = $1`, r.ID, r.Ticks, r.Shape, bit(r.Archived), r.Code, r.Original)
}
