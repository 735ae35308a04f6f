package tools

import (
	"cmp"
	"context"
	"errors"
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
	Bot    bots.Bot `enum:"rookie,racer,ace,human" default:"racer" help:"rookie keeps to a hand's limits, racer is fast and quick to plan, ace searches hard, human makes mistakes."`
	Skill  *int     `placeholder:"1..10" help:"How well human plays, from a newcomer to an expert (default: 5)."`
	Seed   *uint64  `placeholder:"N" help:"Which of human's runs to play (default: 1). The level keeps its own seed."`
	Name   string   `help:"The runner's name in the replay (default: the bot's)."`
	Trace  bool     `help:"Keep a hash of each tick, to name the exact tick of a divergence."`
	JSON   bool     `help:"Print an object, with finished and ticks."`
}

func (*solveCommand) Help() string {
	return `A level gives the same run on every machine. Ctrl-C stops the search and keeps the best run so far. With no route, nothing is written and the exit status is 1.

Examples:

  PROGRAM solve first-light --bot ace -o ace.replay
  PROGRAM solve first-light --bot human --skill 3 --seed 7`
}

// humanBot is the name of the human model on the command line.
const humanBot bots.Bot = "human"

// Validate refuses flags that would have no effect.
func (cmd *solveCommand) Validate() error {
	switch {
	case cmd.Bot != humanBot && (cmd.Skill != nil || cmd.Seed != nil):
		return errors.New("--skill and --seed need --bot human")
	case cmd.Skill != nil && (*cmd.Skill < int(bots.Newcomer) || *cmd.Skill > int(bots.Expert)):
		return fmt.Errorf("--skill %d is outside %d to %d", *cmd.Skill, bots.Newcomer, bots.Expert)
	}
	return nil
}

type solveLine struct {
	Level       string      `json:"level"`
	Bot         bots.Bot    `json:"bot"`
	Finished    bool        `json:"finished"`
	Ticks       domain.Tick `json:"ticks"`
	Steps       int64       `json:"steps"`
	Deaths      int32       `json:"deaths"`
	GaveUp      bool        `json:"gave_up,omitempty"`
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
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{Name: cmp.Or(cmd.Name, string(cmd.Bot)), Driver: replays.Bot})
	result, gaveUp := cmd.search(ctx, c, setup.NewWorld())
	line := solveLine{Level: setup.Level().Name, Bot: cmd.Bot, Finished: result.Finished, Ticks: result.Ticks,
		Steps: result.Steps, Interrupted: result.Interrupted, Impossible: result.Impossible, GaveUp: gaveUp}
	w := setup.NewWorld()
	for script := domain.NewScript(result.Commands); w.Tick < result.Ticks; {
		w.Advance(script)
	}
	line.Deaths = w.Runners[0].Deaths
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

func (cmd *solveCommand) search(ctx context.Context, c *Console, w *domain.World) (result bots.Result, gaveUp bool) {
	const full = 100
	bar := c.progressBar("looking for a route", full)
	defer func() { _ = bar.Finish() }()
	var best domain.Tick
	options := bots.Options{Progress: func(p bots.Progress) {
		if p.Best != best {
			best = p.Best
			bar.Describe(fmt.Sprintf("improving on %v", best))
		}
		_ = bar.Set64(min(full*p.Steps/p.Budget, full-1))
	}}
	if cmd.Bot != humanBot {
		return bots.Solve(ctx, w, cmd.Bot, options), false
	}
	plan, result := bots.PlanHuman(ctx, w, bots.Skill(*cmp.Or(cmd.Skill, new(5))), options)
	if plan == nil { // A plan that was never played is no run of the model's.
		return bots.Result{Impossible: result.Impossible, Closest: result.Closest, Interrupted: result.Interrupted, Steps: result.Steps}, false
	}
	run := plan.Run(ctx, *cmp.Or(cmd.Seed, new(uint64(1))))
	stopped := !run.Finished && ctx.Err() != nil
	return bots.Result{Finished: run.Finished, Ticks: run.Ticks, Commands: run.Commands, Closest: run.Closest,
		Interrupted: stopped, Steps: result.Steps + run.Steps}, !run.Finished && !stopped
}

func (l *solveLine) verdict() string {
	if !l.Finished {
		why := "no route found"
		switch {
		case l.Impossible:
			why = "impossible, since walls, doors or gates shut the goal off"
		case l.GaveUp:
			why = "gave up after " + plural.Count(int(l.Deaths), "death")
		case l.Interrupted:
			why = "stopped before a route was found"
		}
		return fmt.Sprintf("%s; %s got as far as column %d, row %d", why, l.Bot, l.Closest[0], l.Closest[1])
	}
	text := fmt.Sprintf("%s finished in %v (%s)", l.Bot, l.Ticks, plural.Count(int(l.Ticks), "tick"))
	if l.Bot == humanBot {
		text += ", with " + plural.Count(int(l.Deaths), "death")
	}
	if l.Interrupted {
		text += ", the best before the search was stopped"
	}
	if l.File != "" {
		text += "; saved as " + l.File
	}
	return text
}
