package commands

import (
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type playCommand struct {
	Level string   `arg:"" help:"A built-in id or a level file."`
	Ghost []string `sep:"none" placeholder:"FILE" help:"A replay, or a folder of them, to race. May be repeated."`
}

func (*playCommand) Help() string {
	return `The ghosts join those that your options choose. One from another level is named and left out.

Example:

  game play first-light --ghost friend.replay`
}

func (cmd *playCommand) Run(c *tools.Console) error {
	level, err := campaign.Open(cmd.Level)
	if err != nil {
		return err
	}
	track := level
	files, err := cmd.ghostFiles()
	if err != nil {
		return err
	}
	runs, err := loadAll(files)
	if err != nil {
		return err
	}
	var ghosts []library.Ghost
	var leftOut []error
	for i, file := range files {
		ghost, err := library.NewGhost(runs[i])
		err = safe.InFile(file, err)
		if _, diverged := errors.AsType[*replays.Divergence](err); diverged {
			c.Warn(err)
			c.Fail(tools.CheckFailed)
			return nil
		}
		switch {
		case err != nil:
			return err
		case ghost.Run.Level != track.ID:
			leftOut = append(leftOut, fmt.Errorf("%s is left out: it is a run of another level, %s", file, ghost.Run.LevelName))
		default:
			ghosts = append(ghosts, ghost)
		}
	}
	return inWindow(func(g *scenes.Game) error {
		for _, reason := range leftOut {
			c.Warn(reason)
			g.Toast(reason.Error())
		}
		g.PushTitle()
		g.Play(track, ghosts...)
		return nil
	})
}

func (cmd *playCommand) ghostFiles() (files []string, err error) {
	for _, path := range cmd.Ghost {
		found, err := replays.Find(path)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	if len(files) > replays.MaxPlaybacks {
		return nil, fmt.Errorf("%d ghosts were given; the limit is %d", len(files), replays.MaxPlaybacks)
	}
	return files, nil
}

// loadAll comes before any verifying, so that unusable input is refused at once
// and outranks a divergence.
func loadAll(files []string) (runs []*replays.Replay, err error) {
	var budget replays.Budget
	for _, file := range files {
		replay, err := replays.Load(file)
		if err != nil {
			return nil, err
		}
		if err := budget.Add(replay); err != nil {
			return nil, err
		}
		runs = append(runs, replay)
	}
	return runs, nil
}
