package tools

import (
	"fmt"
	"os"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// CheckOutput refuses a path that is misnamed for its kind or cannot be written, and
// one that is an input or holds another kind of file. Call it before any long work.
func CheckOutput(output string, kind filekind.Kind, inputs ...string) error {
	out, err := os.Stat(output)
	exists := err == nil
	for _, input := range inputs {
		if in, err := os.Stat(input); exists && err == nil && os.SameFile(in, out) {
			return fmt.Errorf("the output %s is the same file as the input %s; choose another", output, input)
		}
	}
	if !safe.HasExtension(output, kind.Extension()) {
		return fmt.Errorf("the output %s must end in %s, since it is to be %s", output, kind.Extension(), kind)
	}
	if err := safe.CheckWritable(output); err != nil || !exists || out.Size() == 0 {
		return err
	}
	found, err := safe.KindOf(output)
	if err == nil && found != kind {
		return fmt.Errorf("the output %s exists and is %s, not %s; choose another name, or delete it", output, found, kind)
	}
	return err
}

// save writes a command's replay.
func save(path string, replay *replays.Replay, traced bool) error {
	data, err := encode(replay, traced)
	if err != nil {
		return err
	}
	return write(path, data)
}

func encode(replay *replays.Replay, traced bool) ([]byte, error) {
	if !traced {
		replay = replay.Plain()
	}
	return replays.Encode(replay)
}

// write holds off Ctrl-C, which would leave the temporary file behind.
func write(path string, data []byte) error {
	_, release := catchInterrupt()
	defer release()
	return safe.WriteFile(path, data)
}
