package database

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Leaders is how many entries at the top of a board a level's revision answers for.
const Leaders = protocol.MaxRows

// A board's entries are counted for each time, and for each span of times. A rank is
// a sum over the whole spans ahead and then the times within one, however many entries there are.
const wide = 64

var spans = [...]domain.Tick{1, wide}

type tally struct {
	Board
	span, ticks domain.Tick
}

// tally notes a change, to be written once for a whole group of writes.
func (t *Tx) tally(b Board, ticks domain.Tick, change int) {
	for _, span := range spans {
		t.tallied[tally{b, span, ticks - ticks%span}] += change
	}
}

// settleTallies writes the noted changes, with each board's total and revision.
func (t *Tx) settleTallies() {
	type change struct {
		total   int
		fastest domain.Tick
	}
	boards := map[Board]change{}
	for at, entries := range t.tallied {
		if entries != 0 {
			t.exec(`INSERT INTO tallies VALUES ($1, $2, $3, $4, $5) ON CONFLICT (level, tools, span, ticks) DO UPDATE SET entries = tallies.entries + $5`,
				int64(at.Level), bit(at.Tools), int64(at.span), int64(at.ticks), entries)
		}
		if c, seen := boards[at.Board]; at.span == 1 {
			if !seen || at.ticks < c.fastest {
				c.fastest = at.ticks
			}
			c.total += entries
			boards[at.Board] = c
		}
	}
	clear(t.tallied)
	for b, c := range boards {
		if c.total != 0 {
			t.exec(`UPDATE levels SET people = people + $2, tools = tools + $3 WHERE id = $1`, b.Level, c.total*bit(!b.Tools), c.total*bit(b.Tools))
		}
		if t.Rank(b, c.fastest) <= Leaders {
			t.exec(`UPDATE levels SET revision = $2 WHERE id = $1`, b.Level, t.newID())
		}
	}
}

// Rank is one more than the number of entries that are faster than a time.
func (t *Tx) Rank(b Board, ticks domain.Tick) (rank int) {
	t.query(`SELECT CAST(1 +
		(SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE level = $1 AND tools = $2 AND span = $3 AND ticks < $4) +
		(SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE level = $1 AND tools = $2 AND span = 1 AND ticks >= $4 AND ticks < $5) AS BIGINT)`,
		int64(b.Level), bit(b.Tools), wide, int64(ticks-ticks%wide), int64(ticks)).into(&rank)
	return rank
}

// SetRanks ranks entries that follow each other on a board. Only the first time can be
// shared with entries that are not in the list and are ahead of it, so two ranks give the rest.
func (t *Tx) SetRanks(b Board, entries []protocol.Entry) {
	second := 0 // the index of the first entry with the second time
	for i := range entries {
		switch e := &entries[i]; {
		case i > 0 && e.Ticks == entries[i-1].Ticks:
			e.Rank = entries[i-1].Rank
		case second == 0:
			e.Rank, second = t.Rank(b, e.Ticks), i
		default:
			e.Rank = entries[second].Rank + i - second
		}
	}
}
