package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestKeyboardAndPadGiveTheSameRunAndTheSecondRacesTheFirst(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home, "play", writeLevel(t, hurdle))
	g.WaitFor("Move to start the clock")
	g.Shot("play-ready")
	keys := keyboardHands(g)
	keys.perform(g.Tick, clearHurdle, 170)
	g.WaitFor("First finish!")
	g.WaitFor("Silver medal")
	g.Shot("result-first")

	keys.tapConfirm(g)
	g.WaitFor("Your best")
	pad := padHands(g.PlugPad())
	pad.perform(g.Tick, clearHurdle, 170)
	g.WaitFor("Level with your best")
	g.Stop()

	runs := savedRuns(t, home, "solo")
	if len(runs) != 2 {
		t.Fatalf("%d runs were saved, want 2", len(runs))
	}
	for _, run := range runs {
		if !slices.Equal(run.Commands, clearHurdle) {
			t.Errorf("the commands are %v, want %v", run.Commands, clearHurdle)
		}
	}
	// The first had no ghost beside it and the second had.
	if runs[0].Result != runs[1].Result {
		t.Errorf("a ghost changed the run: %+v and %+v", runs[0].Result, runs[1].Result)
	}
	verifyAll(t, home)
}

func TestTheNextTryShowsTheGhostUntilItIsHidden(t *testing.T) {
	g := windowtest.Start(t, t.TempDir(), "play", writeLevel(t, hurdle))
	keys := keyboardHands(g)
	keys.perform(g.Tick, clearHurdle, 170)
	g.WaitFor("First finish!")
	g.Tap(ebiten.KeyBackspace)
	g.WaitFor("Your best")
	g.Tap(ebiten.KeyArrowLeft)
	g.Tick(70)
	g.Shot("play-ghost")
	if !g.Sees("Best") {
		t.Fatal("the ghost's tag is not on screen")
	}
	g.Tap(ebiten.KeyG)
	if g.Sees("Best") {
		t.Error("the ghost is still on screen")
	}
}

func TestARunWithARestartAPauseAndADeathVerifies(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home, "play", writeLevel(t, hurdle))
	g.Hold(ebiten.KeyArrowRight)
	g.Tick(30)
	g.Tap(ebiten.KeyBackspace)
	g.Tick(20)
	g.Tap(ebiten.KeyEscape)
	g.WaitFor("Paused")
	g.Shot("pause")
	g.Tick(100)
	g.Tap(ebiten.KeySpace) // confirms Resume, with right still held
	g.Tick(70)
	g.Release(ebiten.KeyArrowRight)
	g.Tick(40)
	fromCheckpoint := slices.Clone(clearHurdle)
	for i := range fromCheckpoint[1:] {
		fromCheckpoint[i+1].Tick -= 37
	}
	keyboardHands(g).perform(g.Tick, fromCheckpoint, 140)
	g.WaitFor("First finish!")
	g.Stop()

	runs := savedRuns(t, home, "solo")
	if len(runs) != 1 {
		t.Fatalf("%d runs were saved, want only the finished one", len(runs))
	}
	summary, err := replays.Summarize(runs[0])
	if err != nil || len(summary.Runners[0].Deaths) != 1 {
		t.Fatalf("the run has deaths %v and error %v, want one death", summary.Runners[0].Deaths, err)
	}
	jumps := 0
	for _, c := range runs[0].Commands {
		if c.Arg == domain.Press {
			jumps++
		}
	}
	if jumps != 1 {
		t.Errorf("the run has %d jumps, want 1: the press that resumed must not jump", jumps)
	}
}

