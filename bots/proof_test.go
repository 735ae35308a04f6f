package bots_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

func TestAGoalThatIsShutOffIsProvedImpossible(t *testing.T) {
	for name, rows := range map[string][]string{
		"wall":                  {"...#..", "S..#.G", "######"},
		"slit 1 tile high":      {"...#..", "S....G", "######"},
		"door without a key":    {"...D..", "S..D.G", "######"},
		"key behind the door":   {"...D..", "S..DKG", "######"},
		"lever behind the gate": {"...|..", "S..|LG", "######"},
	} {
		result := bots.Solve(t.Context(), start(drawn(t, rows...), 1), bots.Racer, bots.Options{})
		if result.Finished || !result.Impossible || result.Closest != (domain.Cell{Col: 2, Row: 1}) {
			t.Errorf("%s: finished %v, impossible %v, closest %v", name, result.Finished, result.Impossible, result.Closest)
		}
		if !result.Reached.Contains(domain.Cell{Col: 1}) || result.Reached.Contains(domain.Cell{Col: 4, Row: 1}) {
			t.Errorf("%s: the reached area is wrong", name)
		}
	}
}

func TestAGoalBehindAWiredGateIsNotCalledImpossible(t *testing.T) {
	course := parse(t, "wired", "map = '''\n.....|..\n..S..|.G\n########\n'''\npiece = [{kind = 'plate', at = [0, 1]}, {kind = 'gate', at = [5, 1]}]")
	if bots.Solve(t.Context(), start(course, 1), bots.Racer, bots.Options{}).Impossible {
		t.Error("a plate opens the way")
	}
}

func TestAGoalBehindHazardsIsNotCalledImpossible(t *testing.T) {
	t.Parallel()
	// The only way out of the cell is up a shaft full of spikes.
	course := drawn(t, "G", "V", "V", "V", "V", ".", "S", "#")
	result := bots.Solve(t.Context(), start(course, 1), bots.Racer, bots.Options{})
	if result.Finished || result.Impossible || result.Closest.Row != 6 {
		t.Errorf("finished %v, impossible %v, closest %v", result.Finished, result.Impossible, result.Closest)
	}
}

// Random rubble makes the narrow squeezes that a careless proof would miss.
// Whatever a runner who mashes buttons can finish must not be called impossible.
func TestNoLevelThatCanBeFinishedIsCalledImpossible(t *testing.T) {
	t.Run("plain", func(t *testing.T) { checkRubble(t, rubble) })
	t.Run("with slopes and wires", func(t *testing.T) { checkRubble(t, wiredRubble) })
}

func checkRubble(t *testing.T, rubble func(*domain.Generator) *domain.Level) {
	t.Helper()
	dice, finishable := domain.Generator(1), 0
	stopped, stop := context.WithCancel(t.Context())
	stop() // the proof comes before any search
	for range 600 {
		course, err := domain.NewCourse(rubble(&dice))
		if err != nil || !mashes(start(course, 1), &dice) {
			continue
		}
		if finishable++; bots.Solve(stopped, start(course, 1), bots.Racer, firstRoute).Impossible {
			t.Fatalf("called impossible: %s %+v", course.Level().Tiles, course.Level().Fixtures)
		}
	}
	if finishable < 50 {
		t.Errorf("only %d levels were finished, which tests little", finishable)
	}
}

func rubble(dice *domain.Generator) *domain.Level {
	const glyphs = "............#####=%XDD||::KL"
	s := newSketch("rubble", 7, 6, domain.Solid)
	for i := range 7 * 5 {
		s.Tiles[i] = domain.Tile(glyphs[dice.Below(int32(len(glyphs)))])
	}
	s.put(int(dice.Below(3)), int(dice.Below(5)), domain.Start)
	s.put(4+int(dice.Below(3)), int(dice.Below(5)), domain.Goal)
	return s.Level
}

// wiredRubble turns some of the rubble into slopes and anchors, and wires most of its gates and levers.
func wiredRubble(dice *domain.Generator) *domain.Level {
	const glyphs = `/\([])@`
	l := rubble(dice)
	for i, tile := range l.Tiles {
		f := domain.Fixture{At: domain.Cell{Col: i % l.Width, Row: i / l.Width}, Wire: domain.Wire(1 + dice.Below(2))}
		switch tile {
		case domain.Door, domain.Crumble:
			l.Tiles[i] = domain.Tile(glyphs[dice.Below(int32(len(glyphs)))])
		case domain.Key:
			f.Kind, f.Width, f.Time = domain.Plate, 1, domain.Tick(60*dice.Below(2))
		case domain.Lever:
			f.Kind = domain.WiredLever
		case domain.GateShut:
			f.Kind, f.Width, f.Height, f.Wire = domain.WiredGate, 1, 1, 1
		case domain.GateOpen:
			f.Kind, f.Width, f.Height, f.Wire = domain.WiredGate, 1, 1, 2
		}
		if f.Kind != "" {
			l.Fixtures = append(l.Fixtures, f)
		}
	}
	return l
}

func TestAWiredGateIsOpenedOnlyByItsOwnWire(t *testing.T) {
	const level = `map = """
....|...
SL..|.LG
########
"""
piece = [{kind = "gate", at = [4, 1], wire = "pink"}, {kind = "lever", at = [1, 1], wire = %q}, {kind = "lever", at = [6, 1], wire = "pink"}]`
	for wire, opens := range map[string]bool{"pink": true, "green": false} {
		result := bots.Solve(t.Context(), start(parse(t, "wired.toml", fmt.Sprintf(level, wire)), 1), bots.Racer, firstRoute)
		if result.Finished != opens || result.Impossible == opens {
			t.Errorf("with a %s lever: finished %v, impossible %v", wire, result.Finished, result.Impossible)
		}
	}
}

func mashes(w *domain.World, dice *domain.Generator) bool {
	presses := []domain.Command{{Kind: domain.Move}, {Kind: domain.Jump, Arg: domain.Press}, {Kind: domain.Jump, Arg: domain.Release},
		{Kind: domain.Attack}, {Kind: domain.UseAbility, Arg: domain.Dash}, {Kind: domain.Interact}}
	for w.Tick < 6000 && !w.Finished() {
		c := presses[dice.Below(int32(len(presses)))]
		c.Tick, c.X, c.Y = w.Tick, domain.Axis(dice.Below(3)-1)*domain.FullTilt, domain.Axis(dice.Below(3)-1)*domain.FullTilt
		w.Step([]domain.Command{c})
	}
	return w.Finished()
}

func TestAGoalThatOnlyAFlagOrAHeldGateLeadsToIsNotCalledImpossible(t *testing.T) {
	for name, rows := range map[string][]string{
		"the cloth":         {"#....", "#....", "#G#.S", "#####"},
		"a start in a gate": {"||||..", "S|||.G", "######"},
	} {
		if result := bots.Solve(t.Context(), start(drawn(t, rows...), 1), bots.Racer, firstRoute); result.Impossible || !result.Finished {
			t.Errorf("%s: impossible %v, finished %v", name, result.Impossible, result.Finished)
		}
	}
}
