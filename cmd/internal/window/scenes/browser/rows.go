package browser

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/store"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/links"
	"github.com/ghostline-game/ghostline/domain"
)

// row is a run in the list.
type row struct {
	store.Run
	// best marks the player's record on its level.
	best bool
	// levelKey and playerKey are the names as they sort.
	levelKey, playerKey string
}

// rowsOf takes runs that are newest first.
func rowsOf(runs []store.Run) []*row {
	rows, bests := make([]*row, len(runs)), map[domain.LevelID]*row{}
	for i, run := range runs {
		r := &row{Run: run, playerKey: strings.ToLower(run.Player)}
		r.levelKey = strings.ToLower(r.title())
		if best := bests[r.Level]; r.setsRecords() && (best == nil || r.Time <= best.Time) {
			bests[r.Level] = r
		}
		rows[i] = r
	}
	for _, r := range bests {
		r.best = true
	}
	return rows
}

func runsOf(rows []*row) []store.Run {
	runs := make([]store.Run, len(rows))
	for i, r := range rows {
		runs[i] = r.Run
	}
	return runs
}

// unreadable is true of a file that does not even open. One that only diverges can be watched.
func (r *row) unreadable() bool { return r.Level == domain.LevelID{} }

// setsRecords leaves out the solo runs of an earlier Tuning, which are flagged.
func (r *row) setsRecords() bool {
	return r.Category == store.Solo && r.Finished() && len(r.Flags) == 0
}

// raceable leaves out bug reports, which are never verified.
func (r *row) raceable() bool { return r.Finished() && r.Category != store.Report }

func (r *row) title() string {
	if r.unreadable() {
		return filepath.Base(r.Path)
	}
	return r.LevelName
}

func (r *row) description() string { return links.Caption(r.Run) + ". " + links.Details(r.Run) }

func (r *row) ghost() store.Ghost {
	if r.Category == store.Solo || r.Category == store.Assisted {
		return store.Ghost{Label: r.Time.String(), Role: store.PastGhost, Run: r.Run}
	}
	return store.Ghost{Label: r.Player, Role: store.FriendGhost, Run: r.Run}
}

var kinds = map[store.Category]string{
	store.Solo: "Solo", store.Assisted: "Assisted", store.Practice: "Practice",
	store.Versus: "Versus", store.Imported: "Friend", store.Report: "Bug report",
}

func (r *row) kind() string {
	switch {
	case r.unreadable():
		return "Damaged"
	case r.Problem != "":
		return "Diverges"
	case r.best:
		return "Best"
	case r.Category == store.Imported && len(r.Flags) > 0:
		return "Friend, flagged"
	}
	return kinds[r.Category]
}

// filter is a tab.
type filter struct {
	label      string
	categories []store.Category // nil for all
	empty      string
}

var filters = []filter{
	{"All", nil, "Every run that you finish is kept here."},
	{"Yours", []store.Category{store.Solo, store.Assisted}, "Every run that you finish is kept here."},
	{"Practice", []store.Category{store.Practice}, "Runs that you rewind or take over are kept here."},
	{"Versus", []store.Category{store.Versus}, "Each round of versus is kept here."},
	{"Friends", []store.Category{store.Imported}, "Drop a friend's .replay file on this window to keep it here."},
	{"Bug reports", []store.Category{store.Report}, "Bug reports that you save during a run are kept here."},
}

func (f filter) admits(r *row) bool {
	return f.categories == nil || slices.Contains(f.categories, r.Category)
}

// column is a column of the list, from the left.
type column int

const (
	levelColumn column = iota
	timeColumn
	runnerColumn
	kindColumn
	dateColumn
	columnCount
)

// order sorts by a column. Unreversed, names run from A, times from the fastest
// and dates from the newest.
type order struct {
	column   column
	reversed bool
}

// step goes through every order in turn.
func (o order) step(by int) order {
	n := 2*int(o.column) + by + 2*int(columnCount)
	if o.reversed {
		n++
	}
	return order{column(n/2) % columnCount, n%2 == 1}
}

func (o order) compare(a, b *row) int {
	if o.reversed {
		a, b = b, a
	}
	byTime := cmp.Compare(cmp.Or(a.Time, math.MaxInt32), cmp.Or(b.Time, math.MaxInt32))
	switch o.column {
	case levelColumn:
		return cmp.Or(strings.Compare(a.levelKey, b.levelKey), byTime)
	case timeColumn:
		return byTime
	case runnerColumn:
		return strings.Compare(a.playerKey, b.playerKey)
	case kindColumn:
		return strings.Compare(a.kind(), b.kind())
	}
	return b.Saved.Compare(a.Saved)
}