func TestRewindingAndGoingForwardGiveTheSameHashAndSetNoRecord(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home, "play", writeLevel(t, hurdle))
	hold := func(key ebiten.Key, ticks int) {
		g.Hold(key)
		g.Tick(ticks)
		g.Release(key)
		g.Tick(1)
	}
	g.Tap(ebiten.KeyArrowDown, ebiten.KeyF5) // a state saved at tick 0 would only be a restart
	hold(ebiten.KeyArrowRight, 60)
	hold(ebiten.KeyR, 5)
	before := bugReport(t, g, home)
	hold(ebiten.KeyR, 30)
	g.Shot("play-rewound")
	if back := bugReport(t, g, home); back.Result.Ticks != before.Result.Ticks-30 {
		t.Fatalf("30 ticks of rewinding went from tick %d to %d", before.Result.Ticks, back.Result.Ticks)
	}
	hold(ebiten.KeyT, 30)
	if after := bugReport(t, g, home); after.Result != before.Result || !after.Traced() {
		t.Errorf("back and forward gave %+v, want %+v, traced", after.Result, before.Result)
	}

	g.Tap(ebiten.KeyF9)
	keyboardHands(g).perform(g.Tick, clearHurdle, 170)
	g.WaitFor("Level finished!")
	g.Stop()
	if solo, practice := savedRuns(t, home, "solo"), savedRuns(t, home, "practice"); len(solo) != 0 || len(practice) != 1 || practice[0].Marks() != replays.Rewound {
		t.Errorf("there are %d records and %d practice runs, want one rewound practice run", len(solo), len(practice))
	}
	verifyAll(t, home)
}

func TestHalfSpeedStepsEveryOtherUpdateAndKeepsItsOwnProgress(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "settings.toml"), []byte("[assists]\nspeed = 50\ninvincible = true\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	g := windowtest.Start(t, home, "play", writeLevel(t, hurdle))
	g.Hold(ebiten.KeyArrowRight)
	g.Tick(200)
	if ticks := bugReport(t, g, home).Result.Ticks; ticks != 100 {
		t.Errorf("200 Updates at half speed made %d ticks, want 100", ticks)
	}
	g.WaitFor("First assisted finish!")
	g.Stop()
	if solo, assisted := savedRuns(t, home, "solo"), savedRuns(t, home, "assisted"); len(solo) != 0 || len(assisted) != 1 {
		t.Errorf("there are %d records and %d assisted runs, want 0 and 1", len(solo), len(assisted))
	}
	verifyAll(t, home)
}

func TestLosingThePadPausesAndPluggingItBackCarriesOn(t *testing.T) {
	g := windowtest.Start(t, t.TempDir(), "play", writeLevel(t, hurdle))
	pad := g.PlugPad()
	pad.Tilt(windowtest.StickX, 1)
	g.Tick(10)
	pad.Unplug()
	g.WaitFor("A pad was disconnected")
	pad.Replug()
	pad.Tap(windowtest.PadStart)
	g.WaitGone("Paused")
	pad.Tilt(windowtest.StickX, 1)
	g.WaitUntil("the rumble of a death on the spikes", func() bool { return len(pad.Rumbles()) > 0 })
}

func TestAPadAloneGoesFromAFreshStartToAMedal(t *testing.T) {
	data, err := assets.Ghost("first-light", "silver")
	if err != nil {
		t.Fatal(err)
	}
	route, err := replays.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	g := windowtest.Start(t, home)
	pad := padHands(g.PlugPad())
	g.WaitFor("Next up: First Light")
	g.Shot("title")
	pad.tapConfirm(g)
	g.WaitFor("Move to start the clock")
	pad.perform(g.Tick, route.Commands, route.Result.Ticks)
	g.WaitFor("Silver medal")
	g.Shot("result-medal")
	g.Stop()
	verifyAll(t, home)
}

func TestARunThatCannotBeSavedIsReported(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "runs"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	g := windowtest.Start(t, home, "play", writeLevel(t, hurdle))
	keyboardHands(g).perform(g.Tick, clearHurdle, 170)
	g.WaitFor("This run could not be saved.")
}

func TestAWindowCommandWithNoDisplayNamesTheOthersInOneLine(t *testing.T) {
	for _, args := range [][]string{{}, {"play", "first-light"}, {"demo"}, {"edit"}} {
		result := windowtest.Run(t, t.TempDir(), args...)
		if result.Status != 2 || result.Stdout != "" || strings.Count(result.Stderr, "\n") != 1 ||
			!strings.Contains(result.Stderr, "no display") || !strings.Contains(result.Stderr, "verify") {
			t.Errorf("game %v gave %+v", args, result)
		}
	}
}

func TestAShortcutThatThePauseMenuListsWorksThere(t *testing.T) {
	g := windowtest.Start(t, t.TempDir(), "play", writeLevel(t, hurdle))
	g.Hold(ebiten.KeyArrowRight)
	g.Tick(20)
	g.Release(ebiten.KeyArrowRight)
	g.Tap(ebiten.KeyEscape)
	g.WaitFor("Paused")
	g.Tap(ebiten.KeyBackspace)
	g.WaitFor("Move to start the clock")
}
