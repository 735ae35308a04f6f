package tools

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

type roomCommand struct {
	Server  string    `required:"" placeholder:"URL" help:"The server's address."`
	Level   []string  `required:"" sep:"none" placeholder:"LEVEL" help:"A built-in id or a level file. Give several to play them in turn."`
	Players int       `default:"2" placeholder:"N" help:"How many must join for it to start, by default 2."`
	Mode    wire.Mode `default:"versus" enum:"versus,time-attack" help:"versus, for 2 to 4, or time-attack, for up to 256."`
	Minutes int       `default:"3" placeholder:"N" help:"How long time attack stays on a level, by default 3."`
	JSON    bool      `help:"Print an object, with code and link."`
}

func (*roomCommand) Help() string {
	return `The room waits ten minutes for its first guest. The first person to join becomes its maker.

Example:

  PROGRAM room --server https://example.org --level first-light --players 2`
}

// Validate refuses the number that would leave the room with nobody to start it.
func (cmd *roomCommand) Validate() error {
	if cmd.Players < 1 || cmd.Minutes < 1 {
		return errors.New("--players and --minutes must be at least 1")
	}
	return nil
}

type roomLine struct {
	Code string `json:"code"`
	Link string `json:"link"`
}

func (cmd *roomCommand) Run(c *Console) error {
	settings := wire.Settings{Rules: wire.Rules{Mode: cmd.Mode, Minutes: cmd.Minutes, Players: cmd.Players}}
	for _, argument := range cmd.Level {
		level, err := openLevel(c, argument)
		if err != nil {
			return err
		}
		code, err := campaign.Shipped().LevelCode(level.Course, level.BuiltIn)
		if err == nil {
			_, err = wire.OpenLevel(campaign.Shipped(), code)
		}
		if err != nil {
			return fmt.Errorf("%.80s: %w", argument, err)
		}
		settings.Levels = append(settings.Levels, code)
	}
	g, site, err := visit(cmd.Server, wire.Hello{Create: &settings, Runner: replays.Runner{Name: "room", Driver: replays.Script}, Watching: true})
	if err != nil {
		return err
	}
	ctx, stop := catchInterrupt()
	defer stop()
	defer leave(g)
	if err := eachFrame(ctx, g, func(now time.Time) bool {
		g.Update(now, nil)
		return g.Connected()
	}); err != nil {
		return err
	}
	if cmd.JSON {
		c.sayJSON(roomLine{g.Code, wire.Link(site+"/", g.Code)})
	} else {
		c.Say("%s", g.Code)
	}
	return nil
}

func visit(address string, hello wire.Hello) (g *guest.Guest, site string, err error) {
	server, err := client.New(address)
	if err != nil {
		return nil, "", fmt.Errorf("--server: %w", err)
	}
	return guest.New(time.Now(), campaign.Shipped(), hello, socket.Dialer(server.Address())), server.Address(), nil
}

// eachFrame calls a function 60 times a second until it is done, as a window would, making up any that it is late for.
func eachFrame(ctx context.Context, g *guest.Guest, done func(now time.Time) bool) error {
	const frame, mostLate = time.Second / domain.TicksPerSecond, time.Second / 6
	for due := time.Now(); !done(time.Now()); time.Sleep(time.Until(due)) {
		switch {
		case g.Err != nil:
			return g.Err
		case ctx.Err() != nil:
			return errors.New("stopped, and left the room")
		}
		if due = due.Add(frame); time.Since(due) > mostLate {
			due = time.Now()
		}
	}
	return nil
}

// leave waits a moment for the room to answer, so that it does not keep a place for a program that has ended.
func leave(g *guest.Guest) {
	ctx, cancel := context.WithTimeout(context.Background(), socket.Farewell)
	defer cancel()
	g.Ask(wire.Request{Leave: true})
	_ = eachFrame(ctx, g, func(now time.Time) bool {
		if g.Connected() {
			g.Update(now, domain.Controllers{})
		}
		return !g.Connected()
	})
}
