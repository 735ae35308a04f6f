package scenes_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/attract"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// BenchmarkScene times Update plus Draw of each scene, on the campaign's last level where there is a choice.
func BenchmarkScene(b *testing.B) {
	const down, enter = ebiten.KeyArrowDown, ebiten.KeyEnter
	levels, err := campaign.Levels()
	if err != nil {
		b.Fatal(err)
	}
	finale := levels[len(levels)-1]
	fromTitle := func(path string, keys ...ebiten.Key) func(*stagetest.Rig, *scenes.Game) {
		return func(r *stagetest.Rig, g *scenes.Game) {
			g.PushTitle()
			for _, label := range strings.Fields(path) {
				settle(r)
				row, _ := r.Frame().Find(label)
				r.Click(row)
			}
			for _, key := range keys {
				settle(r)
				r.Tap(key)
			}
		}
	}
	race := func(crowd int) func(*stagetest.Rig, *scenes.Game) {
		return func(r *stagetest.Rig, g *scenes.Game) {
			g.Play(finale, ghostsOf(r.T, racetest.Crowd(finale.Course, crowd, 60*domain.TicksPerSecond))...)
			settle(r)
			r.Hold(ebiten.KeyArrowRight)
		}
	}
	for _, scene := range []struct {
		name string
		open func(*stagetest.Rig, *scenes.Game)
	}{
		{"title", fromTitle("")},
		{"levels", fromTitle("Levels")},
		{"versus-3-bots", func(r *stagetest.Rig, g *scenes.Game) {
			fromTitle("Race Versus", down, enter, enter, enter, ebiten.KeyArrowUp, enter)(r, g)
			r.WaitFor("4th")
		}},
		{"replays", fromTitle("Profile Replays")},
		{"options", fromTitle("Options")},
		{"attract", func(r *stagetest.Rig, g *scenes.Game) {
			g.Push(attract.New())
			r.WaitFor("Moss bot")
		}},
		{"editor", func(_ *stagetest.Rig, g *scenes.Game) {
			g.PushTitle()
			editor.Start(g.Stage, editor.BuiltIn(finale.BuiltIn))
		}},
		{"play", race(1)},
		{"play-1024-ghosts", race(replays.MaxPlaybacks)},
	} {
		b.Run(scene.name, func(b *testing.B) {
			r := stagetest.New(b)
			scene.open(r, &scenes.Game{Stage: r.Stage})
			r.Frame()
			settle(r)
			stagetest.TimeFrames(b, func() { r.Tick(1) }, r.Draw)
			r.Frame().Shot(b, "benchmark-"+scene.name)
		})
	}
}

// settle gives a scene's background jobs time to deliver.
func settle(r *stagetest.Rig) {
	for range 30 {
		time.Sleep(10 * time.Millisecond)
		r.Tick(1)
	}
}

func ghostsOf(t testing.TB, runs []*replays.Replay) (ghosts []library.Ghost) {
	for _, run := range runs {
		ghost, err := library.NewGhost(run)
		if err != nil {
			t.Fatal(err)
		}
		ghosts = append(ghosts, ghost)
	}
	return ghosts
}
