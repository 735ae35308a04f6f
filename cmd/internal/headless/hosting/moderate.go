package hosting

import (
	"context"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/moderation"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type queueCommand struct {
	DataFlags
	JSON bool `help:"Print an object a line, with kind, about, id, summary, why, from, at, ticks and code."`
}

func (*queueCommand) Help() string {
	return `Settle each with hide or restore. With --json, a run comes with its code, which game watch opens. A marathon's is its file in base 64, so decode that first.

Example:

  PROGRAM queue --data /srv/ghostline`
}

func (cmd *queueCommand) Run(c *tools.Console) error {
	return cmd.use(database.Open, func(ctx context.Context, db *database.DB) error {
		items, err := moderation.Queue(ctx, db)
		for _, item := range items {
			day := time.Unix(item.At, 0).UTC().Format(time.DateOnly)
			switch line, _ := safe.JSON(item); {
			case cmd.JSON:
				c.Say("%s", line)
			case item.From != "":
				c.Say("%s  %s %s (%s) is reported by %s: %s", day, item.About, item.ID, item.Summary, item.From, item.Why)
			default:
				c.Say("%s  %s %s (%s) is held as %s", day, item.About, item.ID, item.Summary, item.Why)
			}
		}
		if err == nil && len(items) == 0 && !cmd.JSON {
			c.Say("Nothing is waiting.")
		}
		return err
	})
}

// Subject is the arguments of hide and restore.
type Subject struct {
	About protocol.Subject `arg:"" name:"what" enum:"run,level,player" help:"run, level or player."`
	ID    string           `arg:"" help:"A run's number; a level's id, key or short link; a player's name, or # and their number."`
	DataFlags
}

func (s Subject) hide(c *tools.Console, hidden bool, done string) error {
	return s.use(database.Open, func(ctx context.Context, db *database.DB) error {
		summary, err := moderation.Hide(ctx, db, s.About, s.ID, hidden)
		if err == nil {
			c.Say("%s %s %s: %s", done, s.About, s.ID, summary)
		}
		return err
	})
}

type hideCommand struct{ Subject }

func (*hideCommand) Help() string {
	return `It takes effect at once on a running server, closes the reports on what it hides, and deletes nothing. A hidden run gives way to its player's next best. A hidden player's runs and levels are hidden with them.

Examples:

  PROGRAM hide run 1234
  PROGRAM hide player Mallory`
}

func (cmd *hideCommand) Run(c *tools.Console) error { return cmd.hide(c, true, "hid") }

type restoreCommand struct{ Subject }

func (*restoreCommand) Help() string {
	return `It also closes the reports on what it names, whether or not that was hidden.

Example:

  PROGRAM restore run 1234`
}

func (cmd *restoreCommand) Run(c *tools.Console) error { return cmd.hide(c, false, "restored") }
