package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Level is a playable level and where it came from.
type Level struct {
	Course  *domain.Course
	BuiltIn string // its id; empty for a file
	Path    string // its file; empty for a built-in level
}

// ErrNoLevel is wrapped by the error for a name that is no level.
var ErrNoLevel = errors.New("no such level")

// builtIn is a built-in level that is parsed when it is first wanted.
type builtIn struct {
	id   string
	open func() (Level, error)
}

var builtIns = sync.OnceValue(func() (levels []builtIn) {
	for _, asset := range assets.Levels() {
		levels = append(levels, builtIn{asset.ID, sync.OnceValues(func() (Level, error) {
			course, err := parseCourse(asset.ID+levelfile.Extension, asset.Text())
			return Level{Course: course, BuiltIn: asset.ID}, err
		})})
	}
	return levels
})

// BuiltInLevels lists the built-in levels in campaign order.
func BuiltInLevels() (levels []Level, err error) {
	for _, b := range builtIns() {
		level, err := b.open()
		if err != nil {
			return nil, err
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// BuiltInLevel finds a built-in level by its id, in any letter case. Every call
// gives the same Course.
func BuiltInLevel(id string) (Level, error) {
	for _, b := range builtIns() {
		if strings.EqualFold(b.id, id) {
			return b.open()
		}
	}
	return Level{}, fmt.Errorf("%w: %q is not built in", ErrNoLevel, id)
}

// LevelFile reads a level from a file.
func LevelFile(path string) (Level, error) {
	text, err := safe.ReadFile(path, levelfile.MaxBytes)
	if err != nil {
		return Level{}, err
	}
	course, err := parseCourse(path, text)
	return Level{Course: course, Path: path}, err
}

// OpenLevel finds what a command line means by LEVEL: a built-in id, or else a file.
func OpenLevel(name string) (Level, error) {
	level, err := BuiltInLevel(name)
	if errors.Is(err, ErrNoLevel) {
		level, err = LevelFile(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return level, fmt.Errorf("%w: %q is neither a file nor a built-in id; `game levels` lists the ids", ErrNoLevel, name)
	}
	return level, err
}

func parseCourse(fileName string, text []byte) (*domain.Course, error) {
	level, err := levelfile.Parse(fileName, text)
	if err != nil {
		return nil, err
	}
	return domain.NewCourse(level)
}
