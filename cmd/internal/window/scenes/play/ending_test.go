package play

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// story plays built-in levels, and counts the endings that they lead to.
type story struct {
	*rig
	endings int
}

func (r *story) start(id string) {
	track, err := campaign.Level(id)
	if err != nil {
		r.T.Fatal(err)
	}
	r.open(New(r.Stage, track, nav.Links{Ending: func(*stage.Stage) { r.endings++ }}))
}

func (r *story) reachGoal() {
	run := librarytest.AtPace(r.T, r.scene.track, "Me", records.Ace)
	r.scene.controller, r.scene.waiting = domain.NewScript(run.Commands), false
	r.Tick(int(run.Result.Ticks))
}

func (r *story) awaitResult() { r.Until("the result", func() bool { return r.scene.result.showing() }) }

func TestOnlyTheFirstFinishOfTheLastFinaleLeadsToTheEnding(t *testing.T) {
	r := &story{rig: newRig(t)}
	for _, step := range []struct {
		id      string
		endings int
	}{{"end-of-the-line", 0}, {"scuttled", 1}, {"scuttled", 1}} {
		r.start(step.id)
		r.reachGoal()
		r.awaitResult()
		if r.Tick(2 * storyEndsAt); r.endings != step.endings {
			t.Errorf("after %s there have been %d endings, want %d", step.id, r.endings, step.endings)
		}
	}
}

func TestNeitherARestartNorLeavingTheResultMissesTheEnding(t *testing.T) {
	r := &story{rig: newRig(t)}
	r.start("scuttled")
	r.reachGoal()
	first := r.scene.result
	r.Tap(ebiten.KeyBackspace)
	r.Until("the save", func() bool { return first.report != nil })
	r.reachGoal()
	r.awaitResult()
	if r.Tap(ebiten.KeyEscape); r.endings != 1 || r.Top() != stage.Scene(r.scene) {
		t.Errorf("there have been %d endings, over %T", r.endings, r.Top())
	}
}
