package editor

import (
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// playtestPath is the path of the last playtest.
type playtestPath proof.Route

func (t playtestPath) shift(by domain.Cell) {
	for i, at := range t {
		if at != proof.Gap {
			t[i] = at.Add(by.Origin())
		}
	}
}

func (e *Editor) playFromStart() { e.playtest(e.level().Clone()) }

// playFromCursor moves the start in a copy of the level. Such a run proves nothing.
func (e *Editor) playFromCursor() {
	l, at := e.level().Clone(), e.cursor()
	// Pointing at the ground, or at a piece, means just above it.
	for l.Contains(at) && l.At(at) != domain.Air && l.At(at) != domain.Start {
		at.Row--
	}
	if !e.overMap() || !l.Contains(at) {
		e.stage.Warn("Point at some air on the map to play from there.")
		return
	}
	for i := slices.Index(l.Tiles, domain.Start); i >= 0; i = slices.Index(l.Tiles, domain.Start) {
		l.Tiles[i] = domain.Air
	}
	l.Tiles[at.Row*l.Width+at.Col] = domain.Start
	e.playtest(l)
}

func (e *Editor) playtest(l *domain.Level) {
	scene, err := play.NewTest(e.stage, l, e.playtested)
	if err != nil {
		e.stage.Warn("Cannot playtest: " + err.Error())
		return
	}
	e.prover.Stop() // The player needs the processor more.
	e.stage.Push(scene)
}

func (e *Editor) playtested(run *replays.Replay) {
	if run.Result.Ticks == 0 {
		return
	}
	e.playtestPath = playtestPath(proof.Trace(run.NewWorld(), run.Commands, run.Result.Ticks))
	if run.Result.Finished {
		e.prover.Witness(run.Course, run.Commands, run.Result.Ticks)
		if run.Level().ID() == e.level().ID() && run.Tuning == replays.Unassisted(run.Tuning) && run.Marks() == 0 {
			e.finish = run
		}
	}
}
