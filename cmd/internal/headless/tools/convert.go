package tools

import (
	"fmt"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type convertCommand struct {
	In  string `arg:"" help:"A .replay or .json file."`
	Out string `arg:"" help:"The .json or .replay file to write."`
}

func (*convertCommand) Help() string {
	return `Nothing is lost and nothing is simulated, so a replay whose commands were edited keeps its old hashes, and verify names the tick at which the edit shows.

Example:

  PROGRAM convert hop.replay hop-replay.json`
}

const jsonExtension = ".json"

func (cmd *convertCommand) Run() error {
	if err := CheckOutput(cmd.Out, cmd.In); err != nil {
		return err
	}
	encode := replays.Encode
	switch {
	case safe.HasExtension(cmd.Out, jsonExtension):
		encode = replays.EncodeJSON
	case !safe.HasExtension(cmd.Out, replays.Extension):
		return fmt.Errorf("the output %s must end in %s or %s", cmd.Out, jsonExtension, replays.Extension)
	}
	replay, err := cmd.load()
	if err != nil {
		return err
	}
	data, err := encode(replay)
	if err != nil {
		return err
	}
	return uninterrupted(func() error { return safe.WriteFile(cmd.Out, data) })
}

func (cmd *convertCommand) load() (*replays.Replay, error) {
	if safe.HasExtension(cmd.In, jsonExtension) {
		return readJSON(cmd.In, replays.DecodeJSON)
	}
	return replays.Load(cmd.In)
}
