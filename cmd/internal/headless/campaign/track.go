package campaign

import (
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Track is a level to play, with where it came from. One that is known only from
// a replay has neither a built-in id nor a path.
type Track struct {
	Course *domain.Course
	// ID is the identity that records hang on.
	ID            domain.LevelID
	BuiltIn, Path string
	// Daily is the day whose level plays exactly as this one does, or zero.
	Daily daily.Date
	// World, and Place in it, count from 1 on a built-in level.
	World, Place int
}

// NewTrack is a level that has no file.
func NewTrack(course *domain.Course) Track {
	date, _ := replays.DailyOf(course)
	return Track{Course: course, ID: replays.IdentityOf(course), Daily: date}
}

// TrackOf is the level that a replay was run on. It is a built-in one or a daily only if
// it plays the same, whatever the replay calls it, and then has that level's own name and medals.
func TrackOf(replay *replays.Replay) Track {
	t := NewTrack(replay.Course)
	if level, err := Level(replay.BuiltIn); err == nil && level.ID == t.ID {
		return level
	}
	if level, err := Daily(t.Daily); err == nil {
		return level
	}
	return t
}

// Original is today's version of the built-in level that a replay was run on. The
// replay's word counts only if its level plays as today's or a released version does.
func Original(replay *replays.Replay) (today Track, isBuiltIn bool) {
	if level, err := Level(replay.BuiltIn); err == nil && level.isVersion(replays.IdentityOf(replay.Course)) {
		return level, true
	}
	return Track{}, false
}

func (t Track) isVersion(id domain.LevelID) bool {
	return id == t.ID || slices.Contains(Rules().Versions(t.BuiltIn), id.String())
}

// Title is a level's name for showing, which sets it apart from a built-in level whose name it has taken.
func Title(name string, id domain.LevelID) string {
	bare := strings.ReplaceAll(name, "'", "") // an id drops an apostrophe
	if level, err := Level(safe.FileName(bare)); err == nil && !level.isVersion(id) {
		return name + " (custom)"
	}
	return name
}

// Title is the level's name for showing.
func (t Track) Title() string {
	if t.BuiltIn != "" {
		return t.Course.Level().Name
	}
	return Title(t.Course.Level().Name, t.ID)
}

// Next is the following level of the campaign, if there is one.
func (t Track) Next() (Track, bool) {
	levels := builtIns()
	at := slices.IndexFunc(levels, func(b builtIn) bool { return b.id == t.BuiltIn })
	if at < 0 || at+1 == len(levels) {
		return Track{}, false
	}
	next, err := levels[at+1].open()
	return next, err == nil
}
