// Package nav is the way from one scene to others that it cannot import, since they lead back to it.
package nav

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/replays"
)

// Links open other scenes. Each pushes one.
type Links struct {
	// Play starts a run, with extra ghosts, already loaded, beside those that the settings choose.
	Play func(s *stage.Stage, track campaign.Track, extra []library.Ghost)
	// Watch opens the viewer on one replay, or on a race of several of one level.
	Watch func(s *stage.Stage, runs []*replays.Replay)
	// Coach shows where a solo run lost time.
	Coach func(s *stage.Stage, run *replays.Replay)
	// Marathon watches somebody's marathon, or else keeps it and races it.
	Marathon func(s *stage.Stage, m *replays.Marathon, watch bool)
	// Edit opens a level's file, or a copy if it has none. A broken file comes with
	// only its Path, and the zero Level asks for a new one.
	Edit func(s *stage.Stage, level campaign.Track)
	// Ending plays the game's ending.
	Ending func(s *stage.Stage)
}

// WatchRuns loads runs of one level and opens them in the viewer.
func (l Links) WatchRuns(s *stage.Stage, ghosts ...library.Ghost) {
	load(s, ghosts, func(loaded []library.Ghost) { l.Watch(s, library.ReplaysOf(loaded)) })
}

// CoachRun loads a run and opens the coach on it.
func (l Links) CoachRun(s *stage.Stage, ghost library.Ghost) {
	load(s, []library.Ghost{ghost}, func(loaded []library.Ghost) { l.Coach(s, loaded[0].Replay) })
}

// RaceRuns loads finished runs of one level and starts a run against them. With
// the zero Track, it is on the level that they hold.
func (l Links) RaceRuns(s *stage.Stage, track campaign.Track, ghosts ...library.Ghost) {
	load(s, ghosts, func(loaded []library.Ghost) {
		if track.Course == nil {
			track = campaign.TrackOf(loaded[0].Replay)
		}
		l.Play(s, track, loaded)
	})
}

// load loads replays in the background, and passes on those that open unless
// the player has gone elsewhere meanwhile.
func load(s *stage.Stage, ghosts []library.Ghost, then func([]library.Ghost)) {
	if len(ghosts) > replays.MaxPlaybacks {
		s.Toast(fmt.Sprintf("Only the first %d runs take part: that is the limit.", replays.MaxPlaybacks))
		ghosts = ghosts[:replays.MaxPlaybacks]
	}
	lib, stillThere := s.Library, s.Bookmark()
	stage.Search(s, func(context.Context) (loaded []library.Ghost, problem error) {
		for _, ghost := range ghosts {
			if ghost, err := lib.LoadGhost(ghost); err != nil {
				problem = err
			} else {
				loaded = append(loaded, ghost)
			}
		}
		return loaded, problem
	}, func(loaded []library.Ghost, problem error) {
		if problem != nil {
			s.WarnOf("Cannot ", problem)
		}
		if len(loaded) > 0 && stillThere() {
			then(loaded)
		}
	})
}
