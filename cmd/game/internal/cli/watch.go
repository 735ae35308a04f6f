package cli

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/game/internal/race"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/viewer"
)

type watchCommand struct {
	Files []string `arg:"" name:"file" help:"Replays, or folders of them."`
}

func (*watchCommand) Help() string {
	return `Up to 1,024 replays race at once. A damaged file, or one for another level than most, is named and left out.

Example:

  game watch mine.replay friend.replay`
}

func (cmd *watchCommand) Run(c *console) error {
	files := findReplays(c, cmd.Files)
	if len(files) == 0 {
		return nil // findReplays has said why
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
func readField(c *console, files []string) (race.Field, error) {
	field, err := race.Read(context.Background(), files)
	for _, x := range field.LeftOut {
		c.warn(fmt.Errorf("%s is left out: %w", x.File, x.Reason))
		if x.Replay == nil {
			c.fail(unusable)
		}
	}
	return field, err
}
