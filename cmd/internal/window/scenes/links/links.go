// Package links is what the screens that show saved runs share: the way to scenes
// that they cannot import, how a run is described, and what can be done with it.
package links

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/store"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/replays"
)

// Links open other scenes. Each pushes one.
type Links struct {
	// Play starts a run, with extra ghosts, already loaded, beside those that the settings choose.
	Play func(s *stage.Stage, track store.Track, extra []store.Ghost)
	// Watch opens the viewer on one replay, or on a race of several of one level.
	Watch func(s *stage.Stage, runs []*replays.Replay)
	// Edit opens a level's file, or a copy if it has none. A broken file comes with
	// only its Path, and the zero Level asks for a new one.
	Edit func(s *stage.Stage, level store.Level)
}

// WatchRuns loads runs of one level and opens them in the viewer.
func (l Links) WatchRuns(s *stage.Stage, ghosts ...store.Ghost) {
	summon(s, ghosts, func(loaded []store.Ghost) { l.Watch(s, store.ReplaysOf(loaded)) })
}

// RaceRuns loads finished runs of one level and starts a run against them. With
// the zero Track, it is on the level that they hold.
func (l Links) RaceRuns(s *stage.Stage, track store.Track, ghosts ...store.Ghost) {
	summon(s, ghosts, func(loaded []store.Ghost) {
		if track.Course == nil {
			track = store.TrackOf(loaded[0].Replay)
		}
		l.Play(s, track, loaded)
	})
}

// summon loads replays in the background, and passes on those that open unless
// the player has gone elsewhere meanwhile.
func summon(s *stage.Stage, ghosts []store.Ghost, then func([]store.Ghost)) {
	if len(ghosts) > replays.MaxPlaybacks {
		s.Toast(fmt.Sprintf("Only the first %d runs take part: that is the limit.", replays.MaxPlaybacks))
		ghosts = ghosts[:replays.MaxPlaybacks]
	}
	library, asker := s.Library, s.Top()
	stage.Go(s, func(context.Context) (loaded []store.Ghost, problem error) {
		for _, ghost := range ghosts {
			if ghost, err := library.Summon(ghost); err != nil {
				problem = err
			} else {
				loaded = append(loaded, ghost)
			}
		}
		return loaded, problem
	}, func(loaded []store.Ghost, problem error) {
		if problem != nil {
			s.Warn("Cannot " + problem.Error())
		}
		if len(loaded) > 0 && s.Top() == asker {
			then(loaded)
		}
	})
}

// Share writes a run into the shared folder and shows where.
func Share(s *stage.Stage, ghost store.Ghost) {
	library, asker := s.Library, s.Top()
	stage.Go(s, func(context.Context) (string, error) {
		ghost, err := library.Summon(ghost)
		if err != nil {
			return "", err
		}
		return library.Share(ghost.Replay)
	}, func(path string, err error) {
		switch {
		case err != nil:
			s.Warn(err.Error())
		case s.Top() != asker: // a dialog would interrupt whatever they have started
			s.Toast("Ready to share: " + path)
		default:
			menu.Tell(s, "Ready to share", fmt.Sprintf("%s\nis in %s\n\nSend it to a friend. They drop it on the game's window to race it.",
				filepath.Base(path), filepath.Dir(path)))
		}
	})
}

// Delete asks, and then deletes saved runs.
func Delete(s *stage.Stage, runs ...store.Run) {
	title, what := "Delete this run?", Caption(runs[0])+" will be gone for good."
	if len(runs) > 1 {
		title, what = fmt.Sprintf("Delete %d runs?", len(runs)), "They will be gone for good."
	}
	library := s.Library
	menu.Confirm(s, title, what+" Records and medals fall back to the runs that remain.", "Delete", func() {
		stage.Go(s, func(context.Context) (deleted int, problem error) {
			for _, run := range runs {
				if err := library.Delete(run); err != nil {
					problem = err
				} else {
					deleted++
				}
			}
			return deleted, problem
		}, func(deleted int, problem error) {
			if problem != nil {
				s.Warn(problem.Error())
			}
			if deleted > 0 {
				s.Toast("Deleted " + plural.Count(deleted, "run") + ".")
			}
		})
	})
}
