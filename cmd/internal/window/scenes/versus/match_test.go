package versus

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/replays/records"
)

// duel opens a match in a corridor, between the keyboard and a pad.
func duel(t *testing.T) (*stagetest.Rig, *match) {
	r := stagetest.New(t)
	r.Tick(1)
	track := librarytest.Track(t, r.Home.Folder, "hall", librarytest.Corridor(".S.....G."))
	devices := r.Input.All()
	m := newMatch(r.Stage, track, []seat{{device: devices[0]}, {device: devices[1]}})
	r.Push(m)
	return r, m
}

func TestARoundThatSomebodyHasWonCannotBeRestartedAway(t *testing.T) {
	r, m := duel(t)
	release := r.Hold(ebiten.KeyArrowRight)
	r.Until("a winner", m.run.World().Finished)
	release()

	r.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyEnter)
	if !m.run.World().Finished() {
		t.Error("the round was restarted")
	}
	if err := r.Finish(); err != nil {
		t.Error(err)
	}
	runs, err := r.Library.Runs(t.Context())
	if kept := len(runs) > 0 && runs[0].Category == records.Versus && runs[0].Finished(); err != nil || !kept {
		t.Errorf("the saved runs are %+v (%v), want the round", runs, err)
	}
}

func TestRespawnInThePauseMenuIsForWhoeverChoosesIt(t *testing.T) {
	r, m := duel(t)
	r.Until("the start", func() bool { return m.run.World().Tick > 5 })
	r.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	r.Tick(60)
	if runners := m.run.World().Runners; runners[0].Deaths != 1 || runners[1].Deaths != 0 {
		t.Errorf("the keyboard died %d times and the pad %d", runners[0].Deaths, runners[1].Deaths)
	}
}
