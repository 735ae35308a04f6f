package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// cursorRestTicks is how long the mouse must lie still before a key hides it.
const cursorRestTicks = 60

// window is what the engine has been told, so that it is told only of changes.
type window struct {
	scale             int
	fullscreen, vsync bool
	cursorHidden      bool
	cursorRest        int
}

func (w *window) open(chosen *settings.Settings) {
	ebiten.SetWindowTitle("Ghostline")
	ebiten.SetWindowIcon(ui.WindowIcons())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(canvas.Width/2, canvas.Height/2, -1, -1)
	ebiten.SetWindowClosingHandled(true)
	// The first Update fits this to the monitor. Asking for the monitor now would
	// make a run that needs no display of its own, as a vmhost guest, fail.
	ebiten.SetWindowSize(canvas.Width*chosen.WindowScale, canvas.Height*chosen.WindowScale)
	w.fullscreen, w.vsync = chosen.Fullscreen, chosen.VSync
	ebiten.SetFullscreen(w.fullscreen)
	ebiten.SetVsyncEnabled(w.vsync)
}

func (w *window) follow(chosen *settings.Settings) {
	if w.fullscreen != chosen.Fullscreen {
		w.fullscreen = chosen.Fullscreen
		ebiten.SetFullscreen(w.fullscreen)
	}
	if w.vsync != chosen.VSync {
		w.vsync = chosen.VSync
		ebiten.SetVsyncEnabled(w.vsync)
	}
	if w.scale == chosen.WindowScale {
		return
	}
	w.scale = chosen.WindowScale
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		ebiten.SetWindowSize(windowSize(w.scale, monitor.DeviceScaleFactor(), width, height))
	}
}

// windowSize returns the size nearest to the wanted scale that fits the monitor
// and makes each game pixel a whole number of real ones. Sizes are in the
// system's units, each of which is density real pixels.
func windowSize(scale int, density float64, monitorWidth, monitorHeight int) (width, height int) {
	fits := min(float64(monitorWidth)/canvas.Width, float64(monitorHeight)/canvas.Height)
	pixels := max(1, min(math.Round(float64(scale)*density), math.Floor(fits*density+0.01)))
	return int(math.Round(canvas.Width * pixels / density)), int(math.Round(canvas.Height * pixels / density))
}

// hideIdleCursor keeps the pointer out of the way of someone using keys or a pad.
func (w *window) hideIdleCursor(in *input.Devices) {
	mouse := in.Mouse()
	w.cursorRest++
	if mouse.Moved || mouse.Wheel != 0 || mouse.Left.Held || mouse.Right.Held || mouse.Middle.Held {
		w.cursorRest = 0
	}
	hidden := w.cursorRest > cursorRestTicks && (w.cursorHidden || in.AnyPressed())
	if hidden == w.cursorHidden {
		return
	}
	w.cursorHidden = hidden
	if hidden {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}
