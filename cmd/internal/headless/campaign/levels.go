// Package campaign is the levels that there are to play: the built-in ones, what
// earlier releases shipped of them, and the text of level files. It touches no files.
package campaign

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Finale is the place in each world of the level with a set piece. Those before
// it teach, and those after it are remixes.
const Finale = 7

// ErrNoLevel is wrapped by the error for a name that is no level.
var ErrNoLevel = errors.New("no such level")

// builtIn is a built-in level that is parsed when it is first wanted.
type builtIn struct {
	id    string
	parse func() (Track, error)
}

// open yields first, since parsing every level would hold a browser for too long.
func (b builtIn) open() (Track, error) {
	pace.Yield()
	return b.parse()
}

var builtIns = sync.OnceValue(func() (levels []builtIn) {
	for _, asset := range assets.Levels() {
		levels = append(levels, builtIn{asset.ID, sync.OnceValues(func() (Track, error) {
			t, err := Parse(asset.ID+levelfile.Extension, asset.Text())
			t.BuiltIn, t.Path, t.World, t.Place = asset.ID, "", asset.World, asset.Place
			return t, err
		})})
	}
	return levels
})

// Levels lists the built-in levels in campaign order.
func Levels() (levels []Track, err error) {
	for _, b := range builtIns() {
		level, err := b.open()
		if err != nil {
			return nil, err
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// World is a run of built-in levels that share a theme.
type World struct {
	Name   string
	Levels []Track
}

// Worlds lists the built-in levels by world, in campaign order.
func Worlds() (worlds []World, err error) {
	levels, err := Levels()
	for _, level := range levels {
		if level.World > len(worlds) {
			theme := level.Course.Level().Theme
			worlds = append(worlds, World{Name: safe.Capital(theme)})
		}
		last := &worlds[len(worlds)-1]
		last.Levels = append(last.Levels, level)
	}
	return worlds, err
}

// Level finds a built-in level by its id, in any letter case. Every call gives the same Course.
func Level(id string) (Track, error) {
	for _, b := range builtIns() {
		if strings.EqualFold(b.id, id) {
			return b.open()
		}
	}
	return Track{}, fmt.Errorf("%w: %q is not built in", ErrNoLevel, id)
}

// Parse reads the text of a level's file.
func Parse(path string, text []byte) (Track, error) {
	level, err := levelfile.Parse(path, text)
	if err != nil {
		return Track{}, err
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		return Track{}, err
	}
	t := NewTrack(course)
	t.Path = path
	return t, nil
}

// EndsStory reports whether this is the last world's finale, which earns the ending.
func (t Track) EndsStory() bool {
	levels := assets.Levels()
	return t.Place == Finale && t.World == levels[len(levels)-1].World
}
