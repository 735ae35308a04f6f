// Package scenes is the title screen, and the wiring between the scenes in the
// packages beneath it. Those that lead to one another, as play and the viewer
// do, are joined here by callbacks and not by imports.
package scenes

import (
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/folder"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/coach"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/ending"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/marathon"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

// Game is a stage together with the ways between its scenes.
type Game struct {
	*stage.Stage
	// endingOwed has the title play the ending once it is earned. A marathon cannot stop for it.
	endingOwed bool
}

// Open reads the settings and makes a stage with no scene and no window yet.
func Open(home storage.Home, speaker *sound.Player) *Game {
	file, mistake := settings.Open(home)
	g := New(stage.New(file.Settings, file.Saver(), speaker))
	if mistake != nil {
		g.WarnOf("", mistake)
	}
	g.Home, g.Library = home, library.New(home)
	g.FileManager = folder.Opener(home.Folder)
	return g
}

// New makes a stage open what is dropped or pasted on it.
func New(s *stage.Stage) *Game {
	g := &Game{Stage: s}
	s.OnDrop, s.OnText = g.dropped, g.OpenText
	return g
}

// Play starts a solo run, with extra ghosts beside those that the settings choose.
func (g *Game) Play(track campaign.Track, extra ...library.Ghost) {
	g.Push(play.New(g.Stage, track, g.links(), extra...))
}

// Viewer is how a replay viewer reaches the rest of the game.
func (g *Game) Viewer() viewer.Config {
	return viewer.Config{
		TakeOver: func(replay *replays.Replay, tick domain.Tick, actor domain.Actor) {
			g.Push(play.NewTakeOver(g.Stage, g.links(), replay, tick, actor))
		},
	}
}

func (g *Game) watch(runs ...*replays.Replay) { g.Push(viewer.New(g.Viewer(), runs...)) }

// playEnding opens the ending. A level that is picked there takes the place of the one that led to it.
func (g *Game) playEnding() {
	g.endingOwed = false
	g.Push(ending.New(g.Stage, func(level campaign.Track) {
		if _, playing := g.Top().(*play.Scene); playing {
			g.Pop()
		}
		g.Play(level)
	}))
}

func (g *Game) links() nav.Links {
	return nav.Links{
		Play:     func(_ *stage.Stage, track campaign.Track, extra []library.Ghost) { g.Play(track, extra...) },
		Watch:    func(_ *stage.Stage, runs []*replays.Replay) { g.watch(runs...) },
		Marathon: marathon.Opener(g.Viewer()),
		Edit:     func(_ *stage.Stage, level campaign.Track) { g.edit(level) },
		Ending:   func(*stage.Stage) { g.playEnding() },
		Coach:    func(s *stage.Stage, run *replays.Replay) { s.Push(coach.New(s, run)) },
	}
}
