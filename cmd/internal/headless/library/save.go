package library

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// ErrUnfinished is wrapped by Import's refusal of a run that can only be watched.
var ErrUnfinished = errors.New("the run does not reach the goal")

// Save keeps a run that was made here, of any category, without its trace. When
// it returns nil the run is on the disk; whatever happens, no other file is
// touched. The error is fit to show, and the Run describes the replay even then.
// A run that does not verify is kept as a bug report instead.
func (l *Library) Save(t campaign.Track, replay *replays.Replay) (records.Run, error) {
	run, err := l.Rules.Describe(replay)
	if err != nil {
		run.Problem = err.Error()
		path, saveErr := l.SaveReport(t, replay)
		if saveErr != nil {
			return run, saveErr
		}
		return run, safe.About(path, fmt.Errorf("the run does not verify (%w), so it was saved as a bug report: %s", err, path))
	}
	run.Saved = time.Now().UTC().Truncate(time.Microsecond)
	t.ID = run.Level
	path := filepath.Join(l.path(newFolder(run.Category, t, replay.Tuning)), fileName{run.Saved, run.Time, run.AllShards}.unique())
	if err := l.keep(path, replay.Plain()); err != nil {
		return run, fmt.Errorf("the run was not saved: %w", err)
	}
	run.Path = path
	if today, err := l.Rules.Carry(replay, replay.Course); err == nil && today.Original != nil && today.Time == run.Time {
		today.Path, today.Saved = run.Path, run.Saved // it was raced under earlier rules, and goes as well under today's
		return today, nil
	}
	return run, nil
}

// SaveReport keeps a bug report, trace and all, and returns its path. It
// simulates nothing, so it is safe while a panic unwinds.
func (l *Library) SaveReport(t campaign.Track, replay *replays.Replay) (string, error) {
	path := filepath.Join(l.path(newFolder(records.Report, t, replay.Tuning)), fileName{saved: time.Now(), time: replay.Result.Ticks}.unique())
	if err := l.keep(path, replay); err != nil {
		return "", fmt.Errorf("the bug report was not saved: %w", err)
	}
	return path, nil
}

// Import verifies somebody's finished run and puts it on its level's
// leaderboard, whether or not the level is installed. fresh is false if the run
// was there already.
func (l *Library) Import(ctx context.Context, replay *replays.Replay) (run records.Run, fresh bool, err error) {
	if run, err = l.Rules.Describe(replay); err != nil {
		return records.Run{}, false, fmt.Errorf("the run does not verify: %w", err)
	}
	if !run.Finished() {
		return records.Run{}, false, ErrUnfinished
	}
	data, err := replays.Encode(replay.Plain())
	if err != nil {
		return records.Run{}, false, err
	}
	// The name comes from the contents, so two copies of the game that import one run write one file.
	sum, f := sha256.Sum256(data), newFolder(records.Imported, campaign.TrackOf(replay), replay.Tuning)
	name := fmt.Sprintf("%s-%x%s", safe.FileName(run.Player), sum[:8], replays.Extension)
	path := filepath.Join(l.path(f), name)
	for _, kept := range l.scan(ctx, f) {
		if kept.Fingerprint == run.Fingerprint && kept.Finished() && slices.Equal(kept.Flags, run.Flags) {
			return kept, false, nil
		}
	}
	if err := l.write(path, data); err != nil {
		return records.Run{}, false, fmt.Errorf("the run was not imported: %w", err)
	}
	return l.examine(f, name), true, nil
}

// Delete removes a saved run for good. Records fall back to the runs that remain.
func (l *Library) Delete(run records.Run) error { return l.remove("run", l.path(folder{}), run.Path) }

// remove deletes a file that is beneath a folder.
func (l *Library) remove(what, beneath, path string) error {
	if inside, err := filepath.Rel(beneath, path); err != nil || !filepath.IsLocal(inside) || inside == "." {
		return fmt.Errorf("%q is not a saved %s", path, what)
	}
	if err := l.home.Remove(path); err != nil {
		return fmt.Errorf("the %s was not deleted: %s", what, reason(path, err))
	}
	l.revision.Add(1)
	return nil
}

func (l *Library) keep(path string, replay *replays.Replay) error {
	data, err := replays.Encode(replay)
	if err != nil {
		return err
	}
	return l.write(path, data)
}

func (l *Library) write(path string, data []byte) error {
	if err := l.home.Write(path, bytes.NewReader(data)); err != nil {
		if errors.Is(err, storage.ErrFull) { // a browser's folder is no place that a player could go
			return storage.ErrFull
		}
		return safe.About(path, fmt.Errorf("%s (in %s)", reason(path, err), l.home.Folder))
	}
	l.revision.Add(1)
	return nil
}

// holds reports whether the file exists with exactly this data.
func (l *Library) holds(path string, data []byte) bool {
	found, err := l.home.Read(path, len(data))
	return err == nil && bytes.Equal(found, data)
}
