package database

import (
	"math"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Board is one of a level's two.
type Board struct {
	Level LevelID
	Tools bool
}

// Seat is a place in the order of a board. The zero value is before every entry, and stands for none.
type Seat struct {
	Ticks domain.Tick
	Run   protocol.RunID
}

// End is a seat behind every entry.
var End = Seat{Ticks: math.MaxInt32}

// Seat is where a player's entry is, or zero.
func (t *Tx) Seat(b Board, player protocol.PlayerID) (s Seat) {
	t.query(`SELECT ticks, run FROM entries WHERE player = $1 AND level = $2 AND tools = $3`, int64(player), int64(b.Level), bit(b.Tools)).into(&s.Ticks, &s.Run)
	return s
}

// moveSeat is the one way in which an entry changes, so the tallies follow it.
func (t *Tx) moveSeat(b Board, player protocol.PlayerID, from, to Seat) {
	switch {
	case from == to:
		return
	case to.Run == 0:
		t.exec(`DELETE FROM entries WHERE player = $1 AND level = $2 AND tools = $3`, player, b.Level, bit(b.Tools))
	default:
		t.exec(`INSERT INTO entries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, level, tools) DO UPDATE SET ticks = $4, run = $5`,
			int64(player), int64(b.Level), bit(b.Tools), int64(to.Ticks), int64(to.Run))
		t.tally(b, to.Ticks, 1)
	}
	if from.Run != 0 {
		t.tally(b, from.Ticks, -1)
	}
}

// reseat gives a player's entry to their best eligible run.
func (t *Tx) reseat(b Board, player protocol.PlayerID) {
	var best Seat
	t.query(`SELECT r.ticks, r.id FROM runs r JOIN players p ON p.id = r.player WHERE r.player = $1 AND r.level = $2 AND r.tools = $3 AND `+eligible+
		` ORDER BY r.ticks, r.id LIMIT 1`, player, b.Level, bit(b.Tools)).into(&best.Ticks, &best.Run)
	t.moveSeat(b, player, t.Seat(b, player), best)
}

const selectEntries = `SELECT e.ticks, e.run, e.player, p.name, r.uploaded, r.code FROM entries e JOIN players p ON p.id = e.player JOIN runs r ON r.id = e.run
	WHERE e.level = $1 AND e.tools = $2 `

// first puts a limit in a query's text, since both databases plan a query again each time that one is bound.
func first(rows int) string { return " LIMIT " + strconv.Itoa(rows) }

func entryFields(e *protocol.Entry) []any {
	return []any{&e.Ticks, &e.Run, &e.PlayerID, &e.Player, &e.Set, &e.Code}
}

// EntriesFrom lists the entries at and behind a seat, without their ranks.
func (t *Tx) EntriesFrom(b Board, s Seat, rows int) []protocol.Entry {
	return all(t.query(selectEntries+`AND (e.ticks, e.run) >= ($3, $4) ORDER BY e.ticks, e.run`+first(rows), b.Level, bit(b.Tools), s.Ticks, s.Run), entryFields)
}

// EntriesBefore lists the entries just ahead of a seat, the fastest first, without their ranks.
func (t *Tx) EntriesBefore(b Board, s Seat, rows int) []protocol.Entry {
	entries := all(t.query(selectEntries+`AND (e.ticks, e.run) < ($3, $4) ORDER BY e.ticks DESC, e.run DESC`+first(rows), b.Level, bit(b.Tools), s.Ticks, s.Run), entryFields)
	slices.Reverse(entries)
	return entries
}

// EntriesFollowed lists the entries of a player and of those whom they follow, with their ranks.
func (t *Tx) EntriesFollowed(b Board, player protocol.PlayerID, rows int) []protocol.Entry {
	entries := all(t.query(`SELECT e.ticks, e.run, e.player, p.name, r.uploaded, r.code
		FROM (SELECT followed FROM follows WHERE player = $3 UNION SELECT $3) AS f CROSS JOIN entries e JOIN players p ON p.id = e.player JOIN runs r ON r.id = e.run
		WHERE e.player = f.followed AND e.level = $1 AND e.tools = $2 ORDER BY e.ticks, e.run LIMIT $4`, b.Level, bit(b.Tools), player, rows), entryFields)
	for i := range entries {
		entries[i].Rank = t.Rank(b, entries[i].Ticks)
	}
	return entries
}

// Places lists a player's latest entries on levels that are not hidden, with ranks and no codes.
func (t *Tx) Places(player protocol.Player, rows int) []protocol.Place {
	type placed struct {
		Board
		protocol.Entry
	}
	found := all(t.query(`SELECT e.level, e.tools, e.ticks, e.run, r.uploaded FROM entries e JOIN runs r ON r.id = e.run WHERE e.player = $1 ORDER BY e.run DESC LIMIT $2`, player.ID, rows),
		func(p *placed) []any { return []any{&p.Level, &p.Tools, &p.Ticks, &p.Run, &p.Set} })
	places := []protocol.Place{}
	for _, p := range found {
		if level, _ := t.LevelNumbered(p.Level); !level.Hidden {
			p.Player, p.PlayerID, p.Rank = player.Name, player.ID, t.Rank(p.Board, p.Ticks)
			places = append(places, protocol.Place{Standings: level.Standings(p.Tools), Entry: p.Entry})
		}
	}
	return places
}

// LeadingRuns lists the runs of a board's first [Leaders] entries.
func (t *Tx) LeadingRuns(b Board) []protocol.RunID {
	return all(t.query(`SELECT run FROM entries WHERE level = $1 AND tools = $2 ORDER BY ticks, run`+first(Leaders), b.Level, bit(b.Tools)), one[protocol.RunID])
}
