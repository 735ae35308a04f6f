package commands

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/replays/race"
)

type watchCommand struct {
	Files []string `arg:"" name:"file" help:"Replays, or folders of them, or one marathon."`
}

func (*watchCommand) Help() string {
	return `Up to 1,024 replays race at once. A damaged file, or one for another level than most, is named and left out.

Example:

  game watch mine.replay friend.replay`
}

func (cmd *watchCommand) Run(c *tools.Console) error {
	if m, err := loneMarathon(cmd.Files); err != nil {
		return err
	} else if m != nil {
		return inWindow(func(g *scenes.Game) error {
			g.Push(viewer.OfMarathon(g.Viewer(), m))
			return nil
		})
	}
	files := tools.FindReplays(c, cmd.Files)
	if len(files) == 0 {
		return nil // tools.FindReplays has said why
	}
	field, err := readField(c, files)
	if err != nil {
		return err
	}
	return inWindow(func(g *scenes.Game) error {
		g.Push(viewer.OfField(g.Viewer(), field))
		return nil
	})
}

// readField reads the runs of a race and names those that are left out, of
// which only a file that cannot be read counts as unusable input.
func readField(c *tools.Console, files []string) (race.Field, error) {
	field, err := race.Read(context.Background(), files, tools.OpenReplay)
	for _, x := range field.LeftOut {
		c.Warn(fmt.Errorf("%s is left out: %w", x.File, x.Reason))
		if x.Replay == nil {
			c.Fail(tools.Unusable)
		}
	}
	return field, err
}
