package browser

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
)

// row is a run in the list.
type row struct {
	records.Run
	// best marks the player's record on its level.
	best bool
	// levelKey and playerKey are the names as they sort.
	levelKey, playerKey string
}

// rowsOf marks the runs that the catalogue has as records.
func rowsOf(runs []records.Run, levels library.Catalogue) []*row {
	bests := map[string]bool{}
	for _, level := range slices.Concat(levels.Campaign, levels.Own, levels.Friends) {
		bests[level.Solo.Best.Path] = true
	}
	rows := make([]*row, len(runs))
	for i, run := range runs {
		pace.Yield()
		rows[i] = &row{Run: run, playerKey: strings.ToLower(run.Player), best: bests[run.Path]}
		rows[i].levelKey = strings.ToLower(rows[i].title())
	}
	return rows
}

func runsOf(rows []*row) []records.Run {
	runs := make([]records.Run, len(rows))
	for i, r := range rows {
		runs[i] = r.Run
	}
	return runs
}

// unreadable is true of a file that does not even open. One that only diverges can be watched.
func (r *row) unreadable() bool { return r.Level == domain.LevelID{} }

// raceable leaves out bug reports, which are never verified.
func (r *row) raceable() bool { return r.Finished() && r.Category != records.Report }

func (r *row) title() string {
	if r.unreadable() {
		return filepath.Base(r.Path)
	}
	return describe.Level(r.Run)
}

func (r *row) description() string { return describe.Caption(r.Run) + ". " + describe.Details(r.Run) }

func (r *row) ghost() library.Ghost {
	if r.Category == records.Solo || r.Category == records.Assisted {
		return library.Ghost{Label: r.Time.String(), Role: library.PastGhost, Run: r.Run}
	}
	return library.Ghost{Label: r.Player, Role: library.FriendGhost, Run: r.Run}
}

var kinds = map[records.Category]string{
	records.Solo: "Solo", records.Assisted: "Assisted", records.Practice: "Practice",
	records.Versus: "Versus", records.Imported: "Friend", records.Report: "Bug report",
}

func (r *row) kind() string {
	switch {
	case r.unreadable():
		return "Damaged"
	case r.Problem != "":
		return "Diverges"
	case r.best:
		return "Best"
	case r.Category == records.Imported && slices.ContainsFunc(r.Flags, func(flag string) bool { return flag != records.EarlierRules }):
		return "Friend, flagged"
	}
	return kinds[r.Category]
}

// filter is a tab.
type filter struct {
	label      string
	categories []records.Category // nil for all
	empty      string
}

var filters = []filter{
	{"All", nil, "Every run that you finish is kept here."},
	{"Yours", []records.Category{records.Solo, records.Assisted}, "Every run that you finish is kept here."},
	{"Practice", []records.Category{records.Practice}, "Runs that you rewind or take over are kept here."},
	{"Versus", []records.Category{records.Versus}, "Each round of versus is kept here."},
	{"Friends", []records.Category{records.Imported}, "Paste a friend's link or code, or drop their file on this window, to keep their run here."},
	{"Bug reports", []records.Category{records.Report}, "Bug reports that you save during a run are kept here."},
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
