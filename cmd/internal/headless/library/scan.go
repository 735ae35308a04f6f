package library

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Runs lists every saved run, damaged ones included, newest first. Runs that no
// query has seen before are verified, which for thousands takes seconds.
func (l *Library) Runs(ctx context.Context) ([]records.Run, error) {
	var runs []records.Run
	for _, category := range []records.Category{records.Solo, records.Assisted, records.Practice, records.Versus, records.Imported, records.Report} {
		for _, f := range l.folders(ctx, category) {
			runs = append(runs, l.scan(ctx, f)...)
		}
	}
	pace.Sort(runs, records.NewestFirst)
	return runs, ctx.Err()
}

// Load opens a saved run, retried if it has been carried over. If its file is no
// longer what it was, later queries look at it afresh.
func (l *Library) Load(run records.Run) (*replays.Replay, error) {
	replay, err := l.read(run.Path)
	if err == nil && run.Original != nil {
		course := replay.Course
		if levels, _ := campaign.Levels(); run.Level != run.Original.Level {
			course = levels[slices.IndexFunc(levels, func(t campaign.Track) bool { return t.ID == run.Level })].Course // only these change and keep their runs
		}
		replay = l.Rules.Retry(replay, course)
	}
	if err == nil && records.Fingerprint(replay) != run.Fingerprint {
		err = safe.InFile(run.Path, errors.New("the file has changed"))
	}
	if err != nil {
		l.forget(run.Path)
		return nil, err
	}
	return replay, nil
}

func (l *Library) read(path string) (*replays.Replay, error) {
	pace.Yield()
	data, err := l.home.Read(path, replays.MaxFileSize)
	if err != nil {
		return nil, err
	}
	replay, err := replays.Decode(data)
	return replay, safe.InFile(path, err)
}

// finishes lists the runs that count on a level in one category, fastest first.
// Those that no longer finish are among them, with a time of 0.
func (l *Library) finishes(ctx context.Context, category records.Category, t campaign.Track) (runs []records.Run) {
	for _, f := range l.foldersOf(ctx, category, t) {
		runs = append(runs, l.scan(ctx, f)...)
	}
	runs = slices.DeleteFunc(runs, func(r records.Run) bool { return !r.Counts(category) || r.Level != t.ID })
	pace.Sort(runs, records.FastestFirst)
	return runs
}

// scan examines every run in a folder, or as many as it can before the context ends.
func (l *Library) scan(ctx context.Context, f folder) []records.Run {
	names := l.files(f)
	runs := make([]records.Run, len(names))
	var group sync.WaitGroup
	workers := max(runtime.GOMAXPROCS(0)-1, 1) // one processor is left for the game
	if runtime.GOOS == "js" {
		workers = 64 // there the time goes in waiting for each file, not in verifying it
	}
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(names) && ctx.Err() == nil; i += workers {
				runs[i] = l.examine(f, names[i])
			}
		})
	}
	group.Wait()
	l.index(f).save(names)
	return slices.DeleteFunc(runs, func(r records.Run) bool { return r.Path == "" })
}

// examine returns a file's run from the index, or else verifies it. A file that
// has gone gives the zero Run.
func (l *Library) examine(f folder, name string) records.Run {
	path := filepath.Join(l.path(f), name)
	run, err := l.indexed(f, path)
	if errors.Is(err, fs.ErrNotExist) {
		return records.Run{}
	}
	if err != nil {
		l.report(path, err)
		run.Problem = reason(path, err)
	}
	run.Path = path
	if f.category == records.Imported || f.category == records.Report || err != nil {
		run.Category = f.category
	}
	if parsed, ok := parseFileName(name); ok {
		run.Saved = parsed.saved
	}
	if run.Original != nil {
		original := *run.Original
		original.Path, original.Saved, original.Category = run.Path, run.Saved, run.Category
		run.Original = &original
	}
	return run
}

func (l *Library) indexed(f folder, path string) (records.Run, error) {
	info, err := l.home.Stat(path)
	if err != nil {
		return records.Run{}, err
	}
	if run, known := l.index(f).get(info); known {
		return run, nil
	}
	run, err := l.describe(f, path)
	run.Saved = info.ModTime().UTC()
	if date, isDaily := f.day(); isDaily {
		level, none := campaign.Daily(date)
		run.Daily = none == nil && run.Level == level.ID
	}
	if err == nil {
		l.index(f).put(info, run)
	}
	return run, err
}

func (l *Library) describe(f folder, path string) (records.Run, error) {
	replay, err := l.read(path)
	switch {
	case err != nil:
		return records.Run{}, err
	case f.category == records.Report: // it may be meant to show a divergence or a crash
		return l.Rules.Claims(replay), nil
	case f.onto.Course != nil && f.level() == replays.IdentityOf(replay.Course).String():
		return l.rulesFor(f, replay).Carry(replay, f.onto.Course)
	case replay.Tuning != l.Rules.Today(replay.Tuning) && strings.HasSuffix(f.name, "@"+replays.TuningID(l.Rules.Standard)):
		return l.Rules.Carry(replay, replay.Course) // so that a run of earlier rules gains nothing by being moved here
	}
	return l.rulesFor(f, replay).Describe(replay)
}

// highlights examines only the runs of a folder that can be its best, with every
// shard or without, going by their names. Those say nothing of runs that are retried.
func (l *Library) highlights(ctx context.Context, f folder) (runs []records.Run) {
	if f.onto.Course != nil {
		return l.scan(ctx, f)
	}
	type hinted struct {
		name string
		fileName
	}
	var hints []hinted
	for _, name := range l.files(f) {
		pace.Yield()
		if hint, ok := parseFileName(name); ok {
			hints = append(hints, hinted{name, hint})
		} else {
			runs = append(runs, l.examine(f, name))
		}
	}
	slices.SortFunc(hints, func(a, b hinted) int { return cmp.Or(cmp.Compare(a.time, b.time), a.saved.Compare(b.saved)) })
	best, badge := false, false
	for _, hint := range hints {
		if best && (badge || !hint.allShards) {
			continue
		}
		run := l.examine(f, hint.name)
		if runs = append(runs, run); run.Counts(f.category) && f.level() == run.Level.String() {
			best, badge = best || run.Time == hint.time, badge || run.AllShards && run.Time == hint.time
		}
	}
	return runs
}
