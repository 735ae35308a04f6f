package play

import (
	"context"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// rig is play on a corridor that holding right finishes.
type rig struct {
	*stagetest.Rig
	track campaign.Track
	scene *Scene
}

func newRig(t *testing.T) *rig {
	r := &rig{Rig: stagetest.New(t)}
	r.track = librarytest.Track(t, r.Library.LevelsFolder(), "hall", librarytest.Corridor(".S.....C.....G."))
	return r
}

func (r *rig) open(scene *Scene) {
	r.scene = scene
	r.Push(scene)
}

func (r *rig) holdFor(key ebiten.Key, ticks int) {
	release := r.Hold(key)
	r.Tick(ticks - 1)
	release()
}

func (r *rig) finish() {
	r.T.Helper()
	defer r.Hold(ebiten.KeyArrowRight)()
	r.Until("the finish", func() bool { return r.scene.result != nil })
}

// wantSaved ends the game and checks what it leaves, newest first.
func (r *rig) wantSaved(want ...records.Category) {
	r.T.Helper()
	if err := r.Finish(); err != nil {
		r.T.Error(err)
	}
	runs, err := r.Library.Runs(r.T.Context())
	var got []records.Category
	for _, run := range runs {
		got = append(got, run.Category)
	}
	if err != nil || !slices.Equal(got, want) {
		r.T.Errorf("the saved runs are %v (%v), want %v", got, err, want)
	}
}

func TestFinishesAreKeptHoweverSoonThePlayerRestartsOrQuits(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.finish()
	r.Tap(ebiten.KeyBackspace)
	r.finish()
	r.wantSaved(records.Solo, records.Solo)
}

func TestARunWithRespawnsFromTheKeyAndThePauseMenuIsARecord(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.holdFor(ebiten.KeyArrowRight, 10)
	r.Tap(ebiten.KeyY)
	r.Tick(40)
	r.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	r.Tick(40)
	if deaths := r.scene.run.World().Runners[0].Deaths; deaths != 2 {
		t.Errorf("%d deaths, want 2", deaths)
	}
	r.finish()
	r.wantSaved(records.Solo)
}

func TestWindingBackToAFinishShowsItsResultAndSavesNothingMore(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.finish()
	result := r.scene.result
	r.holdFor(ebiten.KeyR, 10)
	if r.scene.result != nil {
		t.Fatal("rewinding did not leave the result")
	}
	r.holdFor(ebiten.KeyT, 20)
	if r.Tap(ebiten.KeyArrowRight); r.scene.result != result {
		t.Error("the result did not come back")
	}
	r.wantSaved(records.Solo)
}

func TestANewEndingAfterARewindIsPractice(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.finish()
	r.Until("the save", r.scene.result.showing)
	r.holdFor(ebiten.KeyR, 30)
	r.holdFor(ebiten.KeyArrowLeft, 10)
	r.holdFor(ebiten.KeyR, 3)
	if r.holdFor(ebiten.KeyT, 10); r.scene.result != nil {
		t.Fatal("the old result came back at the end of the new future")
	}
	r.finish()
	r.wantSaved(records.Practice, records.Solo)
}

func TestRewindingToTheStartIsARestart(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.holdFor(ebiten.KeyArrowRight, 10)
	r.holdFor(ebiten.KeyR, 30)
	r.finish()
	if got, want := r.scene.result.replay.Result, librarytest.Run(r.track, "", 0).Result; got != want {
		t.Errorf("the run is %+v, and a clean one %+v", got, want)
	}
	r.wantSaved(records.Solo)
	if standing, err := r.Library.Standing(t.Context(), r.track, false); err != nil || standing.Attempts != 2 {
		t.Errorf("%d attempts, %v", standing.Attempts, err)
	}
}

func TestTheResultDoesNotReplaceTheSavedState(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.holdFor(ebiten.KeyArrowRight, 10)
	r.Tap(ebiten.KeyF5)
	saved := r.scene.saved.Tick()
	r.finish()
	if r.Tap(ebiten.KeyF5, ebiten.KeyF9); r.scene.world().Tick != saved {
		t.Errorf("loading went to tick %d, want %d", r.scene.world().Tick, saved)
	}
}

func TestPausingKeepsTheRewoundPlaceOfATakeOver(t *testing.T) {
	r := newRig(t)
	r.open(NewTakeOver(r.Stage, nav.Links{}, librarytest.Run(r.track, "Ada", 0), 40, 0))
	r.holdFor(ebiten.KeyR, 10)
	if r.Tap(ebiten.KeyEscape, ebiten.KeyEnter); r.Top() != r.scene || r.scene.world().Tick != 30 {
		t.Errorf("play resumed at tick %d, want 30", r.scene.world().Tick)
	}
}

func TestAPlaytestHandsBackAFinishThatIsFollowedByARestart(t *testing.T) {
	r := newRig(t)
	var finished []bool
	scene, err := NewTest(r.Stage, r.track.Course.Level(), func(try *replays.Replay) { finished = append(finished, try.Result.Finished) })
	if err != nil {
		t.Fatal(err)
	}
	r.open(scene)
	r.finish()
	if r.Tap(ebiten.KeyBackspace, ebiten.KeyArrowRight, ebiten.KeyEscape); !slices.Equal(finished, []bool{true, false}) {
		t.Errorf("the tries handed back finished: %v, want the first only", finished)
	}
	r.wantSaved()
}

func TestGhostsChosenDuringARunArriveAtItsTick(t *testing.T) {
	r := newRig(t)
	librarytest.Save(t, r.Library, r.track, librarytest.Run(r.track, "Ada", 5))
	r.Settings.Ghosts = library.GhostChoice{}
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.holdFor(ebiten.KeyArrowRight, 30)
	r.Push(&menu.List{}) // so that the scene cannot bring them there itself
	r.Settings.Ghosts.Best = true
	r.scene.Resume(r.Stage)
	r.Until("the ghost", func() bool { return len(r.scene.rivals.playbacks) > 0 })
	if got, want := r.scene.rivals.playbacks[0].Tick(), r.scene.world().Tick; got != want {
		t.Errorf("the ghost arrived at tick %d, want %d", got, want)
	}
}

func TestMedalsAreFoundEvenIfTheGhostsChangeBeforeTheyLoad(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.Settings.Ghosts.Friends = true
	r.scene.Resume(r.Stage)
	r.Until("the medals", func() bool { return r.scene.rivals.standing.Medals.Gold > 0 })
}

func TestLosingTheFocusPausesOnceAndNeverHavingItDoesNot(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.Hardware.Unfocused = true
	r.holdFor(ebiten.KeyArrowRight, 5)
	r.Hardware.Unfocused = false
	r.Tick(5)
	before := r.scene.world().Tick
	r.Hardware.Unfocused = true
	if r.Tick(30); before == 0 || r.scene.world().Tick != before {
		t.Fatalf("the run went from tick %d to %d in the background", before, r.scene.world().Tick)
	}
	r.TapPad(ebiten.StandardGamepadButtonRightBottom)
	if r.Top() == r.scene {
		t.Fatal("a pad worked the menu without the focus")
	}
	r.Hardware.Unfocused = false
	r.TapPad(ebiten.StandardGamepadButtonRightBottom)
	if r.Tick(5); r.Top() != r.scene || r.scene.world().Tick == before {
		t.Error("the run did not resume")
	}
}

func TestGhostsKeepInStepThroughRewindingLoadingAndRestarting(t *testing.T) {
	r := newRig(t)
	librarytest.Save(t, r.Library, r.track, librarytest.Run(r.track, "Ada", 5))
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.Until("the ghost", func() bool { return len(r.scene.rivals.playbacks) > 0 })
	wantBothAt := func(want domain.Tick) {
		t.Helper()
		if player, ghost := r.scene.world().Tick, r.scene.rivals.playbacks[0].Tick(); player != want || ghost != want {
			t.Errorf("the player is at tick %d and the ghost at %d, want %d", player, ghost, want)
		}
	}
	r.holdFor(ebiten.KeyArrowRight, 10)
	r.Tap(ebiten.KeyF5)
	r.holdFor(ebiten.KeyArrowRight, 20)
	far := r.scene.world().Tick
	r.holdFor(ebiten.KeyR, 7)
	wantBothAt(far - 7)
	r.Tap(ebiten.KeyF9)
	wantBothAt(r.scene.saved.Tick())
	r.Tap(ebiten.KeyBackspace)
	wantBothAt(0)
}

func TestASplitIsAgainstTheFirstGhostThatPassesThatCheckpoint(t *testing.T) {
	passing := func(splits ...replays.Split) records.Run { return records.Run{Splits: splits} }
	r := rivals{ghosts: []library.Ghost{
		{Run: passing(replays.Split{Checkpoint: 2, Tick: 20})},
		{Run: passing(replays.Split{Checkpoint: 1, Tick: 30}, replays.Split{Checkpoint: 2, Tick: 40})},
	}}
	r.standing.Best = passing(replays.Split{Checkpoint: 3, Tick: 50}, replays.Split{Checkpoint: 1, Tick: 60})
	for checkpoint, want := range map[domain.PieceID]domain.Tick{1: 30, 2: 20, 3: 50, 4: 0} {
		if got := r.splitAt(checkpoint); got != want {
			t.Errorf("the time to beat at checkpoint %d is %d, want %d", checkpoint, got, want)
		}
	}
}

func TestPlayThatReachesSixHoursEndsAndIsKept(t *testing.T) {
	r := newRig(t)
	const nearly = domain.MaxTicks - 5
	r.open(NewTakeOver(r.Stage, nav.Links{}, replays.Record(librarytest.Setup(r.track, "Ada"), nil, nearly), nearly, 0))
	if r.holdFor(ebiten.KeyArrowRight, 10); r.scene.result == nil || r.scene.world().Tick != domain.MaxTicks {
		t.Fatalf("play is at tick %d, and has not ended at the limit", r.scene.world().Tick)
	}
	r.wantSaved(records.Practice)
}

func TestAPadOpensAToastsFolderFromThePauseMenu(t *testing.T) {
	r, shown := newRig(t), make(chan string, 1)
	r.FileManager = func(_ context.Context, folder string) error { shown <- folder; return nil }
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.ToastAbout("Saved", "reports")
	const up = ebiten.StandardGamepadButtonLeftTop
	r.TapPad(ebiten.StandardGamepadButtonCenterRight, up, up, up, ebiten.StandardGamepadButtonRightBottom)
	r.Until("the folder", func() bool { return len(shown) > 0 })
	if got := <-shown; got != "reports" {
		t.Errorf("opened %q", got)
	}
}

func TestAToastLeavesTheHintInSight(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.Toast("A message that is long enough to reach well past the middle of the screen.")
	r.Tick(30)
	r.Expect("toast-and-hint", "long enough", "Move to start the clock")
}

func TestAStateIsNotLoadedIntoATryWithOtherAssists(t *testing.T) {
	r := newRig(t)
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.holdFor(ebiten.KeyX, 2)
	r.holdFor(ebiten.KeyX, 2)
	r.holdFor(ebiten.KeyX, 12)
	r.Tap(ebiten.KeyF5)
	r.Settings.Assists.EndlessDashes = true
	r.holdFor(ebiten.KeyR, 60)
	r.holdFor(ebiten.KeyArrowRight, 5)
	r.Tap(ebiten.KeyF9)
	r.finish()
	if err := replays.Verify(r.scene.result.replay); err != nil {
		t.Error(err)
	}
}
