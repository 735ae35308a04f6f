package coach

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

func open(r *stagetest.Rig, run *replays.Replay) *Scene {
	sc := New(r.Stage, run)
	r.Push(sc)
	r.Until("the coach is done", func() bool { return sc.cancel == nil })
	return sc
}

// dawdle stands still for three seconds on its way down a corridor.
func dawdle(t *testing.T, r *stagetest.Rig) *replays.Replay {
	track := librarytest.Track(t, r.Library.LevelsFolder(), "hall", librarytest.Corridor(".S"+strings.Repeat(".", 110)+"G."))
	return librarytest.Play(librarytest.Setup(track, "Ann"), racetest.Move(0, 1), racetest.Move(100, 0), racetest.Move(280, 1))
}

func TestALessonPlaysBothWaysInALoop(t *testing.T) {
	r := stagetest.New(t)
	sc := open(r, dawdle(t, r))
	first := sc.showing
	r.Until("both have arrived", first.own.arrived)
	r.Expect("coach", "A stop", "Your run", "The coach", "sooner")
	r.Until("it begins again", func() bool { return !first.better.arrived() })
	if r.Tap(ebiten.KeyArrowRight); sc.chosen != 1 || sc.showing.lesson != &sc.lessons[1] {
		t.Errorf("Right shows lesson %d", sc.chosen)
	}
	if r.Click(cardArea(0, len(sc.lessons))); sc.chosen != 0 || r.Top() != stage.Scene(sc) {
		t.Errorf("a click shows lesson %d", sc.chosen)
	}
}

func TestPractiseTimesEachLapAgainstTheRunAndSavesNothing(t *testing.T) {
	r := stagetest.New(t)
	sc := open(r, dawdle(t, r))
	r.Tap(ebiten.KeyEnter)
	r.Tick(30)
	r.Expect("drill-start", "You stood still for")
	release := r.Hold(ebiten.KeyArrowRight)
	r.Tick(int(sc.lessons[0].To-sc.lessons[0].From) - 150) // without the stop, the lap ends 180 ticks sooner
	r.Expect("drill-lap", "faster than your run")
	release()
	r.Tick(90)
	r.Expect("drill-again", "Your best here")
	if err := r.Finish(); err != nil {
		t.Error(err)
	}
	if runs, err := r.Library.Runs(t.Context()); len(runs) > 0 || err != nil {
		t.Errorf("it saved %d runs, with the error %v", len(runs), err)
	}
}

func TestAFingerChoosesALessonPractisesItAndLeaves(t *testing.T) {
	for _, page := range [][2]int{{844, 390}, {667, 375}, {390, 664}} {
		r := stagetest.New(t)
		r.Phone(page[0], page[1])
		sc := open(r, dawdle(t, r))
		second := cardArea(1, len(sc.lessons))
		if r.Swipe(second.Min.Add(second.Size().Div(2))); sc.chosen != 1 {
			t.Errorf("a tap shows lesson %d", sc.chosen)
		}
		r.Surface().Shot(t, fmt.Sprint("coach-phone-", page[0]))
		r.TouchText("Practise this")
		r.Until("the drill", func() bool { return r.Top() != stage.Scene(sc) })
		r.Surface().Shot(t, fmt.Sprint("drill-phone-", page[0]))
		if note := r.WaitFor("sets no record"); note.Overlaps(r.Input.Covered()[1]) {
			t.Errorf("%v: the note at %v is under a thumb", page, note)
		}
		r.Swipe(r.TouchButton(input.Pause))
		r.TouchText("Leave")
		r.WaitFor("The coach")
	}
}

func TestARunThatCannotBeCoachedSaysWhyAndGoesBack(t *testing.T) {
	r := stagetest.New(t)
	under := open(r, dawdle(t, r))
	open(r, racetest.Run(racetest.Lane(t), "Ann,Bo", 100))
	r.Until("it has gone back", func() bool { return r.Top() == stage.Scene(under) })
	r.Tick(30)
	r.Expect("coach-refused", "one runner")
}

// With GHOSTLINE_SHOTS set, this also keeps a picture of each lesson.
func TestEveryLessonOnTheHumanBotsRunsFitsItsCard(t *testing.T) {
	r := stagetest.New(t)
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	step := 20
	if os.Getenv(screentest.ShotsVariable) != "" {
		step = len(levels) / 10
	}
	for i := 0; i < len(levels); i += step {
		setup := librarytest.Setup(levels[i], "Ann")
		plan, _ := bots.PlanHuman(t.Context(), setup.NewWorld(), bots.Skill(2+i%7), bots.Options{})
		run := plan.Run(t.Context(), 7)
		sc := open(r, replays.Record(setup, run.Commands, run.Ticks))
		for n, lesson := range sc.lessons {
			sc.show(r.Stage, n)
			r.Until("the moment", func() bool { return sc.showing.own.Tick() >= min(max(lesson.At+10, lesson.From+45), lesson.To) })
			words := strings.Fields(lesson.Words)
			r.Expect(fmt.Sprintf("lesson-%s-%d", levels[i].BuiltIn, n), titles[lesson.Cause], words[len(words)-1])
		}
	}
}
