package race

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Source is a replay, and the file that it came from, if any.
type Source struct {
	File   string
	Replay *replays.Replay
}

// Field is the runs of one level that will race, and why any others will not.
type Field struct {
	Runs    []Source
	LeftOut []Exclusion
}

// Exclusion is a run that will not race. Its Replay is nil if its file could not be read.
type Exclusion struct {
	Source
	Reason error
}

// Brief names the run without its folder, which on a small screen would crowd out the reason.
func (x Exclusion) Brief() string {
	if x.File == "" {
		return fmt.Sprintf("%s: %v", x.Replay.Player(), x.Reason)
	}
	return fmt.Sprintf("%s: %v", filepath.Base(x.File), x.Reason)
}

// Length is the last tick that any run claims to reach.
func (f Field) Length() (length domain.Tick) {
	for _, run := range f.Runs {
		length = max(length, run.Replay.Result.Ticks)
	}
	return length
}

// Read loads files into a field, with [replays.Load] or the like.
// Even with an error, the field says what was left out.
func Read(ctx context.Context, paths []string, load func(path string) (*replays.Replay, error)) (Field, error) {
	if err := checkCount(len(paths)); err != nil {
		return Field{}, err
	}
	var runs []Source
	var unread []Exclusion
	var budget replays.Budget
	for _, path := range paths {
		if err := ctx.Err(); err != nil {
			return Field{}, err
		}
		r, err := load(path)
		if err != nil && len(paths) == 1 {
			return Field{}, err
		}
		if err != nil {
			if named, ok := errors.AsType[*fs.PathError](err); ok {
				err = named.Err
			}
			unread = append(unread, Exclusion{Source{File: path}, err})
			continue
		}
		if err := budget.Add(r); err != nil {
			return Field{}, err
		}
		runs = append(runs, Source{path, r})
	}
	field, err := Gather(runs)
	field.LeftOut = append(unread, field.LeftOut...)
	return field, err
}

// Gather makes a field of the runs of whichever level most of them share. In a
// tie, that is the level that comes first.
func Gather(runs []Source) (Field, error) {
	if err := checkCount(len(runs)); err != nil {
		return Field{}, err
	}
	if len(runs) == 0 {
		return Field{}, errors.New("there is no replay that can be played")
	}
	votes := map[domain.LevelID]int{}
	for _, run := range runs {
		votes[replays.IdentityOf(run.Replay.Course)]++
	}
	chosen := runs[0].Replay.Course
	for _, run := range runs {
		if votes[replays.IdentityOf(run.Replay.Course)] > votes[replays.IdentityOf(chosen)] {
			chosen = run.Replay.Course
		}
	}
	var field Field
	for _, run := range runs {
		if replays.IdentityOf(run.Replay.Course) == replays.IdentityOf(chosen) {
			field.Runs = append(field.Runs, run)
		} else {
			field.LeftOut = append(field.LeftOut, Exclusion{run, stray(run.Replay.Level(), chosen.Level())})
		}
	}
	return field, nil
}

func stray(level, raced *domain.Level) error {
	if level.Name != raced.Name {
		return fmt.Errorf("a run of another level, %q", level.Name)
	}
	return fmt.Errorf("a run of another version of the level %q", level.Name)
}

func checkCount(runs int) error {
	if runs > replays.MaxPlaybacks {
		return fmt.Errorf("%d replays are more than the limit of %d ghosts at once", runs, replays.MaxPlaybacks)
	}
	return nil
}
