// Package scenes is the title screen, and the wiring between the scenes in the
// packages beneath it. Those that lead to one another, as play and the viewer
// do, are joined here by callbacks and not by imports.
package scenes

import (
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/store"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/links"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

// Game is a stage together with the player's data folder.
type Game struct {
	*stage.Stage
	Home string
}

// Open reads the settings and makes a stage with no scene and no window yet.
func Open(speaker *sound.Player) (*Game, error) {
	home, err := store.Home()
	if err != nil {
		return nil, err
	}
	file, mistake := settings.Open(home)
	g := &Game{stage.New(file.Settings, file.Saver(), speaker), home}
	if mistake != nil {
		g.Warn(mistake.Error())
	}
	g.Library = store.NewLibrary(home)
	g.OnDrop = g.dropped
	return g, nil
}

// Play starts a solo run, with extra ghosts beside those that the settings choose.
func (g *Game) Play(track store.Track, extra ...store.Ghost) {
	g.Push(play.New(g.Stage, track, g.links(), extra...))
}

// Viewer is how a replay viewer reaches the rest of the game.
func (g *Game) Viewer() viewer.Config {
	return viewer.Config{
		Exports: filepath.Join(g.Home, "exports"),
		TakeOver: func(replay *replays.Replay, tick domain.Tick, actor domain.Actor) {
			g.Push(play.NewTakeOver(g.Stage, g.links(), replay, tick, actor))
		},
	}
}

func (g *Game) watch(runs ...*replays.Replay) { g.Push(viewer.New(g.Viewer(), runs...)) }

func (g *Game) links() links.Links {
	return links.Links{
		Play:  func(_ *stage.Stage, track store.Track, extra []store.Ghost) { g.Play(track, extra...) },
		Watch: func(_ *stage.Stage, runs []*replays.Replay) { g.watch(runs...) },
		Edit:  func(_ *stage.Stage, level store.Level) { g.edit(level) },
	}
}
