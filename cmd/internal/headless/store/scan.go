package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// errNotOrdinary is for a folder or a pipe, which could take for ever to open.
var errNotOrdinary = errors.New("this is not an ordinary file")

// Runs lists every saved run, damaged ones included, newest first. Runs that no
// query has seen before are verified, which for thousands takes seconds.
func (l *Library) Runs(ctx context.Context) ([]Run, error) {
	var runs []Run
	for _, category := range []Category{Solo, Assisted, Practice, Versus, Imported, Report} {
		for _, f := range l.folders(category) {
			runs = append(runs, l.scan(ctx, f)...)
		}
	}
	slices.SortFunc(runs, newestFirst)
	return runs, ctx.Err()
}

// Load opens a saved run. If its file is no longer what it was, later queries look at it afresh.
func (l *Library) Load(run Run) (*replays.Replay, error) {
	replay, err := replays.Load(run.Path)
	if err == nil && fingerprint(replay) != run.Fingerprint {
		err = &fs.PathError{Op: "read", Path: run.Path, Err: errors.New("the file has changed")}
	}
	if err != nil {
		dir := filepath.Dir(run.Path)
		l.index(folder{Category(filepath.Base(filepath.Dir(dir))), filepath.Base(dir)}).forget(filepath.Base(run.Path))
		return nil, err
	}
	return replay, nil
}

// finishes lists the verified finishes of a level in one category, fastest first.
func (l *Library) finishes(ctx context.Context, category Category, level domain.LevelID) (runs []Run) {
	for _, f := range l.foldersOf(category, versionOf(category, level)) {
		runs = append(runs, l.scan(ctx, f)...)
	}
	runs = slices.DeleteFunc(runs, func(r Run) bool { return !r.counts(category) || r.Level != level })
	slices.SortFunc(runs, fastestFirst)
	return runs
}

// counts goes by what the replay holds, so a file gains nothing by being moved to another folder.
func (r Run) counts(category Category) bool { return r.Finished() && r.Category == category }

// scan examines every run in a folder, or as many as it can before the context ends.
func (l *Library) scan(ctx context.Context, f folder) []Run {
	names := l.files(f)
	runs := make([]Run, len(names))
	var group sync.WaitGroup
	workers := max(runtime.GOMAXPROCS(0)-1, 1) // one processor is left for the game
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(names) && ctx.Err() == nil; i += workers {
				runs[i] = l.examine(f, names[i])
			}
		})
	}
	group.Wait()
	l.index(f).save(names)
	return slices.DeleteFunc(runs, func(r Run) bool { return r.Path == "" })
}

// examine returns a file's run from the index, or else verifies it. A file that
// has gone gives the zero Run.
func (l *Library) examine(f folder, name string) Run {
	path := filepath.Join(l.path(f), name)
	run, err := l.indexed(f, path)
	if errors.Is(err, fs.ErrNotExist) {
		return Run{}
	}
	if err != nil {
		l.report(path, err)
		run.Problem = reason(path, err)
	}
	run.Path = path
	if f.category == Imported || f.category == Report || err != nil {
		run.Category = f.category
	}
	if parsed, ok := parseFileName(name); ok {
		run.Saved = parsed.saved
	}
	return run
}

func (l *Library) indexed(f folder, path string) (Run, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Run{}, err
	}
	if run, known := l.index(f).get(info); known {
		return run, nil
	}
	run, err := readRun(f, path, info)
	run.Saved = info.ModTime().UTC()
	if err == nil {
		l.index(f).put(info, run)
	}
	return run, err
}

func readRun(f folder, path string, info fs.FileInfo) (Run, error) {
	if !info.Mode().IsRegular() {
		return Run{}, errNotOrdinary
	}
	replay, err := replays.Load(path)
	switch {
	case err != nil:
		return Run{}, err
	case f.category == Report: // it may be meant to show a divergence or a crash
		return claims(replay), nil
	}
	run, err := Describe(replay)
	if f.ofEarlierTuning(replay.Tuning) {
		run.asEarlierStandard(replay)
	}
	return run, err
}

// highlights examines only the runs of a folder that can be its best or earn its
// shard badge, going by their names. It opens a few files however many there are.
func (l *Library) highlights(f folder) (runs []Run) {
	type hinted struct {
		name string
		fileName
	}
	var hints []hinted
	for _, name := range l.files(f) {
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
		if runs = append(runs, run); run.counts(f.category) && f.holds(run.Level) {
			best, badge = best || run.Time == hint.time, badge || run.AllShards
		}
	}
	return slices.DeleteFunc(runs, func(r Run) bool { return !r.counts(f.category) || !f.holds(r.Level) })
}
