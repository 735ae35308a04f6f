package tools

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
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

func (cmd *convertCommand) Run() error {
	kind, encode := filekind.Replay, replays.Encode
	switch json := filekind.ReplayJSON.Extension(); {
	case safe.HasExtension(cmd.Out, json):
		kind, encode = filekind.ReplayJSON, replays.EncodeJSON
	case !safe.HasExtension(cmd.Out, replays.Extension):
		return fmt.Errorf("the output %s must end in %s or %s", cmd.Out, json, replays.Extension)
	}
	if err := CheckOutput(cmd.Out, kind, cmd.In); err != nil {
		return err
	}
	in, err := Open(cmd.In, filekind.Replay, filekind.ReplayJSON)
	if err != nil {
		return err
	}
	data, err := encode(in.Replay)
	if err != nil {
		return err
	}
	return write(cmd.Out, data)
}
