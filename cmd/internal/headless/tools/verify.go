package tools

import (
	"context"
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

type verifyCommand struct {
	Paths []string `arg:"" name:"path" help:"Replays, marathons, or folders of them."`
	Jobs  int      `placeholder:"N" help:"Verify N files at once (default: one for each core)."`
	JSON  bool     `help:"Print an object a line, with file, ok, ticks and finished, and on failure diverged_at and part, or error."`
}

func (*verifyCommand) Help() string {
	return `A folder means every *.replay and *.marathon beneath it, outside testdata. The exit status is 1 if a replay diverges, and 2 if a file is unusable or a folder has no replays.

Example:

  PROGRAM verify replays --json`
}

// verdict is what verifying one file found.
type verdict struct {
	result     replays.Result // zero unless it is proved
	divergence *replays.Divergence
	message    string // the divergence, with its place in a marathon
	err        error  // the file is unusable
}

func judge(file string) verdict {
	a, err := OpenProof(file)
	if err != nil {
		return verdict{err: err}
	}
	var result replays.Result
	if m := a.Marathon; m != nil {
		result, err = replays.Result{Ticks: m.Time(), Finished: true, Times: [domain.MaxRunners]domain.Tick{m.Time()}}, m.Verify()
	} else {
		result, err = a.Replay.Result, replays.Verify(a.Replay)
	}
	if divergence, diverged := errors.AsType[*replays.Divergence](err); diverged {
		return verdict{divergence: divergence, message: err.Error()}
	}
	return verdict{result: result}
}

func (v verdict) ok() bool { return v.err == nil && v.divergence == nil }

func (cmd *verifyCommand) Run(c *Console) error {
	if cmd.Jobs < 0 {
		return fmt.Errorf("--jobs is %d; it must be at least 1", cmd.Jobs)
	}
	files, failures := FindReplays(c, cmd.Paths, replays.MarathonExtension), 0
	for i, v := range forEachFile(context.Background(), c, "verifying", files, cmd.Jobs, judge) {
		if !v.ok() {
			failures++
			c.Fail(CheckFailed)
		}
		switch {
		case cmd.JSON:
			c.sayJSON(v.line(files[i]))
		case v.divergence != nil:
			c.Say("FAIL %s: %s", files[i], v.message)
		case v.err != nil:
			c.Say("FAIL %s", files[i])
		default:
			c.Say("ok   %s: %s", files[i], outcome(v.result))
		}
		c.Refuse(v.err)
		c.showStack(v.divergence)
	}
	if !cmd.JSON {
		c.Say("%s, %s", plural.Count(len(files), "replay"), plural.Count(failures, "failure"))
	}
	return nil
}

// showStack prints where the simulation panicked, if it did.
func (c *Console) showStack(d *replays.Divergence) {
	if d != nil && d.Stack != "" {
		_ = c.out.Flush()
		fmt.Fprint(c.stderr, d.Stack)
	}
}

type verdictLine struct {
	File     string      `json:"file"`
	OK       bool        `json:"ok"`
	Ticks    domain.Tick `json:"ticks"`
	Finished bool        `json:"finished"`
	*divergenceLine
	Error string `json:"error,omitempty"`
}

type divergenceLine struct {
	DivergedAt domain.Tick `json:"diverged_at"`
	Earliest   domain.Tick `json:"earliest"`
	Part       string      `json:"part,omitempty"`
	Expected   string      `json:"expected,omitempty"`
	Actual     string      `json:"actual,omitempty"`
	Message    string      `json:"message"`
}

func (v verdict) line(file string) verdictLine {
	line := verdictLine{File: file, OK: v.ok(), Ticks: v.result.Ticks, Finished: v.result.Finished}
	if d := v.divergence; d != nil {
		line.Ticks, line.divergenceLine = d.Tick, &divergenceLine{d.Tick, d.Earliest, d.Part(), d.Expected, d.Actual, v.message}
	}
	if v.err != nil {
		line.Error = explain(v.err)
	}
	return line
}
