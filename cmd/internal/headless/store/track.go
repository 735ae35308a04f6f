package store

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// LevelsPerWorld is how many levels of the campaign make a world.
const LevelsPerWorld = 6

// Track is a level to play, with the identity that its records hang on. One that
// is known only from a replay has neither a built-in id nor a path.
type Track struct {
	Level
	ID domain.LevelID
}

// NewTrack works out a level's identity.
func NewTrack(level Level) Track { return Track{level, level.Course.Level().ID()} }

// TrackOf is the level that a replay was run on. It is a built-in one only if
// it plays the same, whatever the replay calls it.
func TrackOf(replay *replays.Replay) Track {
	t := NewTrack(Level{Course: replay.Course})
	if level, err := BuiltInLevel(replay.BuiltIn); err == nil && NewTrack(level).ID == t.ID {
		t.Level = level
	}
	return t
}

// Next is the following level of the campaign, if there is one.
func (t Track) Next() (Track, bool) {
	campaign := builtIns()
	at := slices.IndexFunc(campaign, func(b builtIn) bool { return b.id == t.BuiltIn })
	if at < 0 || at+1 == len(campaign) {
		return Track{}, false
	}
	level, err := campaign[at+1].open()
	if err != nil {
		return Track{}, false
	}
	return NewTrack(level), true
}

// lineage is what stays the same when a level is edited.
func (t Track) lineage() string {
	switch {
	case t.BuiltIn != "":
		return safe.FileName(t.BuiltIn)
	case t.Path != "":
		return "own." + safe.FileName(levelfile.DefaultName(t.Path))
	}
	return "other." + safe.FileName(t.Course.Level().Name)
}
