// Package filekind tells what a file is from how it begins, so that a reader can
// say what it was given, and a writer what it would replace. It does no I/O.
package filekind

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// Kind is a kind of file. Its value is its name in a sentence.
type Kind string

// The kinds that Ghostline reads or writes.
const (
	Level       Kind = "a level"
	Replay      Kind = "a replay"
	Marathon    Kind = "a marathon"
	ReplayJSON  Kind = "a replay as JSON"
	CommandList Kind = "a list of commands"
	GIF         Kind = "a GIF image"
	MP4         Kind = "an MP4 video"
	PNG         Kind = "a PNG image"
)

// The kinds that say little, since a damaged file of any kind may look like one.
const (
	Empty  Kind = "empty"
	Text   Kind = "a text file"
	JSON   Kind = "a JSON file"
	Binary Kind = "a binary file"
)

// Documents that a text may have been saved in. A link that is dragged to the desktop of macOS is XML or a property list.
const (
	richText     Kind = "a rich text document"
	webPage      Kind = "a web page"
	xml          Kind = "an XML file"
	propertyList Kind = "a macOS property list"
)

// Document reports whether the kind keeps its text readable among its markup.
func (k Kind) Document() bool { return k == richText || k == webPage || k == xml || k == propertyList }

// Extension ends the name of a file of one of Ghostline's kinds.
func (k Kind) Extension() string {
	return map[Kind]string{Level: ".toml", Replay: ".replay", Marathon: ".marathon", ReplayJSON: ".json", CommandList: ".json", GIF: ".gif", MP4: ".mp4", PNG: ".png"}[k]
}

// HeadSize is how much of a file [Of] looks at. The keys that mark a replay as
// JSON stand on either side of its map, which can take over half of it.
const HeadSize = 1 << 20

// signs tell a kind by how a file opens and by words that it holds. The first that fits counts.
var signs = []struct {
	kind           Kind
	opening, words string
}{
	{PNG, "\x89PNG", ""}, {GIF, "GIF8", ""}, {"a JPEG image", "\xff\xd8\xff", ""},
	{"a zip archive", "PK\x03\x04", ""}, {"a gzip archive", "\x1f\x8b", ""}, {"a 7-Zip archive", "7z\xbc\xaf", ""},
	{"a PDF document", "%PDF-", ""}, {richText, `{\rtf`, ""}, {"a Git LFS pointer", "version https://git-lfs", ""},
	{"a Tiled map or tileset", "<", "tilewidth="}, {webPage, "<", "<html"}, {xml, "<?xml", ""}, {propertyList, "bplist0", ""},
	{"an LDtk project", "{", `"defaultPivotX"`}, {"an LDtk level", "{", `"layerInstances"`},
	{"a Tiled map or tileset", "{", `"tilewidth"`}, {"an Ogmo level", "{", `"ogmoVersion"`}, {"a Godot scene", "[gd_scene", ""},
	{ReplayJSON, "{", `"level_id" "tuning"`}, {JSON, "{", ""},
}

type pattern struct {
	kind Kind
	*regexp.Regexp
}

// patterns are tried in order on what has none of the signs.
var patterns = sync.OnceValue(func() []pattern {
	re := regexp.MustCompile
	return []pattern{
		{"UTF-16 text with no byte order mark", re(`^\x00?(?:[\t-~]\x00){4}`)},
		{CommandList, re(`^\[\s*(?:\[\s*\d+\s*,\s*\d\s*,\s*"|\]$)`)},
		{JSON, re(`^\[[\s\[]*(?:[{\d]|"[^"]*"\s*,)`)},
		{Level, re(`(?im)^[ \t]*map[ \t]*=`)},
		{"Ghostline's settings", re(`(?m)^\[(?:video|sound|keyboard)\]`)},
		{Binary, re(`^\x{fffd}|[\x00-\x08]`)},
		{"a bare map, with no map = ''' line above it", re(`(?m)^[#.]+[SG][#.SG]+\r?$`)},
	}
})

// Of is the kind of a file, given at least its first [HeadSize] bytes.
func Of(data []byte) Kind {
	const opening = 16 // bytes within which a replay's first key ends
	head := data[:min(len(data), HeadSize)]
	switch {
	case IsMarathon(head):
		return Marathon
	case bytes.Contains(head[:min(len(head), opening)], []byte("\xa9ghostline")):
		return Replay
	case bytes.HasPrefix(head, []byte("\x00\x00\x00")) && bytes.HasPrefix(head[min(len(head), 4):], []byte("ftyp")):
		return MP4
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return "UTF-32 text"
	case bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff")):
		head, _ = tomltext.Decode(head)
	}
	if head = bytes.TrimSpace(bytes.TrimPrefix(head, []byte("\ufeff"))); len(head) == 0 {
		return Empty
	}
	lacks := func(word string) bool { return !bytes.Contains(head, []byte(word)) }
	for _, s := range signs {
		if bytes.HasPrefix(head, []byte(s.opening)) && !slices.ContainsFunc(strings.Fields(s.words), lacks) {
			return s.kind
		}
	}
	for _, p := range patterns() {
		if p.Match(head) {
			return p.kind
		}
	}
	return Text
}

// IsMarathon reports whether a file opens with a marathon's first key.
func IsMarathon(data []byte) bool {
	return len(data) > 0 && bytes.HasPrefix(data[1:], []byte("\xb2ghostline-marathon"))
}

// Vague reports whether the kind leaves open what the file was meant to be.
func (k Kind) Vague() bool { return k == Empty || k == Text || k == JSON || k == Binary }

// Not says that a file is of this kind and none of those wanted, and what to do about it.
func (k Kind) Not(wanted ...Kind) error {
	names := make([]string, len(wanted))
	for i, kind := range wanted {
		names[i] = fmt.Sprintf("%s (%s)", kind, kind.Extension())
	}
	var advice string
	switch {
	case k == ReplayJSON && slices.Contains(wanted, Replay):
		advice = "; `game convert` makes one from it"
	case k == CommandList && !slices.Equal(wanted, []Kind{Level}):
		advice = "; `game record` makes one from it"
	case k == Level || k == Replay || k == Marathon:
		advice = "; `game play` opens it"
	case strings.Contains(string(k), "archive"):
		advice = "; unpack it first"
	case strings.Contains(string(k), "UTF-"):
		advice = "; save it as UTF-8"
	}
	return fmt.Errorf("it is %s, where %s was expected%s", k, strings.Join(names, " or "), advice)
}

// Choose says which of some kinds to read a file as. It goes by what the file
// holds, and by its name where that is unclear, so that the reader of a damaged
// file gets to say what is wrong with it.
func Choose(name string, data []byte, wanted ...Kind) (Kind, error) {
	if len(wanted) == 1 {
		return wanted[0], nil
	}
	found := Of(data)
	if slices.Contains(wanted, found) {
		return found, nil
	}
	for _, kind := range wanted {
		if found.Vague() && strings.EqualFold(path.Ext(name), kind.Extension()) {
			return kind, nil
		}
	}
	return "", found.Not(wanted...)
}
