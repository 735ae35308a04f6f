package tools

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type convertCommand struct {
	In  string `arg:"" help:"A .replay or .json file, or a code."`
	Out string `arg:"" help:"The .json or .replay file to write, or the .toml for the level of a code."`
}

func (*convertCommand) Help() string {
	return `Nothing is lost and nothing is simulated, so a replay whose commands were edited keeps its old hashes, and verify names the tick at which the edit shows.

Example:

  PROGRAM convert hop.replay hop-replay.json`
}

func (cmd *convertCommand) Run() error {
	if safe.HasExtension(cmd.Out, levelfile.Extension) && (IsCode(cmd.In) || holdsCode(cmd.In)) {
		return cmd.writeLevel()
	}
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

func holdsCode(file string) bool {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return false // looking into a pipe would use it up
	}
	data, _ := safe.ReadFile(file, replays.MaxCodeText) // what cannot be read holds none
	_, found := replays.CodeInFile(data)
	return found
}

func (cmd *convertCommand) writeLevel() error {
	in, err := Open(cmd.In, filekind.Level)
	if err := cmp.Or(CheckOutput(cmd.Out, filekind.Level, cmd.In), err); err != nil {
		return err
	}
	text := levelfile.Format(in.Level.Course.Level())
	// A replay can be made again, but a level that is there may be somebody's work.
	if present, err := safe.ReadFile(cmd.Out, levelfile.MaxBytes); errors.Is(err, safe.ErrTooLarge) || len(present) > 0 && !bytes.Equal(present, text) {
		return fmt.Errorf("the output %s exists and is another level; choose another name, or delete it", cmd.Out)
	}
	return write(cmd.Out, text)
}
