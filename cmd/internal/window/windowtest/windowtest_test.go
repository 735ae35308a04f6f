package windowtest

import (
	"image"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

const sampler = "./testdata/sampler"

func TestMain(m *testing.M) { Main(m) }

func startSampler(t *testing.T) *Game {
	t.Helper()
	return StartProgram(t, sampler, t.TempDir())
}

func TestKeysAndTypedTextReachTheGame(t *testing.T) {
	g := startSampler(t)
	g.WaitFor("Hello, Zoë")
	g.Tap(ebiten.KeyEnter)
	g.Type("Ёжик Ω!")
	g.Tap(ebiten.KeyBackspace)
	g.Shot("entry-keyboard")
	if g.Sees("Hello") {
		t.Error("text behind a dialog's veil counts as seen")
	}
	g.Tap(ebiten.KeyEnter)
	g.WaitFor("Hello, Ёжик Ω")
}

func TestMouseClicksDragsAndScrolls(t *testing.T) {
	g := startSampler(t)
	y := g.WaitFor("Volume").Min.Y
	g.Drag(ebiten.MouseButtonLeft, image.Pt(200, y), image.Pt(600, y+50))
	g.WaitFor("100%")
	g.MoveMouse(image.Pt(100, 200))
	g.Wheel(-40)
	g.WaitFor("Row 99")
	g.Wheel(40)
	g.ClickText("Quit")
	g.Shot("confirm")
	g.ClickText("Leave now")
	if result := g.Wait(); result.Status != 0 || g.Running() {
		t.Errorf("quitting gave %+v", result)
	}
}

func TestPadsPressRumbleAndComeBack(t *testing.T) {
	g := startSampler(t)
	pad := g.PlugPad()
	pad.Tap(DpadDown, FaceBottom)
	if got := pad.Rumbles(); len(got) != 1 || got[0].StrongMagnitude == 0 {
		t.Errorf("rumbles = %+v, want one", got)
	}
	g.WaitGone("Enter")
	pad.Unplug()
	g.WaitFor("Enter")
	pad.Replug()
	pad.Tap(DpadUp, FaceBottom, FaceTop, FaceBottom, R1)
	g.Shot("entry-pad")
	pad.Tap(PadStart)
	g.WaitFor("Hello, A")
}

func TestRawPadMovesByItsAxes(t *testing.T) {
	g := startSampler(t)
	pad := g.PlugRawPad(12, 0, 0, -1)
	pad.Tilt(1, 1)
	g.Tick(1)
	pad.Tilt(1, 0)
	pad.Tap(0)
	g.WaitFor("Button 0")
	if len(pad.Rumbles()) != 1 {
		t.Error("the second row was not pressed")
	}
}

func TestFullscreenShortcutsDoNotPressTheSelectedRow(t *testing.T) {
	g := startSampler(t)
	g.Chord(ebiten.KeyAltLeft, ebiten.KeyEnter)
	if !g.Sees("On") || g.Sees("Your name") {
		t.Error("Alt+Enter did not just turn fullscreen on")
	}
	g.Tap(ebiten.KeyF11)
	g.WaitFor("Off")
}

func TestSIGTERMWaitsForSaves(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	if result := startSampler(t).Signal(syscall.SIGTERM); result.Status != 0 || result.Stdout != "saved on leaving\n" {
		t.Errorf("got %+v", result)
	}
}

func TestKillSavesNothing(t *testing.T) {
	if result := startSampler(t).Kill(); result.Status == 0 || result.Stdout != "" {
		t.Errorf("got %+v", result)
	}
}

func TestPanicIsRescuedAndStillReported(t *testing.T) {
	g := startSampler(t)
	g.Tap(ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	g.Hold(ebiten.KeyEnter)
	result := g.Wait()
	if result.Status == 0 || result.Stdout != "rescued\n" || !strings.Contains(result.Stderr, "the crash that was asked for") {
		t.Errorf("got %+v", result)
	}
}

func TestWithNoDisplayTheStageSaysSo(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can the environment take the display away")
	}
	p := newProcess(t.Context(), t, binary(t, sampler), t.TempDir(), nil)
	if err := p.cmd.Run(); err == nil || p.result().Stderr != "no display to open a window on\n" {
		t.Errorf("got %+v", p.result())
	}
}
