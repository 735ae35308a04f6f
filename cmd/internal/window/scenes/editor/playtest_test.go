package editor

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/replays"
)

// runToTheGoal playtests with a key and holds right until the editor is back.
func (r *rig) runToTheGoal(key ebiten.Key) {
	r.T.Helper()
	if r.Tap(key); r.active() {
		r.T.Fatal("no playtest began")
	}
	release := r.Hold(ebiten.KeyArrowRight)
	r.Until("the editor to come back", r.active)
	r.Tick(3)
	release()
}

func TestAPlaytestReturnsToTheSameViewAndHistoryAsProof(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0))
	r.Tap(ebiten.KeyMinus)
	view := r.view.Lens
	r.runToTheGoal(ebiten.KeyEnter)
	if r.view.Lens != view || r.playtestPath[0].Cell() != at(1, 5) || r.prover.Answer().Finish.By != proof.You {
		t.Errorf("the view is %+v, not %+v; %s", r.view.Lens, view, r.status())
	}
	r.wantSteps(1)
}

func TestAPlaytestFromTheCursorDrawsItsPathButProvesNothing(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(5, 0), at(5, 5))
	r.point(at(9, 6))
	r.runToTheGoal(ebiten.KeyF6)
	r.waitForStatus("no route found")
	if r.playtestPath[0].Cell() != at(9, 5) {
		t.Errorf("the path starts at %v", r.playtestPath[0].Cell())
	}
	r.wantRow(5, ".S...#........G.")
}

func TestASlowedOrRewoundPlaytestIsNoProofForPublishing(t *testing.T) {
	r := newRig(t, room)
	r.runToTheGoal(ebiten.KeyEnter)
	proved := r.finish
	for _, mark := range []replays.Marks{replays.SlowMotion, replays.Rewound} {
		aided := *proved
		aided.Runners = []replays.Runner{{Marks: mark}}
		if r.playtested(&aided); r.finish != proved {
			t.Errorf("a playtest with %v is the proof", mark.Names())
		}
	}
}
