package tools

import (
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type shareCommand struct {
	Input string `arg:"" name:"file" help:"A replay, a level file or a built-in id."`
	Site  string `placeholder:"URL" help:"The address of a browser game, to print a link to it instead of the code."`
}

func (*shareCommand) Help() string {
	return `A code is one line that survives chat, and works wherever a command takes a replay or a level. A run that does not verify has none, and the exit status is 1.

Examples:

  PROGRAM share hop.replay
  PROGRAM share cave.toml --site https://example.org/ghostline/`
}

func (cmd *shareCommand) Run(c *Console) error {
	if cmd.Site != "" {
		if err := replays.CheckSite(cmd.Site); err != nil {
			return fmt.Errorf("--site: %w", err)
		}
	}
	a, err := Open(cmd.Input, filekind.Level, filekind.Replay)
	if c.Warn(a.Warnings...); err != nil {
		return err
	}
	var code string
	if a.Replay != nil {
		code, err = campaign.Shipped().RunCode(a.Replay)
	} else {
		code, err = campaign.Shipped().LevelCode(a.Level.Course, a.Level.BuiltIn)
	}
	switch {
	case errors.As(err, new(*replays.Divergence)):
		c.Warn(safe.InFile(cmd.Input, err))
		c.Fail(CheckFailed)
	case errors.Is(err, replays.ErrCodeTooLong):
		return fmt.Errorf("%s is %w; send the file instead", cmd.Input, err)
	case err != nil:
		return safe.InFile(cmd.Input, err)
	case cmd.Site != "":
		c.Say("%s", replays.Link(cmd.Site, code))
	default:
		c.Say("%s", code)
	}
	return nil
}
