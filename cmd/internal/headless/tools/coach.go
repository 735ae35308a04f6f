package tools

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type coachCommand struct {
	File   string `arg:"" help:"A replay of one runner, or its code."`
	Output string `short:"o" placeholder:"DIR" help:"A folder for the suggestions, each a replay (default: only report)."`
	JSON   bool   `help:"Print an object for each finding, with from, to, gain, cause and file."`
}

func (*coachCommand) Help() string {
	return `It gives up to three findings, the largest first. Each suggestion is your own run up to a tick, and then a bot's that reaches the same place sooner, no worse off.

Example:

  PROGRAM coach mine.replay -o lessons`
}

type coachLine struct {
	From   domain.Tick `json:"from"`
	To     domain.Tick `json:"to"`
	Gain   domain.Tick `json:"gain"`
	Cause  bots.Cause  `json:"cause"`
	File   string      `json:"file"`
	At     [2]int      `json:"at"` // column and row
	Advice string      `json:"advice"`
}

func (cmd *coachCommand) Run(c *Console) error {
	run, err := OpenReplay(cmd.File)
	if err != nil {
		return err
	}
	if err := cmd.makeFolder(); err != nil {
		return err
	}
	home, err := storage.Open()
	if err != nil {
		return err
	}
	ctx, stop := catchInterrupt()
	defer stop()
	lessons, err := library.New(home).Coach(ctx, run)
	switch {
	case errors.As(err, new(*replays.Divergence)):
		c.Warn(safe.InFile(cmd.File, err))
		c.Fail(CheckFailed)
		return nil
	case ctx.Err() != nil:
		return errors.New("stopped before the coach was done")
	case err != nil:
		return safe.InFile(cmd.File, err)
	}
	for i, lesson := range lessons {
		cell := lesson.Place.Sub(domain.Vec{Y: 1}).Cell()
		line := coachLine{lesson.From, lesson.To, lesson.Gain, lesson.Cause, "", [2]int{cell.Col, cell.Row}, lesson.Words}
		if cmd.Output != "" {
			line.File = filepath.Join(cmd.Output, fmt.Sprintf("coach-%d-%s%s", i+1, lesson.Cause, replays.Extension))
			if err := cmd.keep(line.File, lesson.Suggestion); err != nil {
				return err
			}
		}
		if cmd.JSON {
			c.sayJSON(line)
		} else {
			line.say(c)
		}
	}
	if len(lessons) == 0 && !cmd.JSON {
		c.Say("The coach found nothing that it could show a hand doing faster.")
	}
	return nil
}

func (cmd *coachCommand) makeFolder() error {
	if cmd.Output == "" {
		return nil
	}
	if err := os.MkdirAll(cmd.Output, 0o777); err != nil {
		return fmt.Errorf("the output %s must be a folder: %s", cmd.Output, explain(err))
	}
	return safe.CheckWritable(filepath.Join(cmd.Output, "coach"+replays.Extension))
}

func (cmd *coachCommand) keep(path string, suggestion *replays.Replay) error {
	if err := CheckOutput(path, filekind.Replay, cmd.File); err != nil {
		return err
	}
	return save(path, suggestion, false)
}

func (l *coachLine) say(c *Console) {
	c.Say("%v to win from %v to %v, at column %d, row %d", l.Gain, l.From, l.To, l.At[0], l.At[1])
	if c.Say("  %s", l.Advice); l.File != "" {
		c.Say("  saved as %s", l.File)
	}
}
