package tools

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type rerecordCommand struct {
	Paths []string `arg:"" name:"path" help:"Replays, or folders of them."`
	Write bool     `help:"Rewrite the files that are out of date."`
	JSON  bool     `help:"Print an object a line, with file, changed, changed_at, part, ticks, finished, was_finished, stale and written, or error."`
}

func (*rerecordCommand) Help() string {
	return `Each replay's commands run under today's standard tuning, with its own assists, on today's version of a built-in level and else on its own level. The report says which runs changed, from which tick, and whether they still finish. No file is touched without --write, and a finish is never replaced by a run that does not finish.

Example:

  PROGRAM rerecord replays --write`
}

// rerecording is what became of one file.
type rerecording struct {
	before, after replays.Result
	change        *replays.Divergence // nil if it plays the same
	outdated      []string            // what is no longer today's
	file          string
	fresh         []byte // the new file, until it is written
	written       bool
	err           error
}

func (r *rerecording) stale() bool { return r.change != nil || len(r.outdated) > 0 }

// losesAFinish reports whether the file is the only proof that some runner reached the goal.
func (r *rerecording) losesAFinish() bool {
	for actor, time := range r.before.Times {
		if time > 0 && r.after.Times[actor] == 0 {
			return true
		}
	}
	return false
}

func (r *rerecording) due() bool { return r.stale() && !r.losesAFinish() }

func (cmd *rerecordCommand) Run(c *Console) error {
	results, err := cmd.rerecordAll(c)
	changed, stale, written := 0, 0, 0
	for _, r := range results {
		switch {
		case cmd.JSON:
			c.sayJSON(r.line())
		case r.err == nil:
			c.Say("%s: %s", r.file, r.describe())
		}
		c.Refuse(r.err)
		changed, stale, written = changed+one(r.change != nil), stale+one(r.due()), written+one(r.written)
	}
	switch total := plural.Count(len(results), "replay"); {
	case cmd.JSON:
	case cmd.Write || stale == 0:
		c.Say("%s, %d changed, %d rewritten", total, changed, written)
	default:
		c.Say("%s, %d changed; --write would rewrite %d", total, changed, stale)
	}
	return err
}

// rerecordAll catches Ctrl-C, so that what was rewritten is reported and nothing
// is left half written.
func (cmd *rerecordCommand) rerecordAll(c *Console) ([]*rerecording, error) {
	files := FindReplays(c, cmd.Paths)
	interrupt, release := catchInterrupt()
	defer release()
	results := forEachFile(interrupt, c, "rerecording", files, 0, func(file string) *rerecording {
		r, done := unlessStopped(interrupt, func() *rerecording { return cmd.rerecord(file) })
		if done && r.fresh != nil {
			r.err = safe.WriteFile(file, r.fresh)
			r.fresh, r.written = nil, r.err == nil
		}
		return r
	})
	results = slices.DeleteFunc(results, func(r *rerecording) bool { return r == nil })
	if done := len(results); done < len(files) {
		return results, fmt.Errorf("stopped after %d of %s", done, plural.Count(len(files), "replay"))
	}
	return results, nil
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func (cmd *rerecordCommand) rerecord(file string) *rerecording {
	in, err := Open(file, filekind.Replay)
	old := in.Replay
	if in.Coded && cmd.Write {
		err = safe.InFile(file, errors.New("a code cannot be rewritten; `game convert` makes a replay of it"))
	}
	if err != nil {
		return &rerecording{file: file, err: err}
	}
	course := old.Course
	if today, isBuiltIn := campaign.Original(old); isBuiltIn {
		course = today.Course
	}
	fresh := replays.Retry(old, course, campaign.Rules().Today(old.Tuning))
	r := &rerecording{file: file, before: old.Result, after: fresh.Result, change: replays.FirstChange(old, fresh)}
	if old.Tuning != fresh.Tuning {
		r.outdated = append(r.outdated, "tuning")
	}
	if !bytes.Equal(levelfile.Format(old.Level()), levelfile.Format(course.Level())) {
		r.outdated = append(r.outdated, "level")
	}
	if cmd.Write && r.due() {
		r.fresh, r.err = encode(fresh, old.Traced())
	}
	return r
}

func (r *rerecording) describe() string {
	notes := []string{"unchanged"}
	if r.change != nil {
		notes = []string{r.describeChange()}
	}
	switch was := r.before.Time(); {
	case r.after.Finished && r.before.Finished && r.after.Time() == was:
		notes = append(notes, fmt.Sprintf("still finishes in %v", was))
	case r.after.Finished && r.before.Finished:
		notes = append(notes, fmt.Sprintf("still finishes, in %v (was %v)", r.after.Time(), was))
	case r.after.Finished:
		notes = append(notes, fmt.Sprintf("now finishes, in %v", r.after.Time()))
	case r.before.Finished:
		notes = append(notes, fmt.Sprintf("no longer finishes (was %v)", was))
	default:
		notes = append(notes, "does not finish, as before")
	}
	if now, was := r.after.Finishers(), r.before.Finishers(); now != was && min(now, was) > 0 {
		notes = append(notes, fmt.Sprintf("%s at the goal (was %d)", plural.Count(now, "runner"), was))
	}
	if len(r.outdated) > 0 {
		notes = append(notes, "recorded with another "+strings.Join(r.outdated, " and "))
	}
	if r.written {
		notes = append(notes, "rewritten")
	} else if r.losesAFinish() {
		notes = append(notes, "kept as it is")
	}
	return strings.Join(notes, "; ")
}

func (r *rerecording) describeChange() string {
	if d := r.change; d.Earliest < d.Tick {
		return fmt.Sprintf("changed from a tick between %d and %d", d.Earliest, d.Tick)
	}
	if part := r.change.Part(); part != "" {
		return fmt.Sprintf("changed from tick %d in %s", r.change.Tick, part)
	}
	return fmt.Sprintf("changed from tick %d", r.change.Tick)
}

type rerecordLine struct {
	File        string       `json:"file"`
	Changed     bool         `json:"changed"`
	ChangedAt   *domain.Tick `json:"changed_at,omitempty"`
	Part        string       `json:"part,omitempty"`
	Ticks       domain.Tick  `json:"ticks"`
	Finished    bool         `json:"finished"`
	WasFinished bool         `json:"was_finished"`
	Stale       bool         `json:"stale"`
	Written     bool         `json:"written"`
	Error       string       `json:"error,omitempty"`
}

func (r *rerecording) line() rerecordLine {
	line := rerecordLine{
		File: r.file, Ticks: r.after.Ticks, Finished: r.after.Finished, WasFinished: r.before.Finished,
		Stale: r.stale(), Written: r.written,
	}
	if r.change != nil {
		line.Changed, line.ChangedAt, line.Part = true, &r.change.Tick, r.change.Part()
	}
	if r.err != nil {
		line.Error = explain(r.err)
	}
	return line
}
