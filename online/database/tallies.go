package database

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Leaders is how many entries at the top of a board a level's revision answers for.
const Leaders = protocol.MaxRows

// Time is a time on a board, which any number of entries may have.
type Time struct {
	Board
	Ticks domain.Tick
}

// A board's entries are counted for each time, in a row for each span of times. A rank is
// a sum over the whole spans ahead and then the times within one, however many entries there are.
const span = 256

func (at Time) start() Time { return Time{at.Board, at.Ticks - at.Ticks%span} }

// tally is one span of a board.
type tally struct {
	ahead  int
	counts [span]int
}

// tallies are by their start.
type tallies map[Time]*tally

func (all tallies) rank(at Time) int {
	within := all[at.start()]
	rank := 1 + within.ahead
	for _, count := range within.counts[:at.Ticks%span] {
		rank += count
	}
	return rank
}

// tallies reads the spans that some times are in.
func (t *Tx) tallies(times []Time) tallies {
	type row struct {
		ahead  int64
		counts []byte
	}
	found := tallies{}
	for _, at := range times {
		found[at.start()] = nil
	}
	starts := slices.Collect(maps.Keys(found))
	for i, r := range firstOfEach(t, `SELECT (SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM tallies WHERE level = $1 AND tools = $2 AND start < $3),
		(SELECT counts FROM tallies WHERE level = $1 AND tools = $2 AND start = $3)`,
		starts, func(at Time) []any { return at.with(int64(at.Ticks)) }, func(r *row) []any { return []any{&r.ahead, &r.counts} }) {
		read := &tally{ahead: int(r.ahead)}
		for tick := range read.counts {
			count, size := binary.Uvarint(r.counts)
			if size <= 0 {
				break
			}
			read.counts[tick], r.counts = int(count), r.counts[size:]
		}
		found[starts[i]] = read
	}
	return found
}

// row is a tally's total, and its counts up to the last that is not 0.
func (s *tally) row() (entries int, counts []byte) {
	counts, length := make([]byte, 0, span), 1
	for _, count := range s.counts {
		if counts = binary.AppendUvarint(counts, uint64(count)); count != 0 {
			entries, length = entries+count, len(counts)
		}
	}
	return entries, counts[:length]
}

// settle writes the changes that a whole group of writes has noted, with each level's totals
// and revision. It is given the spans that they are in, and perhaps others, and brings those up to date.
func (t *Tx) settle(spans tallies) {
	type change struct {
		entries [2]int // on each board
		leading bool
	}
	levels, changed := map[LevelID]change{}, map[Time]int{}
	for at, entries := range t.tallied {
		c := levels[at.Level]
		c.entries[bit(at.Tools)] += entries
		// No entry has changed ahead of a board's fastest change, so the counts from before give its rank.
		c.leading = c.leading || spans.rank(at) <= Leaders
		levels[at.Level] = c
	}
	for at, entries := range t.tallied {
		spans[at.start()].counts[at.Ticks%span] += entries
		changed[at.start()] += entries
	}
	for start, entries := range changed {
		for other, behind := range spans {
			if other.Board == start.Board && other.Ticks > start.Ticks {
				behind.ahead += entries
			}
		}
	}
	clear(t.tallied)
	execEach(t, `INSERT INTO tallies VALUES ($1, $2, $3, $4, $5) ON CONFLICT (level, tools, start) DO UPDATE SET entries = excluded.entries, counts = excluded.counts`,
		slices.Collect(maps.Keys(changed)), func(start Time) []any {
			entries, counts := spans[start].row()
			return start.with(int64(start.Ticks), entries, counts)
		})
	maps.DeleteFunc(levels, func(_ LevelID, c change) bool { return c == change{} })
	revision := t.newID()
	execEach(t, `UPDATE levels SET people = people + $2, tools = tools + $3, revision = CASE WHEN $4 = 1 THEN $5 ELSE revision END WHERE id = $1`,
		slices.Collect(maps.Keys(levels)), func(id LevelID) []any {
			return []any{id, levels[id].entries[0], levels[id].entries[1], bit(levels[id].leading), revision}
		})
	maps.DeleteFunc(levels, func(_ LevelID, c change) bool { return c.entries[0] == 0 })
	execEach(t, `UPDATE published SET people = people + $2 WHERE level = $1`,
		slices.Collect(maps.Keys(levels)), func(id LevelID) []any { return []any{id, levels[id].entries[0]} })
}

// Ranks gives for each time one more than the number of entries that are faster.
func (t *Tx) Ranks(times ...Time) []int {
	spans, ranks := t.tallies(slices.AppendSeq(slices.Clip(times), maps.Keys(t.tallied))), make([]int, len(times))
	if len(t.tallied) > 0 {
		t.settle(spans)
	}
	for i, at := range times {
		ranks[i] = spans.rank(at)
	}
	return ranks
}

// Settle brings the levels' totals up to date with what this write has changed. Otherwise that is done at its end.
func (t *Tx) Settle() { t.Ranks() }
