package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

type submitCommand struct {
	Paths      []string `arg:"" name:"path" help:"Replays, marathons, codes, or folders of them."`
	Server     string   `required:"" placeholder:"URL" help:"The server's address."`
	Name       string   `help:"Your name there, if this is the first time. The default is the name in the first run, or Player."`
	Invitation string   `placeholder:"CODE" env:"GHOSTLINE_INVITATION" help:"The host's code, if signing up needs one."`
	JSON       bool     `help:"Print an object a line, with file, accepted, board, rank and error."`
}

func (*submitCommand) Help() string {
	return `The server simulates each run itself. The first use signs you up, and keeps the secret in the game's data folder. Sending a run again changes nothing. The exit status is 1 if any is refused.

Example:

  PROGRAM submit best.replay --server https://example.org --name Ada`
}

type submitLine struct {
	File     string          `json:"file"`
	Accepted bool            `json:"accepted"`
	Board    protocol.Board  `json:"board"`
	Rank     int             `json:"rank"`
	Level    protocol.Level  `json:"level,omitempty"`
	Ticks    domain.Tick     `json:"ticks,omitempty"`
	Best     domain.Tick     `json:"best,omitempty"`
	Run      protocol.RunID  `json:"run,omitempty"`
	Held     bool            `json:"held,omitempty"`
	Reason   protocol.Reason `json:"reason,omitempty"`
	Error    string          `json:"error,omitempty"`
}

func (cmd *submitCommand) Run(c *Console) error {
	account, err := openAccount(cmd.Server)
	if err != nil {
		return err
	}
	files := FindReplays(c, cmd.Paths, replays.MarathonExtension)
	if len(files) == 0 {
		return nil
	}
	ctx, stop := catchInterrupt()
	defer stop()
	account, unknown := cmd.signIn(ctx, c, account, files[0])
	if unknown != nil && protocol.ReasonOf(unknown) == "" {
		return unknown
	}
	lines := forEachFile(ctx, c, "sending", files, client.Parallel, func(file string) submitLine {
		upload, err := uploadOf(file)
		var r protocol.Receipt
		if err = cmp.Or(err, unknown); err == nil {
			r, err = account.Client.Upload(ctx, upload)
		}
		if err != nil {
			return submitLine{File: file, Reason: protocol.ReasonOf(err), Error: explain(err)}
		}
		return submitLine{File: file, Accepted: true, Board: r.Board, Rank: r.Rank, Level: r.Level, Ticks: r.Ticks, Best: r.Best, Run: r.Run, Held: r.Held}
	})
	for _, line := range settled(lines) {
		if cmd.JSON {
			c.sayJSON(line)
		} else {
			c.Say("%s", line)
		}
		if line.Reason != "" {
			c.Fail(CheckFailed)
		} else if !line.Accepted {
			c.Refuse(errors.New(line.Error))
		}
	}
	if len(lines) < len(files) {
		return fmt.Errorf("stopped after %d of %d files", len(lines), len(files))
	}
	return nil
}

func openAccount(address string) (accounts.Account, error) {
	server, err := client.New(address)
	if err != nil {
		return accounts.Account{}, fmt.Errorf("--server: %w", err)
	}
	home, err := storage.Open()
	if err != nil {
		return accounts.Account{}, err
	}
	return accounts.Open(home, server)
}

// signIn signs up if need be. A name that the player did not ask for gets a number if it is taken.
func (cmd *submitCommand) signIn(ctx context.Context, c *Console, account accounts.Account, file string) (accounts.Account, error) {
	account, err := account.Refresh(ctx)
	if err != nil || account.SignedUp() {
		if err == nil && cmd.Name != "" && cmd.Name != account.Player.Name {
			c.Warn(fmt.Errorf("you are already %q on this server, so --name is not used", account.Player.Name))
		}
		return account, err
	}
	name := cmd.Name
	if name == "" {
		const tries, digits = 5, 5
		name = "Player"
		if run, err := OpenReplay(file); err == nil && run.Runners[0].Driver == replays.Person && protocol.CheckName(run.Player()) == nil {
			name = run.Player()
		}
		for stem, try := name, 0; try < tries; try++ {
			if _, err := account.Client.FindPlayer(ctx, name); err != nil {
				break
			}
			name = fmt.Sprintf("%.*s %d", protocol.MaxNameLength-digits, stem, 1000+rand.N(9000))
		}
	}
	return account.SignUp(ctx, name, cmd.Invitation)
}

// uploadOf reads a file. A run that has no code is refused as a server would refuse it.
func uploadOf(file string) (upload protocol.Upload, err error) {
	switch a, err := OpenProof(file); {
	case err != nil:
		return upload, err
	case a.Marathon != nil:
		upload.Marathon, err = replays.EncodeMarathon(a.Marathon)
		return upload, err
	default:
		upload.Code, err = campaign.Shipped().RunCode(a.Replay)
		if errors.As(err, new(*replays.Divergence)) {
			return upload, protocol.Refuse(protocol.FalseRun, "%v", err)
		} else if err != nil {
			return upload, protocol.Refuse(protocol.Ineligible, "%v", err)
		}
		return upload, nil
	}
}

// settled gives each line the player's place once all had arrived, since they were sent side by side.
func settled(lines []submitLine) []submitLine {
	type board struct {
		protocol.Level
		protocol.Board
	}
	final := map[board]submitLine{}
	for _, line := range lines {
		if best, found := final[board{line.Level, line.Board}]; line.Best != 0 && (!found || line.Best < best.Best) {
			final[board{line.Level, line.Board}] = line
		}
	}
	for i := range lines {
		best := final[board{lines[i].Level, lines[i].Board}]
		if lines[i].Best, lines[i].Rank = best.Best, best.Rank; lines[i].Held {
			lines[i].Rank = 0
		}
	}
	return lines
}

func (l submitLine) String() string {
	switch {
	case !l.Accepted && l.Reason == "":
		return "FAIL " + l.File
	case !l.Accepted:
		return fmt.Sprintf("FAIL %s: %s", l.File, l.Error)
	case l.Held:
		return fmt.Sprintf("held %s: %v on %s is very like another run, and waits for the host", l.File, l.Ticks, l.Level)
	case l.Best < l.Ticks:
		return fmt.Sprintf("ok   %s: %v on %s; your %v has rank %d among %s", l.File, l.Ticks, l.Level, l.Best, l.Rank, l.Board)
	}
	return fmt.Sprintf("ok   %s: %v on %s, rank %d among %s", l.File, l.Ticks, l.Level, l.Rank, l.Board)
}
