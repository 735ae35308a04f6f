package tools

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
)

type solveCommand struct {
	Level  string   `arg:"" help:"A built-in id or a level file."`
	Output string   `short:"o" placeholder:"OUT.replay" help:"The replay to write (default: only report the time)."`
	Bot    bots.Bot `enum:"rookie,racer,ace" default:"racer" help:"rookie keeps to human limits, racer is fast and quick to plan, ace searches hard."`
	Trace  bool     `help:"Keep a hash of each tick, to name the exact tick of a divergence."`
	JSON   bool     `help:"Print an object, with finished and ticks."`
}

func (*solveCommand) Help() string {
	return `A level gives the same run on every machine. Ctrl-C stops the search and keeps the best run so far. With no route, nothing is written and the exit status is 1.

Example:

  PROGRAM solve first-light --bot ace -o ace.replay`
}

type solveLine struct {
	Level       string      `json:"level"`
	Bot         bots.Bot    `json:"bot"`
	Finished    bool        `json:"finished"`
	Ticks       domain.Tick `json:"ticks"`
	Steps       int64       `json:"steps"`
	Interrupted bool        `json:"interrupted,omitempty"`
	Impossible  bool        `json:"impossible,omitempty"`
	Closest     []int       `json:"closest,omitempty"` // column and row
	File        string      `json:"file,omitempty"`
}

func (cmd *solveCommand) Run(c *Console) error {
	level, err := openLevel(c, cmd.Level)
	if err != nil {
		return err
	}
	if cmd.Output != "" {
		if err := CheckOutput(cmd.Output, filekind.Replay, level.Path); err != nil {
			return err
		}
	}
	ctx, stop := catchInterrupt()
	defer stop()
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{Name: string(cmd.Bot), Driver: replays.Bot})
	result := cmd.search(ctx, c, setup.NewWorld())
	line := solveLine{Level: setup.Level().Name, Bot: cmd.Bot, Finished: result.Finished, Ticks: result.Ticks,
		Steps: result.Steps, Interrupted: result.Interrupted, Impossible: result.Impossible}
	if !result.Finished {
		line.Closest = []int{result.Closest.Col, result.Closest.Row}
		c.Fail(CheckFailed)
	} else if line.File = cmd.Output; line.File != "" {
		if err := save(cmd.Output, replays.Record(setup, result.Commands, result.Ticks), cmd.Trace); err != nil {
			return err
		}
	}
	if cmd.JSON {
		c.sayJSON(line)
	} else {
		c.Say("%s: %s", line.Level, line.verdict())
	}
	return nil
}

func (cmd *solveCommand) search(ctx context.Context, c *Console, w *domain.World) bots.Result {
	const full = 100
	bar := c.progressBar("looking for a route", full)
	defer func() { _ = bar.Finish() }()
	var best domain.Tick
	return bots.Solve(ctx, w, cmd.Bot, bots.Options{Progress: func(p bots.Progress) {
		if p.Best != best {
			best = p.Best
			bar.Describe(fmt.Sprintf("improving on %v", best))
		}
		_ = bar.Set64(min(full*p.Steps/p.Budget, full-1))
	}})
}

func (l *solveLine) verdict() string {
	if !l.Finished {
		why := "no route found"
		if l.Impossible {
			why = "impossible, since walls, doors or gates shut the goal off"
		} else if l.Interrupted {
			why = "stopped before a route was found"
		}
		return fmt.Sprintf("%s; %s got as far as column %d, row %d", why, l.Bot, l.Closest[0], l.Closest[1])
	}
	text := fmt.Sprintf("%s finished in %v (%s)", l.Bot, l.Ticks, plural.Count(int(l.Ticks), "tick"))
	if l.Interrupted {
		text += ", the best before the search was stopped"
	}
	if l.File != "" {
		text += "; saved as " + l.File
	}
	return text
}
