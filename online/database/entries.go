package database

import (
	"math"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Board is one of a level's two.
type Board struct {
	Level LevelID
	Tools bool
}

// Name says which of the two it is.
func (b Board) Name() protocol.Board {
	if b.Tools {
		return protocol.Tools
	}
	return protocol.People
}

// with is the arguments of a statement whose first two name the board.
func (b Board) with(more ...any) []any {
	return append(append(make([]any, 0, 2+len(more)), int64(b.Level), int64(bit(b.Tools))), more...)
}

// Seat is a place in the order of a board. The zero value is before every entry, and stands for none.
type Seat struct {
	Ticks domain.Tick
	Run   protocol.RunID
}

func (s *Seat) fields() []any { return []any{&s.Ticks, &s.Run} }

// End is a seat behind every entry.
var End = Seat{Ticks: math.MaxInt32}

// Entrant is a player on a board, who may have an entry there.
type Entrant struct {
	Board
	Player protocol.PlayerID
}

func (e Entrant) args() []any { return e.with(int64(e.Player)) }

// Seats gives where each entrant's entry is, or zero.
func (t *Tx) Seats(entrants ...Entrant) []Seat {
	return firstOfEach(t, `SELECT ticks, run FROM entries WHERE player = $3 AND level = $1 AND tools = $2`, entrants, Entrant.args, (*Seat).fields)
}

// shortCode is the length of the longest code that an entry repeats. Longer ones would not fit in the row.
const shortCode = 1500

// move takes an entry from a seat, which may be none, to a run.
type move struct {
	from Seat
	to   *Run
	name string // the player's
}

// moveEntries, with the end of [Tx.reseat], is the one way in which entries change, so the tallies follow them.
func (t *Tx) moveEntries(moves []move) {
	var first, later []move
	for _, m := range moves {
		if t.tallied[Time{m.to.Board, m.to.Ticks}]++; m.from.Run == 0 {
			first = append(first, m)
		} else {
			later = append(later, m)
			t.tallied[Time{m.to.Board, m.from.Ticks}]--
		}
	}
	args := func(m move) []any {
		code := m.to.Code
		if len(code) > shortCode {
			code = ""
		}
		return m.to.with(int64(m.to.Player), int64(m.to.Ticks), int64(m.to.ID), m.name, m.to.Uploaded, code)
	}
	execEach(t, `INSERT INTO entries (level, tools, player, ticks, run, name, uploaded, code) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, first, args)
	execEach(t, `UPDATE entries SET ticks = $4, run = $5, name = $6, uploaded = $7, code = $8 WHERE player = $3 AND level = $1 AND tools = $2`, later, args)
}

// reseat gives each of a player's entries on some boards to their best eligible run.
func (t *Tx) reseat(id protocol.PlayerID, boards ...Board) {
	var entrants, leaving []Entrant
	for _, b := range boards {
		entrants = append(entrants, Entrant{b, id})
	}
	player, _ := t.Player(id)
	best := make([]Seat, len(entrants))
	if !player.Hidden {
		best = firstOfEach(t, `SELECT r.ticks, r.id FROM runs r WHERE r.player = $3 AND r.level = $1 AND r.tools = $2 AND `+standing+` ORDER BY r.ticks, r.id LIMIT 1`,
			entrants, Entrant.args, (*Seat).fields)
	}
	for i, seat := range t.Seats(entrants...) {
		if best[i].Run != 0 && best[i] != seat {
			run, _ := t.Run(best[i].Run)
			t.moveEntries([]move{{seat, &run, player.Name}})
		} else if best[i] != seat {
			leaving = append(leaving, entrants[i])
			t.tallied[Time{boards[i], seat.Ticks}]--
		}
	}
	execEach(t, `DELETE FROM entries WHERE player = $3 AND level = $1 AND tools = $2`, leaving, Entrant.args)
}

// Stretch is some entries that follow each other on a board, on one side of a seat.
type Stretch struct {
	Board
	Seat
	Rows int
	// NoCodes leaves the entries without their codes.
	NoCodes bool
}

func (s Stretch) args() []any {
	return s.with(int64(bit(s.NoCodes)), int64(s.Rows), int64(s.Ticks), int64(s.Run))
}

const (
	// entriesOfLevel finds the entries of level $1 by the index of their order.
	entriesOfLevel = `level = $1 AND run > 0`
	selectEntries  = `SELECT e.ticks, e.run, e.player, e.name, e.uploaded,
		CASE WHEN $3 = 1 THEN '' WHEN e.code = '' THEN (SELECT code FROM runs WHERE id = e.run) ELSE e.code END FROM `
	// SQLite plans a query again each time that a bare limit is bound.
	limitEntries = ` LIMIT CAST($4 AS BIGINT)`
)

func entryFields(e *protocol.Entry) []any {
	return []any{&e.Ticks, &e.Run, &e.PlayerID, &e.Player, &e.Set, &e.Code}
}

// EntriesFrom lists for each stretch the entries at and behind its seat, without their ranks.
func (t *Tx) EntriesFrom(stretches ...Stretch) [][]protocol.Entry {
	return allOfEach(t, selectEntries+`entries e WHERE `+entriesOfLevel+` AND e.tools = $2 AND (e.ticks, e.run) >= ($5, $6) ORDER BY e.ticks, e.run`+limitEntries,
		stretches, Stretch.args, entryFields)
}

// EntriesBefore lists for each stretch the entries just ahead of its seat, the fastest first, without their ranks.
func (t *Tx) EntriesBefore(stretches ...Stretch) [][]protocol.Entry {
	lists := allOfEach(t, selectEntries+`entries e WHERE `+entriesOfLevel+` AND e.tools = $2 AND (e.ticks, e.run) < ($5, $6) ORDER BY e.ticks DESC, e.run DESC`+limitEntries,
		stretches, Stretch.args, entryFields)
	for _, entries := range lists {
		slices.Reverse(entries)
	}
	return lists
}

// EntriesFollowed lists the first entries of a player and of those whom they follow, without their ranks. The stretch's seat is not used.
func (t *Tx) EntriesFollowed(s Stretch, player protocol.PlayerID) []protocol.Entry {
	return all(t.query(selectEntries+`(SELECT followed FROM follows WHERE player = $5 UNION SELECT $5) AS f CROSS JOIN entries e
		WHERE e.player = f.followed AND e.level = $1 AND e.tools = $2 ORDER BY e.ticks, e.run`+limitEntries, s.with(bit(s.NoCodes), s.Rows, player)...), entryFields)
}

// Places lists a player's entries on levels that are not hidden, the latest first, with ranks and no codes.
// Once the rows are full, it leaves out the oldest on dailies and published levels.
func (t *Tx) Places(player protocol.Player, rows int) (places []protocol.Place, full bool) {
	type placed struct {
		Level
		tools bool
		entry protocol.Entry
	}
	found := all(t.query(`SELECT `+levelColumns+`, e.tools, e.ticks, e.run, e.uploaded
		FROM (SELECT level, tools, ticks, run, uploaded FROM entries WHERE player = $1
			ORDER BY (SELECT key LIKE $3 OR key LIKE $4 FROM levels WHERE id = level), run DESC LIMIT CAST($2 AS BIGINT)) AS e CROSS JOIN levels l
		WHERE l.id = e.level ORDER BY e.run DESC`, player.ID, rows, string(protocol.Daily.Key("%")), string(protocol.Published.Key("%"))),
		func(p *placed) []any { return append(p.fields(), &p.tools, &p.entry.Ticks, &p.entry.Run, &p.entry.Set) })
	full = len(found) == rows
	found = slices.DeleteFunc(found, func(p placed) bool { return p.Hidden })
	times, places := make([]Time, len(found)), make([]protocol.Place, len(found))
	for i, p := range found {
		times[i] = Time{Board{p.ID, p.tools}, p.entry.Ticks}
	}
	for i, rank := range t.Ranks(times...) {
		p := found[i]
		p.entry.Player, p.entry.PlayerID, p.entry.Rank = player.Name, player.ID, rank
		places[i] = protocol.Place{Standings: p.Standings(p.tools), Entry: p.entry}
	}
	return places, full
}

// LeadingRuns lists the runs of the first [Leaders] entries of both of a level's boards.
func (t *Tx) LeadingRuns(level LevelID) []protocol.RunID {
	return slices.Concat(allOfEach(t, `SELECT run FROM entries WHERE `+entriesOfLevel+` AND tools = $2 ORDER BY ticks, run LIMIT CAST($3 AS BIGINT)`,
		[]Board{{level, false}, {level, true}}, func(b Board) []any { return b.with(Leaders) }, one[protocol.RunID])...)
}
