package commands_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/commands"
)

// samples is a file of each kind, by what a message calls it.
func samples(s toolstest.Shell) map[string]string {
	s.Record("")
	s.Run(0, "convert run.replay run-replay.json")
	return map[string]string{
		"a level": toolstest.FlatLevel, "a list of commands": toolstest.RunRight,
		"a replay": s.Read("run.replay"), "a replay as JSON": s.Read("run-replay.json"),
		"a GIF image": "GIF89a", "a PNG image": "\x89PNG\r\n", "a zip archive": "PK\x03\x04",
		"a Tiled map or tileset": `<?xml version="1.0"?><map tilewidth="16"/>`, "an LDtk project": `{"defaultPivotX": 0}`,
		"UTF-16 text with no byte order mark": "m\x00a\x00p\x00=\x00",
	}
}

func TestNoOutputReplacesAFileOfAnotherKindOrAReadOnlyOne(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	files := samples(s)
	files["a text file"], files["a JSON file"] = "shopping", `{"commands": []}`
	for line, writes := range map[string]string{
		"solve flat.toml -o out.replay": "a replay", "record flat.toml --commands run.json -o out.replay": "a replay",
		"convert run-replay.json out.replay": "a replay", "convert run.replay out.json": "a replay as JSON",
		"export run.replay -o out.gif": "a GIF image", "export run.replay -o out.png": "a PNG image",
	} {
		out := line[strings.LastIndex(line, " ")+1:]
		s.Has(s.Run(2, strings.TrimSuffix(line, out)+"new.toml").Stderr, "must end in", filepath.Ext(out))
		s.Has(s.Run(2, strings.TrimSuffix(line, out)+"no/"+out).Stderr, "the folder no does not exist")
		for kind, data := range files {
			s.Write(out, data)
			why := "exists and is " + kind + ", not " + writes
			if kind == writes {
				s.Check(os.Chmod(out, 0o444))
				why = "read-only"
			}
			if s.Has(s.Run(2, line).Stderr, why); s.Read(out) != data {
				t.Errorf("%s replaced %s", line, kind)
			}
			s.Check(os.Chmod(out, 0o600))
		}
	}
}

func TestEveryCommandSaysWhatAForeignFileIs(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	const level, replay = "a level (.toml)", "a replay (.replay)"
	files := samples(s)
	for line, wanted := range map[string]string{
		"solve %": level, "record % --commands run.json -o out.replay": level, "edit %": level,
		"verify %": replay, "info %": replay, "trace %": replay, "rerecord %": replay, "watch %": replay,
		"export % -o out.gif": replay, "play --ghost %": replay, "play %": level + " or " + replay, "%": level + " or " + replay,
		"convert % out.json": replay + " or a replay as JSON (.json)", "record flat.toml --commands % -o out.replay": "a list of commands (.json)",
	} {
		for kind, data := range files {
			for _, name := range []string{"in.toml", "in.replay", "in.json"} {
				if !strings.Contains(wanted, kind+" (") {
					s.Write(name, data)
					s.Has(s.Run(2, strings.Replace(line, "%", name, 1)).Stderr, name+": ", "it is "+kind+", where "+wanted+" was expected")
				}
			}
		}
	}
	s.Write("big.ldtk", files["an LDtk project"]+strings.Repeat(" ", 4<<20))
	s.Has(s.Run(2, "solve big.ldtk").Stderr, "the limit is 3 MB, and it is an LDtk project")
}

func TestAFileOfTwoLinksOpensNeither(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	s.Write("links.txt", "http://127.0.0.1:9/#room=A234567\nhttp://127.0.0.1:9/#room=A765432\n")
	s.Has(s.Run(2, "links.txt").Stderr, "links.txt: ", "more than one link")
}

func TestAFirstWordThatIsNoFileIsStillAMisspeltCommand(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	s.Has(s.Run(2, "verfy flat.toml").Stderr, `did you mean "verify"`)
	s.Has(s.Run(2, "lost.replay").Stderr, "lost.replay: ")
	s.Has(s.Run(2, "flat.toml first-light").Stderr, "a second level")
	s.Has(s.Run(2, "play").Stderr, "give a level")
	s.Write("levels", "a file that is named like a command")
	s.Has(s.Run(0, "levels").Stdout, "first-light")
}
