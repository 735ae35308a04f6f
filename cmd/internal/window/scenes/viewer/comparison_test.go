package viewer

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// comparing waits for the comparison that is on top to load.
func (r *rig) comparing() *rig {
	next := &rig{r.Rig, r.Top().(*Viewer)}
	r.Until("the comparison", func() bool { return next.comparison != nil })
	return next
}

func TestTwoRunsAreComparedAndStartLevelByKeyPadOrMouse(t *testing.T) {
	race := watch(t, fable(t)...)
	race.Tap(ebiten.KeyM, ebiten.KeyDown, ebiten.KeyEnter)
	race.expect("rivals", "Compare Hare with:", "Sloth")
	race.Tap(ebiten.KeyEnter)
	r := race.comparing()
	hare, tortoise := r.comparison.pair[0], r.comparison.pair[1]
	for i, turn := range []func(){
		func() { r.Tap(ebiten.KeyE) }, func() { r.TapPad(windowtest.L1) },
		func() { r.ClickAt(image.Pt(plot.Min.X+plot.Dx()/2+20, plot.Min.Y+5)) },
	} {
		if turn(); tortoise.Tick-hare.Tick != []domain.Tick{30, 0, 30}[i] || r.clock.paused {
			t.Errorf("after turn %d they are at ticks %d and %d", i, hare.Tick, tortoise.Tick)
		}
	}
	r.Tick(20)
	r.expect("level", "Together from checkpoint 1", "Gap along the course", "0.50")
	r.Tick(600)
	r.expect("compared", (hare.Time - tortoise.Time).Gap()[1:])
	if r.Tap(ebiten.KeyEscape); r.Top() != race.Viewer {
		t.Error("leaving the comparison did not return to the race")
	}
}

func TestAFingerComparesTwoRunsAndChoosesACheckpoint(t *testing.T) {
	race := watch(t, fable(t)[:2]...)
	race.Phone(640, 360)
	race.TouchText("More")
	race.TouchText("Compare two runs")
	r := race.comparing()
	r.Tick(20)
	r.Swipe(image.Pt(plot.Min.X+plot.Dx()/2, plot.Min.Y))
	r.Tick(2)
	r.expect("finger", "Together from checkpoint 1", "Checkpoint")
}

func TestRunnersOfOneWorldAreComparedButNotMoved(t *testing.T) {
	late := racetest.Move(30, 1)
	late.Actor = 1
	race := watch(t, racetest.Run(racetest.Lane(t), "Ann,Bo", 600, racetest.Move(0, 1), late))
	for _, race.Hardware.Pads[0].Axes[ebiten.StandardGamepadAxisRightStickVertical] = range []float64{-1, 0} {
		race.Tick(1)
	}
	race.TapPad(windowtest.DpadDown, windowtest.FaceBottom)
	r := race.comparing()
	r.Tap(ebiten.KeyE)
	r.Tick(20)
	if r.expect("one-world", "These two ran in one world"); r.comparison.level != 0 || r.comparison.pair[1].Name != "Bo" {
		t.Errorf("got %+v", r.comparison)
	}
}

func TestTheWholeLevelShowsEachRunnersLine(t *testing.T) {
	r := watch(t, fable(t)...)
	r.Tick(190)
	r.Tap(ebiten.KeyM, ebiten.KeyEnter)
	frame := r.expect("whole-level", "Hare", "Tortoise")
	count := 0
	for x := picture.Dx() / 4; x < picture.Dx(); x++ {
		for y := picture.Dy() / 3; y < 2*picture.Dy()/3; y++ {
			if c, want := frame.RGBAAt(x, y), r.cast.Color(r.cast.Race.Leader()); c.R == want.R && c.G == want.G && c.B == want.B {
				count++
			}
		}
	}
	if count < 150 {
		t.Errorf("the leader's line has %d pixels", count)
	}
}

func TestTheViewerSavesAVideoOrSaysWhatItNeeds(t *testing.T) {
	r := watch(t, racetest.Run(racetest.Lane(t), "Ann", 12, racetest.Move(0, 1)))
	t.Run("without ffmpeg", func(t *testing.T) {
		t.Setenv("PATH", "")
		r.Tap(ebiten.KeyM, ebiten.KeyUp, ebiten.KeyEnter)
	})
	r.Tick(20)
	r.expect("no-ffmpeg", "needs the program ffmpeg")
	need.Program(t, "ffmpeg")
	r.Tap(ebiten.KeyM, ebiten.KeyUp, ebiten.KeyEnter)
	if name := r.exported().Name(); !strings.HasSuffix(name, ".mp4") {
		t.Errorf("it saved %s", name)
	}
}
