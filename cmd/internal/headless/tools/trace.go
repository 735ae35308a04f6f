package tools

import (
	"errors"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type traceCommand struct {
	File string `arg:"" help:"A replay, traced or not."`
	JSON bool   `hidden:"" help:"Has no effect: the output is always JSON."`
}

func (*traceCommand) Help() string {
	return `Each line has tick, hash, actors (each with hp, and x and y of its top left in 1/256 px) and the rest of the state, from tick 0. A replay that diverges is printed to its end as this build plays it, and the exit status is 1.

Example:

  PROGRAM trace hop.replay | head -n 3`
}

func (cmd *traceCommand) Run(c *Console) error {
	replay, err := OpenReplay(cmd.File)
	if err != nil {
		return err
	}
	end := replay.Result.Ticks
	divergence, diverged := errors.AsType[*replays.Divergence](replays.Verify(replay))
	if diverged && divergence.Panic != "" {
		end = divergence.Tick - 1
	}
	w, script, states := replay.NewWorld(), domain.NewScript(replay.Commands), newStateEncoder()
	for ; ; w.Advance(script) {
		if _, err := c.out.Write(states.line(&w.State)); err != nil {
			return nil // the console reports it
		}
		if w.Tick == end {
			break
		}
	}
	if diverged {
		c.Warn(safe.InFile(cmd.File, divergence))
		c.Fail(CheckFailed)
	}
	return nil
}
