package proof_test

import (
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render/sound"
)

// Maps, with rows set apart by spaces.
const (
	flat   = "......... ......... ......... S.......G #########"
	hurdle = "......... ......... ......... S...#...G #########"
	walled = "....#.... ....#.... ....#.... S...#...G #########"
)

type rig struct {
	proof.Prover
	t     *testing.T
	stage *stage.Stage
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, stage: stage.New(settings.Default(), nil, &sound.Player{})}
	t.Cleanup(func() {
		if err := r.stage.Finish(); err != nil {
			t.Error(err)
		}
	})
	return r
}

func (r *rig) level(rows string) *domain.Level {
	level, err := levelfile.ParseDraft("test", []byte("map = '''\n"+strings.ReplaceAll(rows, " ", "\n")+"'''"))
	if err != nil {
		r.t.Fatal(err)
	}
	return level
}

func (r *rig) examine(rows string) *proof.Answer {
	r.Examine(r.stage, r.level(rows))
	return r.Answer()
}

// witness runs right, and then does whatever else is given.
func (r *rig) witness(rows string, then ...domain.Command) {
	course, err := domain.NewCourse(r.level(rows))
	if err != nil {
		r.t.Fatal(err)
	}
	r.Witness(course, append([]domain.Command{{Kind: domain.Move, X: domain.FullTilt}}, then...), 8000)
}

func (r *rig) until(done func(*proof.Answer) bool) *proof.Answer {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(r.Answer()); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("stuck at %+v", r.Answer())
		}
		r.Update(r.stage)
		r.stage.Step()
	}
	return r.Answer()
}

func settled(a *proof.Answer) bool { return !a.Busy() }

func TestAnEasyLevelIsFinishableByTheRookieWithMedals(t *testing.T) {
	r := newRig(t)
	r.examine(hurdle)
	if a := r.until(func(a *proof.Answer) bool { return a.Medals.Ace != 0 }); !a.Estimate {
		t.Error("the first medals pass for the bots' own times")
	}
	a := r.until(settled)
	if a.Verdict != proof.Finishable || a.Estimate || a.Finish.By != "rookie" || a.Medals.Ace == 0 || a.Medals.Ace >= a.Medals.Bronze {
		t.Errorf("got %+v by %+v", a, a.Finish)
	}
}

func TestYourRunIsRetriedAtOnceAndMarkedWhereItFails(t *testing.T) {
	r := newRig(t)
	r.examine(flat)
	r.witness(flat)
	if a := r.examine("#" + flat[1:]); a.Verdict != proof.Finishable || a.Finish.By != proof.You {
		t.Fatalf("after a harmless edit: %+v", a)
	}
	a := r.examine(hurdle)
	if a.Verdict != proof.Searching || a.Finish != nil || a.Broken[len(a.Broken)-1].Cell().Col != 3 {
		t.Fatalf("after a hurdle: %+v", a)
	}
	if a = r.until(func(a *proof.Answer) bool { return a.Finish != nil }); a.Finish.By == proof.You {
		t.Error("the bot's route is credited to you")
	}
}

func TestARunOnAnotherVersionProvesNothing(t *testing.T) {
	r := newRig(t)
	r.examine(hurdle)
	if r.witness(strings.Replace(hurdle, "S...#.", "....#S", 1)); r.Answer().Finish != nil {
		t.Error("a run from the cursor counted")
	}
}

func TestNoRouteShowsWhatWasReached(t *testing.T) {
	r := newRig(t)
	r.examine(walled)
	a := r.until(settled)
	if a.Verdict != proof.NoRoute || !a.Reached(domain.Cell{Col: 3, Row: 3}) || a.Reached(domain.Cell{Col: 5, Row: 3}) {
		t.Errorf("got %+v", a)
	}
}

// The goal is just beneath the start, and the only way to it is a long way round.
func TestTheReachedAreaComesUpToAFarWall(t *testing.T) {
	const length, height = 600, 6
	halls := func(wall string) string {
		air, floor := strings.Repeat(".", length), strings.Repeat("#", length)
		return strings.Repeat(". ", height) + "S " + floor + " " + strings.Repeat("G."+wall+air+" ", height) + floor + "###"
	}
	const turn = length * 6
	for _, finishedBefore := range []bool{true, false} {
		r := newRig(t)
		if finishedBefore {
			r.examine(halls("."))
			r.witness(halls("."), domain.Command{Tick: turn, Kind: domain.Move, X: -domain.FullTilt})
		}
		r.examine(halls("#"))
		foot := domain.Cell{Col: 3, Row: 2*height + 1}
		if a := r.until(func(a *proof.Answer) bool { return settled(a) || a.Reached(foot) }); !a.Reached(foot) {
			t.Errorf("finished before: %t; the verdict is %d, and the wall's foot was not reached", finishedBefore, a.Verdict)
		}
	}
}

func TestAnAnswerForAnOlderVersionIsNeverShown(t *testing.T) {
	for _, padding := range []string{"", strings.Repeat(".", 1000) + strings.Repeat(" .", 40)} {
		r := newRig(t)
		r.examine(flat + padding)
		for range 30 { // The search starts, but its result is not collected.
			r.Update(r.stage)
		}
		r.examine(walled + padding)
		r.until(func(a *proof.Answer) bool {
			if a.Finish != nil {
				t.Fatalf("a walled level is finishable by %s", a.Finish.By)
			}
			return a.Verdict == proof.NoRoute
		})
	}
}

func TestUndoAndCosmeticEditsNeedNoNewSearch(t *testing.T) {
	r := newRig(t)
	r.examine(walled)
	r.until(settled)
	r.examine(flat)
	renamed := r.level(walled)
	renamed.Name = "Another"
	if r.Examine(r.stage, renamed); r.Answer().Verdict != proof.NoRoute {
		t.Errorf("got %+v", r.Answer())
	}
}

func TestArcsShowTheReachThatMakersRelyOn(t *testing.T) {
	reach := map[string]domain.Vec{}
	for _, arc := range proof.Arcs() {
		var most domain.Vec
		for _, feet := range arc.Feet {
			if most.Y = max(most.Y, -feet.Y); feet.Y <= 0 {
				most.X = feet.X
			}
		}
		reach[arc.Name] = most
	}
	jump := reach["jump"]
	if jump.Y.Tiles() != 3 || jump.X.Tiles() < 5 || reach["jump, dash"].X.Tiles() < 9 || reach["dash jump"].X <= jump.X || reach["jump, dash up"].Y <= jump.Y {
		t.Errorf("got %v", reach)
	}
}
