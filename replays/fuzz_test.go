package replays_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/replays"
)

// exercise requires that whatever a reader accepted can be written both ways
// without loss, and played without a panic.
func exercise(t *testing.T, r *replays.Replay) {
	file := must(replays.Encode(r))
	equal(t, "same bytes", bytes.Equal(must(replays.Encode(must(replays.DecodeJSON(must(replays.EncodeJSON(r)))))), file), true)
	// Verify would stop at the first wrong hash, so record the commands as well.
	throughFile(t, replays.Record(r.Setup, r.Commands, min(r.Result.Ticks, 5*second)))
	if d, diverged := errors.AsType[*replays.Divergence](replays.Verify(r)); diverged && d.Panic != "" {
		t.Fatal(d, d.Stack)
	}
}

// FuzzReplay repairs the checksum, which would otherwise stop every mutation.
func FuzzReplay(f *testing.F) {
	f.Add(must(replays.Encode(elaborate())))
	f.Add(must(replays.Encode(amongMachines())))
	f.Add(must(replays.Encode(sprinted().Plain())))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, sealed(data)} {
			if r, err := replays.Decode(file); err == nil {
				exercise(t, r)
			}
		}
	})
}

// FuzzPackedFields mutates what lies inside the compression.
func FuzzPackedFields(f *testing.F) {
	file := must(replays.Encode(elaborate()))
	f.Add(unpackedField(file, "level"), unpackedField(file, "tuning"), uint8(3), []byte{10, 1, 1<<6 | 1<<5, 0, 9, 1, 200, 0, 1, 0})
	f.Add(unpackedField(must(replays.Encode(amongMachines())), "level"), unpackedField(file, "tuning"), uint8(1), []byte{10, 0})
	f.Fuzz(func(t *testing.T, level, tuning []byte, count uint8, commands []byte) {
		mutant := replaced(replaced(file, "level", packedField(level)), "tuning", packedField(tuning))
		if r, err := replays.Decode(sealed(replaced(mutant, "commands", commandsField(int(count), commands)))); err == nil {
			exercise(t, r)
		}
	})
}

// jsonOf is what encoding/json must accept, if the package did.
func jsonOf(file []byte) []byte { return must(tomltext.Decode(file)) }

func FuzzReplayJSON(f *testing.F) {
	f.Add(must(replays.EncodeJSON(elaborate())))
	f.Add(must(replays.EncodeJSON(amongMachines())))
	f.Add(must(replays.EncodeJSON(sprinted().Plain())))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := replays.DecodeJSON(data); err == nil {
			equal(t, "valid JSON", json.Valid(jsonOf(data)), true)
			exercise(t, r)
		}
	})
}

func FuzzCommandList(f *testing.F) {
	f.Add([]byte(commandList))
	f.Add([]byte("\xff\xfe[\x00]\x00"))
	course := courseOf(arena)
	f.Fuzz(func(t *testing.T, data []byte) {
		commands, err := replays.ParseCommands(data)
		if err != nil {
			return
		}
		var entries []json.RawMessage
		must(0, json.Unmarshal(jsonOf(data), &entries))
		equal(t, "commands", len(commands), len(entries))
		setup := replays.NewSetup(course, "", make([]replays.Runner, replays.RunnersFor(commands))...)
		r := throughFile(t, replays.Record(setup, commands, second))
		equal(t, "commands recorded", len(r.Commands), domain.FirstAt(commands, second))
	})
}
