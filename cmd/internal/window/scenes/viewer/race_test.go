package viewer

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// fable is a race in which the hare leads, naps, and loses.
func fable(t *testing.T) []*replays.Replay {
	lane := racetest.Lane(t)
	return []*replays.Replay{
		racetest.Run(lane, "Hare", 900, racetest.Move(0, 1), racetest.Move(150, 0), racetest.Move(300, 1)),
		racetest.Sprint(lane, "Tortoise", 30),
		racetest.Run(lane, "Sloth", 200, racetest.Move(90, 1)),
	}
}

func (r *rig) expectFollowing(name string) {
	r.T.Helper()
	if got := r.cast.Race.Followed.Name; got != name {
		r.T.Errorf("at tick %d the camera follows %s, want %s", r.clock.tick, got, name)
	}
}

func TestTheCameraFollowsTheLeaderOrWhoeverIsChosen(t *testing.T) {
	r := watch(t, fable(t)...)
	r.Tick(140)
	r.expectFollowing("Hare")
	r.Tick(120)
	r.expectFollowing("Tortoise")
	r.TapPad(windowtest.FaceBottom, windowtest.R1, windowtest.R1)
	r.expectFollowing("Hare")
	r.expect("race-pad", "Following Hare", "stopped")
	r.ClickAt(image.Pt(60, 45))
	r.expectFollowing("Sloth")
	r.Tap(ebiten.KeyE)
	r.expectFollowing("Tortoise")
	r.expect("race", "Following the race")
}

func TestARaceEndsInATableFromWhichAnyRunnerIsWatchedAgain(t *testing.T) {
	runs := append(fable(t), racetest.Sprint(racetest.Gauntlet(t), "Stray", 0), racetest.Tampered(racetest.Sprint(racetest.Lane(t), "Forger", 0), 99))
	r := watch(t, runs...)
	r.Tick(20)
	r.expect("left-out", "Stray: a run of another level")
	r.Tick(900)
	r.expect("table", "Results: Lane", runs[1].Result.Time().String(), "stopped", "diverged", "Stray: a run of another level")
	r.Tap(ebiten.KeyDown, ebiten.KeyEnter)
	r.Tick(30)
	if r.expectFollowing("Hare"); r.Top() != r.Viewer || r.world().Tick != 31 {
		t.Errorf("the race is at tick %d", r.world().Tick)
	}
	r.Tap(ebiten.KeyEnd)
	r.Tick(tableDelay)
	r.Tap(ebiten.KeyEscape)
	if r.Tick(200); r.Top() != r.Viewer {
		t.Error("the table came back after it was closed")
	}
}

func TestAFollowedRunnerFarDownIsStillListed(t *testing.T) {
	r := watch(t, racetest.Crowd(racetest.Gauntlet(t), 200, 400)...)
	r.config.TakeOver = func(*replays.Replay, domain.Tick, domain.Actor) {}
	r.Until("the field to spread", func() bool { return r.cast.Race.Tick() > 300 })
	r.TapPad(windowtest.FaceBottom)
	r.cast.Pinned = r.cast.Race.Standings[120]
	r.Tick(30)
	r.expect("crowd", fmt.Sprint(r.cast.Pinned.Place), r.cast.Race.Leader().Name)
}

// exported waits for the export to end, and opens the only file in its folder.
func (r *rig) exported() *os.File {
	r.T.Helper()
	r.Until("the export", func() bool { return r.export == nil })
	files, _ := filepath.Glob(filepath.Join(r.Home.Path("exports"), "*"))
	if len(files) != 1 {
		r.T.Fatalf("the export left %q", files)
	}
	file, err := os.Open(files[0])
	if err != nil {
		r.T.Fatal(err)
	}
	r.T.Cleanup(func() { file.Close() })
	return file
}

func TestTheFrameKeySavesTheShownMomentWithoutTheControls(t *testing.T) {
	screentest.NeedDisplay(t)
	r := watch(t, fable(t)...)
	r.Tick(120)
	r.Tap(ebiten.KeyP)
	decoded, err := png.Decode(r.exported())
	if err != nil {
		t.Fatal(err)
	}
	if frame := (screentest.Frame{RGBA: decoded.(*image.RGBA)}); !frame.Sees("Lane") || frame.Sees("Reverse") {
		t.Error("the frame lacks the standings, or has the controls")
	}
	r.Tick(10)
	if r.expect("saved", "Saved"); r.world().Tick != 121 {
		t.Errorf("the viewer moved to tick %d", r.world().Tick)
	}
}

func TestTheClipKeySavesAClipAtTrueSpeedAndReturns(t *testing.T) {
	screentest.NeedDisplay(t)
	r := watch(t, racetest.Run(racetest.Lane(t), "Ann", 56, racetest.Move(0, 1)))
	r.Tick(20)
	r.Tap(ebiten.KeyG)
	r.expect("exporting", "Exporting", "Cancel")
	clip, err := gif.DecodeAll(r.exported())
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, delay := range clip.Delay {
		total += delay
	}
	if r.Tick(1); len(clip.Image) != 20 || total != 100 || r.world().Tick != 21 {
		t.Errorf("%d frames last %d/100 s, and the viewer is at tick %d", len(clip.Image), total, r.world().Tick)
	}
}

func TestACancelledExportLeavesNothing(t *testing.T) {
	screentest.NeedDisplay(t)
	r := watch(t, fable(t)...)
	r.Tap(ebiten.KeyG)
	r.Tick(5)
	if r.Tap(ebiten.KeyEscape); r.Top() != r.Viewer || r.export != nil {
		t.Error("Escape did not return to the viewer")
	}
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir(r.Home.Path("exports")); len(files) > 0 {
		t.Errorf("%s was left", files[0].Name())
	}
}

func TestAViewerThatFailsToLoadClosesItselfAndNotWhatCoversIt(t *testing.T) {
	viewer := &Viewer{gather: func(context.Context) (race.Field, error) { return race.Field{}, os.ErrNotExist }}
	r := mount(t, viewer)
	viewer.Update(r.Stage)
	r.Push(stagetest.Blank{})
	if r.Until("the failure", func() bool { return r.failed }); r.Top() != (stagetest.Blank{}) {
		t.Fatalf("%T is on top", r.Top())
	}
	r.Pop()
	r.Until("the viewer to leave", func() bool { return r.Top() == nil })
}
