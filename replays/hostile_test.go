package replays_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"testing"

	"github.com/cespare/xxhash/v2"
	"github.com/vmihailenco/msgpack/v5"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// These tests build files as docs/replays.md describes them, with the standard
// library's DEFLATE, so they also hold the format to its description.

// sealed gives data a correct checksum.
func sealed(data []byte) []byte {
	body := bytes.Clone(data[:max(len(data)-8, 0)])
	return binary.BigEndian.AppendUint64(body, xxhash.Sum64(body))
}

func encoded[T any](value T) msgpack.RawMessage { return must(msgpack.Marshal(value)) }

// splitAt cuts a msgpack map around the value of a key.
func splitAt(data []byte, key string) (before, value, after []byte) {
	rest := bytes.NewReader(data)
	decoder := msgpack.NewDecoder(rest)
	for range must(decoder.DecodeMapLen()) {
		name, start := must(decoder.DecodeString()), len(data)-rest.Len()
		if value := must(decoder.DecodeRaw()); name == key {
			return data[:start:start], value, data[start+len(value):]
		}
	}
	panic("no key " + key)
}

// replaced is a msgpack map with one value replaced by any bytes.
func replaced(data []byte, key string, value []byte) []byte {
	before, _, after := splitAt(data, key)
	return append(append(before, value...), after...)
}

func packed(size int, data []byte) []byte {
	out := bytes.NewBuffer(binary.AppendUvarint(nil, uint64(size)))
	w := must(flate.NewWriter(out, flate.BestSpeed))
	must(w.Write(data))
	must(0, w.Close())
	return out.Bytes()
}

func packedField(data []byte) []byte { return encoded(packed(len(data), data)) }

func unpackedField(file []byte, key string) []byte {
	_, value, _ := splitAt(file, key)
	var field []byte
	must(0, msgpack.Unmarshal(value, &field))
	_, n := binary.Uvarint(field)
	return must(io.ReadAll(flate.NewReader(bytes.NewReader(field[n:]))))
}

func commandsField(count int, columns []byte) []byte {
	return encoded([]any{count, packed(len(columns), columns)})
}

func TestHostileFilesAreRefusedByNameWithLittleMemory(t *testing.T) {
	file := must(replays.Encode(sprinted()))
	level := func(key string, value []byte) []byte {
		return packedField(replaced(unpackedField(file, "level"), key, value))
	}
	huge, zeros := []byte{0xdd, 0x7f, 0xff, 0xff, 0xff}, make([]byte, 64<<20)
	for name, c := range map[string]struct {
		key   string
		value []byte
		words string
	}{
		"2^31 runners":           {"runners", huge, "the limit is 4"},
		"no runners":             {"runners", encoded([]int{}), "result"},
		"an unknown driver":      {"runners", encoded([][]any{{"", "cat", []string{}}}), `"cat"`},
		"a text of 2 GB":         {"build", []byte{0xdb, 0x7f, 0xff, 0xff, 0xff}, "limit"},
		"a long text":            {"build", encoded(string(zeros[:81])), "the limit is 80"},
		"a text that is not one": {"level_id", encoded("\xff"), "UTF-8"},
		"deep nesting":           {"runners", bytes.Repeat([]byte{0x91}, 15<<20), "runners"},
		"a file over 16 MB":      {"checkpoints", encoded(zeros[:16<<20]), "the limit is 16 MB"},
		"too few hashes":         {"checkpoints", encoded(zeros[:3]), "stored hashes"},
		"a stated bomb":          {"level", packedField(zeros), "the limit is 2097152"},
		"a hidden bomb":          {"level", encoded(packed(100, zeros)), "limit"},
		"a bomb of commands":     {"commands", commandsField(10, zeros), "limit"},
		"a bomb of a trace":      {"trace", encoded([][]byte{packed(len(zeros), zeros), {}}), "limit"},
		"too many commands":      {"commands", commandsField(domain.MaxCommands+1, nil), "the limit is 4000000"},
		"negative commands":      {"commands", commandsField(-1, nil), "count"},
		"a clash":                {"commands", commandsField(2, []byte{3, 3, 5, 0}), "doubled"},
		"an absent actor":        {"commands", commandsField(1, []byte{1 << 6, 0}), "actor 1"},
		"an axis past full tilt": {"commands", commandsField(1, []byte{1 << 5, 0, 0, 4, 0, 0}), "axis 1024"},
		"a late command":         {"commands", commandsField(1, []byte{3, 0xff, 0xff, 0x7f}), "6 hours"},
		"7 hours":                {"result", encoded([]any{7 * hour, false, []int{0}, 0, false}), "6 hours"},
		"a number that wraps":    {"result", encoded([]any{int64(1)<<32 + 5, false, []int{0}, 0, false}), "32 bits"},
		"a wide map":             {"level", level("width", encoded(1025)), "the limit is 1024x512"},
		"a map with no start":    {"level", level("tiles", encoded(bytes.Repeat([]byte("G"), 240))), "no start"},
		"2^31 saws":              {"level", level("saws", huge), "the limit is 2000"},
		"a saw off the map":      {"level", level("saws", encoded([][]any{{0, 60, [][]int{{99, 0}}}})), "outside"},
		"a wild tuning value":    {"tuning", packedField(encoded([]any{[]string{"run_speed"}, []int{1 << 30}})), "run_speed"},
	} {
		t.Run(name, func(t *testing.T) {
			hostile := sealed(replaced(file, c.key, c.value))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := replays.Decode(hostile)
			runtime.ReadMemStats(&after)
			refused(t, err, c.words)
			equal(t, "invalid", errors.Is(err, replays.ErrInvalid), true)
			if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
				t.Errorf("the refusal allocated %d bytes", used)
			}
		})
	}
}

func TestAFileFromANewerVersionSaysSo(t *testing.T) {
	file := must(replays.Encode(sprinted()))
	for name, newer := range map[string][]byte{
		"format":       replaced(file, "ghostline", encoded(replays.Version+1)),
		"other fields": []byte("\x82\xa9ghostline\x03\xa3new\xc4\x0812345678"),
		"tuning value": replaced(file, "tuning", packedField(encoded([]any{[]string{"grapple_speed"}, []int{1}}))),
		"action":       replaced(file, "commands", commandsField(1, []byte{31, 0})),
	} {
		if _, err := replays.Decode(sealed(newer)); !errors.Is(err, replays.ErrNewer) || errors.Is(err, replays.ErrInvalid) {
			t.Errorf("a newer %s: %v", name, err)
		}
	}
}
