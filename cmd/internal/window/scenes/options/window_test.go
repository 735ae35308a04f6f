package options_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// hurdle is finished by holding right and jumping once.
const hurdle = `map = '''
............
............
............
............
.S..#......G
############
'''
[[sign]]
at = [1, 4]
text = "Leap with {jump}"
`

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func playHurdle(t *testing.T, home string) *windowtest.Game {
	t.Helper()
	level := filepath.Join(t.TempDir(), "hurdle.toml")
	writeFile(t, level, hurdle)
	g := windowtest.Start(t, home, "play", level)
	g.WaitFor("Leap")
	return g
}

// expectOneJump waits for the finish, and returns for how many ticks the saved run's only jump was held.
func expectOneJump(t *testing.T, g *windowtest.Game, home string) domain.Tick {
	t.Helper()
	g.WaitFor("Race again")
	g.Stop()
	files, err := replays.Find(filepath.Join(home, "runs"))
	if err != nil || len(files) != 1 {
		t.Fatalf("saved %v: %v", files, err)
	}
	replay, err := replays.Load(files[0])
	if err == nil {
		err = replays.Verify(replay)
	}
	if err != nil {
		t.Fatal(err)
	}
	jumps := slices.DeleteFunc(replay.Commands, func(c domain.Command) bool { return c.Kind != domain.Jump })
	if len(jumps) != 2 || jumps[0].Arg != domain.Press || jumps[1].Arg != domain.Release {
		t.Fatalf("the run's jump commands are %v", jumps)
	}
	return jumps[1].Tick - jumps[0].Tick
}

func TestAReboundJumpKeyWorksAfterTheGameIsRestarted(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home)
	g.ClickText("Options")
	g.WaitFor("Fullscreen")
	g.Tap(nextTab, enter, down, down, down, down, enter, ebiten.KeyF2)
	g.Stop()

	g = playHurdle(t, home)
	g.WaitFor("F2")
	g.Hold(right)
	g.Tap(ebiten.KeySpace)
	g.Tick(40)
	g.Hold(ebiten.KeyF2)
	g.Tick(12)
	g.Release(ebiten.KeyF2)
	if held := expectOneJump(t, g, home); held != 12 {
		t.Errorf("the jump was held for %d ticks, want 12", held)
	}
}

func TestARawPadAloneBindsItsTriggerAndJumpsWithItAfterARestart(t *testing.T) {
	const confirm, tab, stickX, stickY, trigger = 0, 5, 0, 1, 2
	home := t.TempDir()
	g := windowtest.Start(t, home)
	pad := g.PlugRawPad(12, 0, 0, -1)
	push := func(axis windowtest.Axis, to, rest float64, ticks int) {
		pad.Tilt(axis, to)
		g.Tick(ticks)
		pad.Tilt(axis, rest)
		g.Tick(1)
	}
	chooseRow := func(row int) {
		for range max(row, -row) {
			push(stickY, float64(row/max(row, -row)), 0, 1)
		}
		pad.Tap(confirm)
	}
	chooseRow(-2)
	g.WaitFor("Fullscreen")
	pad.Tap(tab)
	chooseRow(1)
	chooseRow(4)
	g.WaitFor("Press a button")
	push(trigger, 1, -1, 1)
	g.Shot("rebind-raw-pad")
	g.Stop()

	g = playHurdle(t, home)
	pad = g.PlugRawPad(12, 0, 0, -1)
	pad.Tilt(stickX, 1)
	pad.Tap(confirm)
	g.Tick(40)
	push(trigger, 1, -1, 12)
	if held := expectOneJump(t, g, home); held != 12 {
		t.Errorf("the jump was held for %d ticks, want 12", held)
	}
}

func TestAKeyTappedBetweenTwoUpdatesJumps(t *testing.T) {
	home := t.TempDir()
	g := playHurdle(t, home)
	g.Hold(ebiten.KeySpace)
	g.Release(ebiten.KeySpace)
	g.Tick(30)
	g.Hold(right, up, ebiten.KeyX)
	g.Tick(1)
	g.Release(up, ebiten.KeyX)
	if held := expectOneJump(t, g, home); held != 1 {
		t.Errorf("the jump was held for %d ticks, want 1", held)
	}
}

func TestALostPadPausesAndItsConfirmingPressDoesNotJump(t *testing.T) {
	home := t.TempDir()
	g := playHurdle(t, home)
	pad := g.PlugPad()
	pad.Hold(windowtest.DpadRight)
	g.Tick(40)
	pad.Unplug()
	g.WaitFor("Paused")
	pad.Replug()
	pad.Tap(windowtest.FaceBottom)
	g.Tick(30)
	pad.Hold(windowtest.FaceBottom)
	g.Tick(12)
	pad.Release(windowtest.FaceBottom)
	expectOneJump(t, g, home)
}

func TestADashRumblesUnlessRumbleIsOff(t *testing.T) {
	for text, want := range map[string]int{"": 1, "controls.rumble = false": 0} {
		home := t.TempDir()
		writeFile(t, settings.Path(storage.OnDisk(home)), text)
		g := playHurdle(t, home)
		pad := g.PlugPad()
		pad.Tap(windowtest.FaceRight)
		g.Tick(5)
		if got := len(pad.Rumbles()); got != want {
			t.Errorf("with the settings %q the pad rumbled %d times, want %d", text, got, want)
		}
	}
}

func TestAMistypedSettingsFileIsShownAndLeftAlone(t *testing.T) {
	const mistyped = "[sound]\nmusik = 3\n"
	home := t.TempDir()
	writeFile(t, settings.Path(storage.OnDisk(home)), mistyped)
	g := windowtest.Start(t, home)
	g.WaitFor("musik")
	g.Shot("settings-mistake")
	g.ClickText("Options")
	g.ClickText("Vsync")
	g.WaitFor("not saved")
	g.Stop()
	if text, err := os.ReadFile(settings.Path(storage.OnDisk(home))); err != nil || string(text) != mistyped {
		t.Errorf("the file is now %q: %v", text, err)
	}
}
