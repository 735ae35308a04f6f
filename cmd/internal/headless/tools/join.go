package tools

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/roombot"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

type joinCommand struct {
	Room   string   `arg:"" help:"The room's code, or its link."`
	Server string   `placeholder:"URL" help:"The server's address, which a link has already."`
	Bot    bots.Bot `enum:"rookie,racer,ace,human" default:"racer" help:"Who plays: rookie, racer, ace or human."`
	Skill  *int     `placeholder:"1..10" help:"How well human plays (default: 5)."`
	Name   string   `help:"What the room calls it (default: the bot's name)."`
	Output string   `short:"o" placeholder:"OUT.replay" help:"The replay to write (default: only report the result)."`
	JSON   bool     `help:"Print an object, with finished, stalls and rollbacks."`
}

func (*joinCommand) Help() string {
	return `In versus it saves the whole round. In time attack it saves its best attempt. If a round of versus is under way, it waits for the next.

Example:

  PROGRAM join A7K2M9Q --server https://example.org --bot human --skill 7 -o round.replay`
}

// Validate refuses flags that would have no effect.
func (cmd *joinCommand) Validate() error {
	return (&solveCommand{Bot: cmd.Bot, Skill: cmd.Skill}).Validate()
}

type joinLine struct {
	Level     string       `json:"level"`
	Finished  bool         `json:"finished"`
	Ticks     domain.Tick  `json:"ticks"`
	Actor     domain.Actor `json:"actor"`
	Stalls    int          `json:"stalls"`
	Rollbacks int          `json:"rollbacks"`
	File      string       `json:"file,omitempty"`
}

func (cmd *joinCommand) Run(c *Console) error {
	code, site, err := wire.ParseCode(cmd.Room)
	switch {
	case err != nil:
		return err
	case cmd.Server == "" && site == "":
		return errors.New("a room's code needs --server")
	case cmd.Output != "":
		if err := CheckOutput(cmd.Output, filekind.Replay); err != nil {
			return err
		}
	}
	g, _, err := visit(cmp.Or(cmd.Server, site), wire.Hello{Code: code, Runner: replays.Runner{Name: cmp.Or(cmd.Name, string(cmd.Bot)), Driver: replays.Bot}})
	if err != nil {
		return err
	}
	defer leave(g)
	kind := roombot.Kind{Bot: cmd.Bot}
	if cmd.Bot == humanBot {
		kind.Skill = bots.Skill(*cmp.Or(cmd.Skill, new(5)))
	}
	round, line, err := cmd.play(c, roombot.New(g, kind, roombot.Plans{}))
	if err != nil {
		return err
	}
	line.Level, line.Ticks, line.File = round.Level().Name, round.Result.Times[line.Actor], cmd.Output
	if line.Finished = line.Ticks > 0; line.File != "" {
		if err := save(line.File, round, false); err != nil {
			return err
		}
	}
	if cmd.JSON {
		c.sayJSON(line)
	} else {
		c.Say("%s", line)
	}
	return nil
}

// play returns the first round that the bot has run in.
func (cmd *joinCommand) play(c *Console, bot *roombot.Runner) (round *replays.Replay, line joinLine, err error) {
	ctx, stop := catchInterrupt()
	defer stop()
	var peer *rollback.Peer
	count := func() {
		if peer != nil && peer.Actor() != domain.Nobody {
			line.Actor, line.Stalls, line.Rollbacks = peer.Actor(), line.Stalls+peer.Stalls, line.Rollbacks+peer.Rollbacks
		}
	}
	err = eachFrame(ctx, bot.Guest, func(now time.Time) bool {
		best := bot.Best
		switch update := bot.Play(ctx, now); {
		case update.Disputed != nil:
			c.Warn(cmd.keepDisputed(update.Disputed))
		case update.Played != nil && peer != nil && peer.Actor() != domain.Nobody:
			round = update.Played
		case best != nil && bot.Round.Phase != wire.Playing:
			round = best.Replay()
		}
		if round != nil || peer != bot.Peer { // each connection has a peer of its own
			count()
			peer = bot.Peer
		}
		return round != nil
	})
	return round, line, err
}

func (cmd *joinCommand) keepDisputed(traced *replays.Replay) error {
	disagreement := &rollback.Disagreement{Tick: traced.Result.Ticks}
	if cmd.Output == "" {
		return disagreement
	}
	path := cmd.Output + ".disputed" + replays.Extension
	return cmp.Or(save(path, traced, true), fmt.Errorf("%w; this side of it is saved as %s", disagreement, path))
}

func (l joinLine) String() string {
	text := l.Level + ": did not finish"
	if l.Finished {
		text = fmt.Sprintf("%s: finished in %v", l.Level, l.Ticks)
	}
	text += fmt.Sprintf(", with %s and %s", plural.Count(l.Rollbacks, "rollback"), plural.Count(l.Stalls, "stall"))
	if l.File != "" {
		text += "; saved as " + l.File
	}
	return text
}
