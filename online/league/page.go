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

// reading is a page that has been asked for, and then its answer.
type reading struct {
	query protocol.PageQuery
	// level is at first what is known without the database, which of a published one is nothing.
	level   database.Level
	page    protocol.Page
	refusal error
}

func (l *League) newReading(q protocol.PageQuery) (*reading, error) {
	c, err := l.named(q.Level)
	if err = cmp.Or(err, checkPageQuery(&q)); err != nil {
		return nil, err
	}
	r := &reading{query: q}
	if c != nil {
		r.query.Level, r.level = c.key, database.Level{Key: c.key, Title: c.title}
	}
	return r, nil
}

// Page is part of a board. Views other than the top are seen from the query's Player. Callers must not change the entries.
func (l *League) Page(ctx context.Context, q protocol.PageQuery) (protocol.Page, error) {
	r, err := l.newReading(q)
	if err == nil {
		err = l.readings.Do(ctx, r)
	}
	if err != nil {
		return protocol.Page{}, err
	}
	return r.page, r.refusal
}

// Records gives the first entry of the people's board of each built-in level, in campaign order, and then
// of each marathon. It leaves out those that are hidden. Callers must not change the entries.
func (l *League) Records(ctx context.Context) (pages []protocol.Page, err error) {
	var group []*reading
	for _, c := range l.shipped {
		r, _ := l.newReading(protocol.PageQuery{Level: c.key, Rows: 1}) // which is in order
		group = append(group, r)
	}
	err = l.db.Read(ctx, func(t *database.Tx) error {
		l.readPages(t, group)
		return nil
	})
	for _, r := range group {
		if r.refusal == nil {
			pages = append(pages, r.page)
		}
	}
	return pages, err
}

func (r *reading) board() database.Board {
	return database.Board{Level: r.level.ID, Tools: r.query.Board == protocol.Tools}
}

func (r *reading) entrant() database.Entrant {
	return database.Entrant{Board: r.board(), Player: r.query.Player}
}

// stretch leaves marathons' files, which are large, to be asked for one at a time.
func (r *reading) stretch(seat database.Seat, rows int) database.Stretch {
	kind, _ := r.level.Key.Split()
	return database.Stretch{Board: r.board(), Seat: seat, Rows: rows, NoCodes: kind == protocol.Marathon}
}

// each makes something of every item of a list.
func each[Item, Made any](items []Item, of func(Item) Made) []Made {
	made := make([]Made, len(items))
	for i, item := range items {
		made[i] = of(item)
	}
	return made
}

// readPages answers a group, in which those who want the same view share its statements.
func (l *League) readPages(t *database.Tx, group []*reading) {
	t.ReadLevels(each(group, func(r *reading) protocol.Level { return r.query.Level }))
	var tops, arounds, others []*reading
	for _, r := range group {
		if level, found := t.Level(r.query.Level); found {
			r.level = level
		}
		r.page.Standings = r.level.Standings(r.board().Tools)
		switch q, kept := r.query, false; {
		case r.level.Hidden || r.level.Key == "":
			r.refusal = noLevel(q.Level)
		case q.View == protocol.Around:
			arounds = append(arounds, r)
		case q.View != protocol.Top || q.After != 0 || q.Before != 0:
			r.page.Entries, r.refusal = r.entries(t)
			others = append(others, r)
		default:
			if r.page.Entries, kept = l.tops.Get(r.topKey()); !kept {
				tops = append(tops, r)
			}
		}
	}
	for i, entries := range t.EntriesFrom(each(tops, func(r *reading) database.Stretch { return r.stretch(database.Seat{}, r.query.Rows) })...) {
		tops[i].page.Entries = entries
	}
	readArounds(t, arounds)
	rank(t, slices.Concat(tops, arounds, others))
	for _, r := range tops {
		if !t.Failed() && r.bytes() <= maxKeptPage {
			l.tops.Add(r.topKey(), r.page.Entries)
		}
	}
}

// entries reads the views that are seldom asked for.
func (r *reading) entries(t *database.Tx) ([]protocol.Entry, error) {
	q := r.query
	switch q.View {
	case protocol.Following:
		return t.EntriesFollowed(r.stretch(database.Seat{}, q.Rows), q.Player), nil
	case protocol.Ahead:
		return t.EntriesBefore(r.stretch(cmp.Or(database.Seat{Ticks: t.Seats(r.entrant())[0].Ticks}, database.End), 1))[0], nil
	}
	id := cmp.Or(q.After, q.Before)
	edge, found := t.Run(id)
	switch {
	case !found || edge.Board != r.board():
		return nil, noRun(id)
	case q.After != 0:
		return t.EntriesFrom(r.stretch(database.Seat{Ticks: edge.Ticks, Run: id + 1}, q.Rows))[0], nil
	}
	return t.EntriesBefore(r.stretch(database.Seat{Ticks: edge.Ticks, Run: id}, q.Rows))[0], nil
}

// readArounds puts each player in the middle, or as near it as the board's ends allow.
func readArounds(t *database.Tx, group []*reading) {
	var seated []*reading
	var stretches []database.Stretch
	for i, seat := range t.Seats(each(group, (*reading).entrant)...) {
		r := group[i]
		if r.page.Entries = []protocol.Entry{}; seat.Run != 0 {
			seated, stretches = append(seated, r), append(stretches, r.stretch(seat, r.query.Rows/2))
		}
	}
	aheads := t.EntriesBefore(stretches...)
	for i, r := range seated {
		stretches[i].Rows = r.query.Rows - len(aheads[i])
	}
	for i, behind := range t.EntriesFrom(stretches...) {
		rows, ahead := seated[i].query.Rows, aheads[i]
		if len(ahead) == rows/2 && len(ahead)+len(behind) < rows {
			ahead = t.EntriesBefore(seated[i].stretch(stretches[i].Seat, rows-len(behind)))[0]
		}
		seated[i].page.Entries = slices.Concat(ahead, behind)
	}
}

func rank(t *database.Tx, group []*reading) {
	var times []database.Time
	for _, r := range group {
		for _, e := range r.page.Entries {
			times = append(times, database.Time{Board: r.board(), Ticks: e.Ticks})
		}
	}
	ranks := t.Ranks(times...)
	for _, r := range group {
		for i := range r.page.Entries {
			r.page.Entries[i].Rank, ranks = ranks[0], ranks[1:]
		}
	}
}

// topKey names a first page, which stays true until its level's revision changes.
type topKey struct {
	database.Board
	revision int64
	rows     int
}

func (r *reading) topKey() topKey { return topKey{r.board(), r.level.Revision, r.query.Rows} }

// maxKeptPage is the bytes of the largest first page that is remembered.
const maxKeptPage = 256 << 10

func (r *reading) bytes() (bytes int) {
	for _, e := range r.page.Entries {
		bytes += len(e.Code)
	}
	return bytes
}
