package replays_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

const commandList = `[[20, 1, "jump", 0, 0, "press"],
 [0, 0, "move", 1000, -5, ""],
 [20, 0, "item", 0, 0, "heal"]]
`

func TestCommandListsReadTheSameHoweverTheyWereSaved(t *testing.T) {
	want := []domain.Command{
		{X: 1000, Y: -5}, {Tick: 20, Kind: domain.UseItem, Arg: domain.Heal}, {Tick: 20, Actor: 1, Kind: domain.Jump, Arg: domain.Press},
	}
	windows := strings.ReplaceAll(commandList, "\n", " \r\n")
	for name, text := range map[string]string{
		"clean":        commandList,
		"CRLF and BOM": "\ufeff\r\n" + windows,
		"UTF-16 LE":    must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)),
		"UTF-16 BE":    must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(windows)),
		"capitals":     strings.ToUpper(commandList),
		"spread out":   strings.NewReplacer(",", "\n\t,\n", "]", " ]").Replace(commandList),
		"floats":       strings.NewReplacer("1000", "1e3", "20", "20.0").Replace(commandList),
		"escapes":      strings.Replace(commandList, "move", `\u006dove`, 1),
	} {
		if got, err := replays.ParseCommands([]byte(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	equal(t, "runners", replays.RunnersFor(want), 2)
	equal(t, "runners of an empty list", replays.RunnersFor(must(replays.ParseCommands([]byte(" [ ] ")))), 1)
}

func TestAMistakeInACommandListNamesItsPlaceAndCause(t *testing.T) {
	for entry, words := range map[string]string{
		`[1, 0, "hop", 0, 0, ""]`:                           `line 2: entry 2: kind must be "move" or`,
		`[1, 0, "jump", 0, 0, ""]`:                          `entry 2: arg must be "press" or "release", not ""`,
		`[1, 0, "move", 0, 0, null]`:                        `entry 2: arg must be "", not null`,
		`[1, 0, "move", 1001, 0, ""]`:                       "entry 2: x 1001 is outside -1000 to 1000",
		`[1, 0, "move", 0, 66536, ""]`:                      "entry 2: y 66536 is outside",
		`[1, 0, "move", 0.5, 0, ""]`:                        "entry 2: x must be a whole number, not 0.5",
		`["1", 0, "move", 0, 0, ""]`:                        `entry 2: tick must be a whole number, not "1"`,
		`[-1, 0, "move", 0, 0, ""]`:                         "entry 2: tick -1 is outside",
		`[1296000, 0, "move", 0, 0, ""]`:                    "6 hours",
		`[1e999, 0, "move", 0, 0, ""]`:                      "6 hours",
		`[1, 4, "move", 0, 0, ""]`:                          "4 runners",
		`[1, 0, "move", 0, 0]`:                              "entry 2: a command is a list of 6 values",
		`[1, 0, "move", 0, 0, "", 7]`:                       "entry 2: a command is a list of 6 values",
		`[1, 0, "mo]ve", 0, 0, ""]`:                         "entry 2: a command is a list of 6 values",
		`{"tick": 1}`:                                       "entry 2: a command is a list of 6 values",
		`[0, 0, "move", 5, 0, ""]`:                          "line 2: entry 2: actor 0 has two move commands at tick 0",
		`[1, 0, “move”, 0, 0, ""]`:                          "line 2: not valid JSON: unexpected '“'",
		"[1,\u00a00, \"move\", 0, 0, \"\"]":                 "line 2: not valid JSON: a no-break",
		`[01, 0, "move", 0, 0, ""]`:                         "line 2: not valid JSON",
		`[1, 0, "move", +1, 0, ""]`:                         "line 2: not valid JSON",
		`[1, 0, "\x6dove", 0, 0, ""]`:                       "line 2: not valid JSON",
		`[1, 0, "move", 0, 0, ""] [2, 0, "move", 0, 0, ""]`: "line 2: not valid JSON",
		`[1, 0, 'move', 0, 0, ""]`:                          "line 2: not valid JSON",
		``:                                                  "line 2: not valid JSON: a list cannot have a comma",
	} {
		_, err := replays.ParseCommands([]byte("[[0, 0, \"move\", 0, 0, \"\"],\n" + entry + "]"))
		refused(t, err, words)
	}
	for text, words := range map[string]string{
		"\n": "empty", "{}": "must be a list", "null": "must be a list", "[] []": "not valid JSON",
		strings.Repeat("[", 100_000):              "not valid JSON",
		strings.Repeat("[", domain.MaxCommands+2): "the limit is 4000000",
	} {
		_, err := replays.ParseCommands([]byte(text))
		refused(t, err, words)
	}
}

func TestRefusingALongCommandListMakesNoRoomForItsCommands(t *testing.T) {
	const count = 1_000_000 // 12 MB as commands
	text := []byte("\ufeff[")
	for tick := range count {
		text = append(strconv.AppendInt(append(text, '['), int64(tick), 10), `,0,"move",0,0,""],`...)
	}
	for last, words := range map[string]string{
		`[0,4,"move",0,0,""]]`: "entry 1000001: actor 4",
		`[0,0,"move",0,0,""]]`: "entry 1000001: actor 0 has two",
		`[0,1,"mo`:             "entry 1000001: the list is cut short",
		"[" + strings.Repeat("1", 9<<20) + `,0,"move",0,0,""]]`: "entry 1000001: tick must be",
		`[0,1,"move",0,0,""]`: "not valid JSON",
	} {
		list := slices.Concat(text, []byte(last))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := replays.ParseCommands(list)
		runtime.ReadMemStats(&after)
		refused(t, err, words)
		equal(t, "allocated under 8 MB", after.TotalAlloc-before.TotalAlloc < 8<<20, true)
	}
}

// editedJSON changes one top-level field as a script would, which also reorders the keys.
func editedJSON(r *replays.Replay, key, value string) []byte {
	var fields map[string]json.RawMessage
	must(0, json.Unmarshal(must(replays.EncodeJSON(r)), &fields))
	if fields[key] = []byte(value); value == "" {
		delete(fields, key)
	}
	return must(json.MarshalIndent(fields, "", "\t"))
}

func TestJSONKeepsItsHashesWhenItsCommandsAreEdited(t *testing.T) {
	r := replays.Record(setupOf(yard, 1), []domain.Command{{X: 1000}}, 100)
	edited := must(replays.DecodeJSON(editedJSON(r, "commands", `[[41, 0, "Attack", 0, 0, ""], [0, 0, "move", 1000, 0, ""]]`)))
	equal(t, "tick", divergenceOf(t, edited).Tick, 42)
	equal(t, "traced without its trace", must(replays.DecodeJSON(editedJSON(r, "trace", ""))).Traced(), false)
}

func TestAMistakeInAReplayAsJSONNamesItsField(t *testing.T) {
	r := sprinted()
	for _, c := range [][3]string{
		{"commands", "", `"commands" is missing`},
		{"commands", `[[9999, 0, "attack", 0, 0, ""]]`, "past the end"},
		{"commands", `[[1, 1, "attack", 0, 0, ""]]`, "actor 1, who is not in the run"},
		{"commands", `[[1, 0, "hop", 0, 0, ""]]`, "entry 1: kind"},
		{"seed", `-1`, "seed"},
		{"traces", `[]`, `unknown key "traces"; did you mean "trace"?`},
		{"Seed", `2`, `"seed" is there twice`},
		{"level", `{"saws": [{"path": [[1, 2, 3]]}]}`, "[column, row]"},
		{"trace", `{}`, "must be a list"},
		{"level", `{"map": ["S.G", "#"]}`, "row 1"},
		{"level", `{"mpa": []}`, "mpa"},
		{"level", `{"signs": [` + strings.Repeat("{},", 700_000) + `{}]}`, "the limit is 4 MB"},
		{"tuning", `{"gravity": 1e9}`, "tuning"},
		{"runners", `[]`, "0 runners"},
		{"result", `{"hash": "0", "times": []}`, "0 times for 1 runners"},
		{"checkpoints", `[12]`, "checkpoints: entry 1"},
		{"trace", `["ff"]`, "trace entries"},
	} {
		_, err := replays.DecodeJSON(editedJSON(r, c[0], c[1]))
		refused(t, err, c[2])
	}
	_, err := replays.DecodeJSON(editedJSON(r, "version", "3"))
	equal(t, "newer", errors.Is(err, replays.ErrNewer), true)
	_, err = replays.DecodeJSON([]byte(commandList))
	refused(t, err, "game record")
}

func TestJSONHasNothingThatATerminalWouldObey(t *testing.T) {
	equal(t, "has codes", bytes.ContainsAny(must(replays.EncodeJSON(elaborate())), "\x1b\u202e"), false)
}

func TestALargeSeedSurvivesAToolThatRoundsNumbers(t *testing.T) {
	setup := setupOf(yard, 1)
	setup.Seed = 1<<63 + 1
	var rounded map[string]any
	must(0, json.Unmarshal(must(replays.EncodeJSON(replays.Record(setup, nil, 1))), &rounded))
	equal(t, "seed", must(replays.DecodeJSON(must(json.Marshal(rounded)))).Seed, setup.Seed)
	equal(t, "seed as a number", must(replays.DecodeJSON(editedJSON(sprinted(), "seed", "9223372036854775809"))).Seed, setup.Seed)
}

func TestAReplayAsJSONSurvivesAToolThatGivesEveryNumberAPoint(t *testing.T) {
	run := sprinted()
	run.Runners[0].Name = "Mark 2.0"
	pointed := regexp.MustCompile(`([ ,\[]-?\d+)([,\]\n])`).ReplaceAll(must(replays.EncodeJSON(run)), []byte("$1.0$2"))
	if !bytes.Contains(pointed, []byte(`"version": 1.0`)) || !bytes.Equal(must(replays.Encode(must(replays.DecodeJSON(pointed)))), must(replays.Encode(run))) {
		t.Errorf("another run was read from %s", pointed)
	}
}

func TestSlipsInAReplayAsJSONAreNamedAndNotGuessedAt(t *testing.T) {
	text := string(must(replays.EncodeJSON(sprinted())))
	for want, slipped := range map[string]string{
		"runners: it has text in another encoding":         strings.Replace(text, `"driver"`, `"name": "Zo`+"\xeb"+`", "driver"`, 1),
		"a seed cannot be null":                            regexp.MustCompile(`"seed": \d+`).ReplaceAllString(text, `"seed": null`),
		"version: the value cannot be a JSON number 1.5":   strings.Replace(text, `"version": 1`, `"version": 1.5`, 1),
		"line 1: not valid JSON: a backquote; remove any":  "```json\n" + text + "```\n",
		"line 1: not valid JSON: it cannot have comments":  "// mine\n" + text,
		"an object cannot have a comma after its last key": strings.TrimSuffix(text, "\n}\n") + ",\n}\n",
	} {
		_, err := replays.DecodeJSON([]byte(slipped))
		refused(t, err, want)
	}
}
