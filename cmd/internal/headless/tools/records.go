package tools

import (
	"context"
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

type recordsCommand struct {
	JSON      bool `help:"Print an object a line, with id, finished, best (in ticks, or 0), medal, badge and all_shards."`
	Marathons bool `help:"List the marathons instead, with id, finished, best and file."`
}

func (*recordsCommand) Help() string {
	return `It reads the game's data folder, or $GHOSTLINE_HOME. Runs made in earlier releases are retried under today's rules.

Example:

  PROGRAM records --json`
}

type recordLine struct {
	ID       string      `json:"id"`
	Finished bool        `json:"finished"`
	Best     domain.Tick `json:"best"`
	Medal    string      `json:"medal"`
	// Badge outlasts a change of rules, which AllShards may not.
	Badge     bool        `json:"badge"`
	AllShards domain.Tick `json:"all_shards"`
}

func (cmd *recordsCommand) Run(c *Console) error {
	home, err := storage.Open()
	if err != nil {
		return err
	}
	saved := library.New(home)
	if cmd.Marathons {
		listMarathons(c, saved, cmd.JSON)
	} else {
		err = cmd.listLevels(c, saved)
	}
	if skipped := saved.Problems(); skipped != nil {
		c.Warn(skipped)
	}
	return err
}

func (cmd *recordsCommand) listLevels(c *Console, saved *library.Library) error {
	levels, err := campaign.Levels()
	ctx := library.ListOnce(context.Background())
	for _, level := range levels {
		listing := saved.Listing(ctx, level)
		line := recordLine{ID: level.BuiltIn, Finished: listing.Finished, Best: listing.Solo.Best.Time}
		line.Badge, line.AllShards = listing.Solo.AllShards, listing.Solo.AllShardsBest.Time
		if medal := listing.Solo.Medal(listing.Medals); medal != records.NoMedal {
			line.Medal = medal.Word()
		}
		if cmd.JSON {
			c.sayJSON(line)
		} else {
			c.Say("%s", line)
		}
	}
	return err
}

func (l recordLine) String() string {
	best := "not finished"
	if l.Best > 0 {
		best = l.Best.String()
	} else if l.Finished {
		best = "no record"
	}
	shards := ""
	if l.AllShards > 0 {
		shards = "all shards " + l.AllShards.String()
	}
	return strings.TrimSpace(fmt.Sprintf("%-16s %12s  %-6s  %s", l.ID, best, l.Medal, shards))
}
