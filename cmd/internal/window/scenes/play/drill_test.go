package play

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestALapDoesNotEndWhereTheRunOnlyPassedByItsGoal(t *testing.T) {
	move, hall := racetest.Move, librarytest.Corridor(".S"+strings.Repeat(".", 60)+"G.")
	for name, c := range map[string]struct {
		level       string
		own, better []domain.Command
		to, end     domain.Tick
	}{
		"turning back just short of it": {
			hall, []domain.Command{move(0, 1), move(90, -1), move(140, 1)}, []domain.Command{move(0, 1)}, 200, 100,
		},
		"on the way to a switch": {
			hall + "[[piece]]\nkind = 'plate'\nat = [20, 4]\ntime = 10\n",
			[]domain.Command{move(30, 1), move(160, -1)}, []domain.Command{move(0, 1), move(130, -1)}, 230, 200,
		},
	} {
		r := newRig(t)
		setup := librarytest.Setup(librarytest.Track(t, t.TempDir(), "hall", c.level), "Ann")
		run := librarytest.Play(setup, c.own...)
		lesson := &library.Lesson{Finding: bots.Finding{To: c.to, Gain: c.to - c.end}, Suggestion: replays.Record(setup, c.better, c.end)}
		for want, commands := range map[domain.Tick][]domain.Command{c.to: c.own, c.end: c.better} {
			r.open(NewDrill(r.Stage, run, lesson))
			r.scene.controller, r.scene.waiting = domain.NewScript(commands), false
			for r.scene.lap.verdict == "" && r.scene.world().Tick < 2*c.to {
				r.Tick(1)
			}
			if got := r.scene.world().Tick; got < want-3 || got > want+3 {
				t.Errorf("%s: the lap ends at tick %d as %q, want %d", name, got, r.scene.lap.verdict, want)
			}
		}
	}
}
