package tools

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Argument is what a word of the command line stands for: a replay, a marathon, or else a level.
type Argument struct {
	Replay   *replays.Replay
	Marathon *replays.Marathon
	Level    campaign.Track
	// Coded says that the replay came from a code.
	Coded bool
	// Warnings are about the level's file.
	Warnings []error
}

// Open is the one place where an argument becomes a level or a replay, in any of
// the kinds wanted. A built-in id or a daily comes before a file, a file before a code, and a file goes by what it holds.
func Open(argument string, wanted ...filekind.Kind) (a Argument, err error) {
	limit, takesLevel := 0, slices.Contains(wanted, filekind.Level)
	if takesLevel {
		if a.Level, err = campaign.Named(argument); !errors.Is(err, campaign.ErrNoLevel) {
			return a, err
		}
	}
	if IsCode(argument) {
		return openCode(argument, wanted)
	}
	for _, kind := range wanted {
		limit = max(limit, sizeLimits[kind])
	}
	data, err := safe.ReadFile(argument, limit)
	if takesLevel && errors.Is(err, fs.ErrNotExist) && !safe.HasExtension(argument, replays.Extension) {
		return a, fmt.Errorf("%w: %q is neither a file nor a built-in id; `game levels` lists the ids", campaign.ErrNoLevel, argument)
	} else if err != nil {
		return a, err
	}
	if text, found := replays.CodeInFile(data); found {
		a, err = openCode(text, wanted)
		return a, safe.InFile(argument, err)
	}
	kind, err := filekind.Choose(argument, data, wanted...)
	switch kind {
	case filekind.Level:
		a.Level, err = campaign.Parse(argument, data)
		a.Warnings = campaign.Warnings(argument, data)
		return a, err
	case filekind.Replay:
		a.Replay, err = replays.Decode(data)
	case filekind.Marathon:
		a.Marathon, err = replays.DecodeMarathon(data)
	case filekind.ReplayJSON:
		a.Replay, err = replays.DecodeJSON(data)
	}
	return a, safe.InFile(argument, err)
}

// IsCode reports whether an argument is a code or a link, and not the name of a file.
func IsCode(argument string) bool {
	if !strings.Contains(argument, ":") && !strings.Contains(argument, "%") {
		return false // without looking, since a folder can have thousands of files
	}
	_, absent := os.Stat(argument)
	return absent != nil && replays.HasCode(argument)
}

// openCode gives the level of a run where only a level is wanted.
func openCode(text string, wanted []filekind.Kind) (Argument, error) {
	shared, err := campaign.Shipped().ReadCode(context.Background(), text)
	switch {
	case err != nil:
		return Argument{}, err
	case shared.Run != nil && slices.Contains(wanted, filekind.Replay):
		return Argument{Replay: shared.Run, Coded: true}, nil
	case !slices.Contains(wanted, filekind.Level):
		return Argument{}, errors.New("this is the code of a level, where that of a run was expected; `game play` opens it")
	}
	return Argument{Level: campaign.TrackOfShared(shared)}, nil
}

var sizeLimits = map[filekind.Kind]int{
	filekind.Level: levelfile.MaxBytes, filekind.Replay: replays.MaxFileSize, filekind.ReplayJSON: replays.MaxJSONSize,
	filekind.Marathon: replays.MaxFileSize,
}

// OpenReplay is Open for an argument that must be a replay.
func OpenReplay(argument string) (*replays.Replay, error) {
	a, err := Open(argument, filekind.Replay)
	return a.Replay, err
}

// IsMarathon reports whether an argument is a file that holds a marathon, or is named as one and holds nothing else that is known.
func IsMarathon(argument string) bool {
	if info, err := os.Stat(argument); err != nil || !info.Mode().IsRegular() {
		return false // looking into a pipe would use it up
	}
	kind, _ := safe.KindOf(argument)
	return kind == filekind.Marathon || kind.Vague() && safe.HasExtension(argument, replays.MarathonExtension)
}

// OpenProof is Open for an argument that must be a replay or a marathon. It tries a replay first, since a folder can have thousands.
func OpenProof(argument string) (Argument, error) {
	a, err := Open(argument, filekind.Replay)
	if err != nil && IsMarathon(argument) {
		return Open(argument, filekind.Marathon)
	}
	return a, err
}

// openLevel is Open for an argument that must be a level. It prints the warnings.
func openLevel(c *Console, argument string) (campaign.Track, error) {
	a, err := Open(argument, filekind.Level)
	c.Warn(a.Warnings...)
	return a.Level, err
}

// FindReplays expands files and folders as [replays.Find] does, and reports those that hold none.
func FindReplays(c *Console, paths []string, more ...string) (files []string) {
	for _, path := range paths {
		found, err := replays.Find(path, more...)
		c.Refuse(err)
		files = append(files, found...)
	}
	return files
}
