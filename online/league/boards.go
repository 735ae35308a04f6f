package league

import (
	"cmp"
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func checkRows(rows int) (int, error) {
	if rows < 0 || rows > protocol.MaxRows {
		return 0, protocol.Refuse(protocol.Malformed, "rows is from 1 to %d", protocol.MaxRows)
	}
	return cmp.Or(rows, protocol.DefaultRows), nil
}

func checkPageQuery(q *protocol.PageQuery) (err error) {
	q.Board, q.View = cmp.Or(q.Board, protocol.People), cmp.Or(q.View, protocol.Top)
	switch {
	case q.Board != protocol.People && q.Board != protocol.Tools:
		return protocol.Refuse(protocol.NotFound, "a board is people or tools")
	case !slices.Contains([]protocol.View{protocol.Top, protocol.Around, protocol.Following, protocol.Ahead}, q.View):
		return protocol.Refuse(protocol.Malformed, "view is top, around, following or ahead")
	}
	q.Rows, err = checkRows(q.Rows)
	return err
}

// Page is part of a board. Views other than the top are seen from the query's Player. Callers must not change the entries.
func (l *League) Page(ctx context.Context, q protocol.PageQuery) (page protocol.Page, err error) {
	c, err := l.named(q.Level)
	if err = cmp.Or(err, checkPageQuery(&q)); err != nil {
		return page, err
	}
	if c != nil {
		q.Level = c.key
	}
	err = l.db.Read(ctx, func(t *database.Tx) error {
		level, found := t.Level(q.Level)
		if level.Hidden || !found && c == nil {
			return noLevel(q.Level)
		} else if !found {
			level = database.Level{Key: c.key, Title: c.title}
		}
		page.Standings = level.Standings(q.Board == protocol.Tools)
		page.Entries, err = l.entries(t, level, q)
		return err
	})
	return page, err
}

func (l *League) entries(t *database.Tx, level database.Level, q protocol.PageQuery) (entries []protocol.Entry, err error) {
	board := database.Board{Level: level.ID, Tools: q.Board == protocol.Tools}
	switch {
	case q.View == protocol.Following:
		return withoutFiles(level, t.EntriesFollowed(board, q.Player, q.Rows)), nil
	case q.View == protocol.Around:
		entries = around(t, board, q.Player, q.Rows)
	case q.View == protocol.Ahead:
		entries = t.EntriesBefore(board, cmp.Or(database.Seat{Ticks: t.Seat(board, q.Player).Ticks}, database.End), 1)
	case q.After != 0 || q.Before != 0:
		id := cmp.Or(q.After, q.Before)
		if edge, found := t.Run(id); !found || edge.Board != board {
			return nil, noRun(id)
		} else if q.After != 0 {
			entries = t.EntriesFrom(board, database.Seat{Ticks: edge.Ticks, Run: id + 1}, q.Rows)
		} else {
			entries = t.EntriesBefore(board, database.Seat{Ticks: edge.Ticks, Run: id}, q.Rows)
		}
	default:
		return l.top(t, level, board, q.Rows), nil
	}
	t.SetRanks(board, entries)
	return withoutFiles(level, entries), nil
}

// topKey names a first page, which stays true until its level's revision changes.
type topKey struct {
	database.Board
	revision int64
	rows     int
}

// maxKeptPage is the bytes of the largest first page that is remembered.
const maxKeptPage = 256 << 10

func (l *League) top(t *database.Tx, level database.Level, board database.Board, rows int) []protocol.Entry {
	key := topKey{board, level.Revision, rows}
	if kept, found := l.tops.Get(key); found {
		return kept
	}
	entries, bytes := withoutFiles(level, t.EntriesFrom(board, database.Seat{}, rows)), 0
	t.SetRanks(board, entries)
	for _, e := range entries {
		bytes += len(e.Code)
	}
	if !t.Failed() && bytes <= maxKeptPage {
		l.tops.Add(key, entries)
	}
	return entries
}

// around puts the player in the middle, or as near it as the board's ends allow.
func around(t *database.Tx, board database.Board, player protocol.PlayerID, rows int) []protocol.Entry {
	seat := t.Seat(board, player)
	if seat.Run == 0 {
		return []protocol.Entry{}
	}
	ahead := t.EntriesBefore(board, seat, rows/2)
	behind := t.EntriesFrom(board, seat, rows-len(ahead))
	if len(ahead) == rows/2 && len(ahead)+len(behind) < rows {
		ahead = t.EntriesBefore(board, seat, rows-len(behind))
	}
	return append(ahead, behind...)
}

// withoutFiles leaves marathons' files, which are large, to be asked for one at a time.
func withoutFiles(level database.Level, entries []protocol.Entry) []protocol.Entry {
	if kind, _ := level.Key.Split(); kind == protocol.Marathon {
		for i := range entries {
			entries[i].Code = ""
		}
	}
	return entries
}

func noRun(id protocol.RunID) error {
	return protocol.Refuse(protocol.NotFound, "this server has no run %d on its boards", id)
}

// Run is one run that is neither held, hidden nor archived. Its rank is 0 unless it is its player's best.
func (l *League) Run(ctx context.Context, id protocol.RunID) (place protocol.Place, err error) {
	err = l.db.Read(ctx, func(t *database.Tx) error {
		run, found := t.Run(id)
		player, _ := t.Player(run.Player)
		level, _ := t.LevelNumbered(run.Level)
		if !found || run.State != database.Listed || run.Archived || player.Hidden || level.Hidden {
			return noRun(id)
		}
		entry := protocol.Entry{Player: player.Name, PlayerID: player.ID, Ticks: run.Ticks, Run: id, Set: run.Uploaded, Code: run.Code}
		if kind, _ := level.Key.Split(); kind == protocol.Marathon {
			entry.Code, entry.Marathon = "", marathonFile(run.Code)
		}
		if t.Seat(run.Board, run.Player).Run == id {
			entry.Rank = t.Rank(run.Board, run.Ticks)
		}
		place = protocol.Place{Standings: level.Standings(run.Tools), Entry: entry}
		return nil
	})
	return place, err
}

// Boards lists the people's boards of the built-in levels, in campaign order, and then of the marathons.
func (l *League) Boards(ctx context.Context) (boards []protocol.Standings, err error) {
	err = l.db.Glance(ctx, func(t *database.Tx) error {
		for _, c := range l.shipped {
			if level, found := t.Level(c.key); found && !level.Hidden {
				boards = append(boards, level.Standings(false))
			}
		}
		return nil
	})
	return boards, err
}
