package tools

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
)

type boardCommand struct {
	Level  string        `arg:"" help:"A built-in id, daily, daily:DATE, marathon:ID, or a published level's file, code or short link."`
	Server string        `required:"" placeholder:"URL" help:"The server's address."`
	Tools  bool          `help:"List the board of bots, scripts and rewinds, and not that of people."`
	View   protocol.View `default:"top" enum:"top,around,following,ahead" help:"top; or, once you have signed up, around, following or ahead."`
	Rows   int           `default:"100" placeholder:"N" help:"The most entries to list. Only the top goes past 100."`
	JSON   bool          `help:"Print an object a line, with rank, player, ticks, code and run."`
}

func (*boardCommand) Help() string {
	return `Each entry is a player's best run. Its code works wherever a command takes a replay.

Examples:

  PROGRAM board first-light --server https://example.org
  PROGRAM board daily --server https://example.org --view around --rows 10`
}

type boardLine struct {
	Rank   int            `json:"rank"`
	Player string         `json:"player"`
	Ticks  domain.Tick    `json:"ticks"`
	Code   string         `json:"code"`
	Run    protocol.RunID `json:"run"`
}

func (cmd *boardCommand) Run(c *Console) error {
	if cmd.Rows < 1 {
		return fmt.Errorf("--rows is %d; it must be at least 1", cmd.Rows)
	}
	account, err := openAccount(cmd.Server)
	if err != nil {
		return err
	}
	q := protocol.PageQuery{Board: protocol.People, View: cmd.View}
	if q.Level, err = levelKey(c, cmd.Level); err != nil {
		return err
	}
	if cmd.Tools {
		q.Board = protocol.Tools
	}
	if cmd.View != protocol.Top && !account.SignedUp() {
		return errors.New("you have not signed up on this server, which `submit` does")
	}
	ctx, stop := catchInterrupt()
	defer stop()
	for left := cmd.Rows; left > 0; left -= q.Rows {
		q.Rows = min(left, protocol.MaxRows)
		page, err := account.Client.Page(ctx, q)
		if err != nil {
			return err
		}
		cmd.print(c, page, q.After == 0)
		if cmd.View != protocol.Top || len(page.Entries) < q.Rows {
			break
		}
		q.After = page.Entries[q.Rows-1].Run
	}
	return nil
}

func (cmd *boardCommand) print(c *Console, page protocol.Page, first bool) {
	if first && !cmd.JSON {
		c.Say("%s, %s: %d in all", page.Title, page.Board, page.Total)
	}
	for _, e := range page.Entries {
		if cmd.JSON {
			c.sayJSON(boardLine{e.Rank, e.Player, e.Ticks, e.Code, e.Run})
		} else {
			c.Say("%6d %10v  %s (run %d)", e.Rank, e.Ticks, e.Player, e.Run)
		}
	}
}

// levelKey is what servers call the level of an argument. Which daily is today's is the server's to say.
func levelKey(c *Console, argument string) (protocol.Level, error) {
	key := protocol.Level(strings.ToLower(argument))
	if kind, _ := key.Split(); kind == protocol.Marathon || kind == protocol.Published || key == campaign.DailyWord {
		return key, nil
	}
	if link, ok := client.ParseLink(argument); ok && link.Level != "" && !IsCode(argument) {
		return link.Level, nil
	}
	level, err := openLevel(c, argument)
	if err != nil {
		return "", err
	}
	if _, builtIn := campaign.Shipped().Level(level.ID.String()); builtIn != "" {
		level.BuiltIn = builtIn // it is a copy, or an earlier version
	}
	return accounts.Key(level), nil
}
