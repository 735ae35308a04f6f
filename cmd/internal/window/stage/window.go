package stage

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// cursorRestTicks is how long the mouse must lie still before a key hides it.
const cursorRestTicks = 60

// The most of a monitor that the window takes. The rest is for its title bar,
// and for a task bar or a dock.
const widthShare, heightShare = 0.9, 0.88

// window is what the engine has been told, so that it is told only of changes.
type window struct {
	scale             int
	fullscreen, vsync bool
	cursorHidden      bool
	cursorRest        int
	// wasFullscreen is what the engine last reported.
	wasFullscreen bool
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
	if monitor := ebiten.Monitor(); monitor != nil && !ebiten.IsWindowMaximized() {
		place := windowPlace(w.scale, monitor.DeviceScaleFactor(), image.Pt(monitor.Size()))
		ebiten.SetWindowSize(place.Dx(), place.Dy())
		ebiten.SetWindowPosition(place.Min.X, place.Min.Y)
	}
}

// noticeFullscreen makes the option follow the system, as when macOS's green
// button is pressed. Only a change counts, since the system may be slow to do
// what the option asks, or refuse.
func (s *Stage) noticeFullscreen(is bool) {
	changed := is != s.window.wasFullscreen
	if s.window.wasFullscreen = is; changed && is != s.window.fullscreen {
		s.window.fullscreen, s.Settings.Fullscreen = is, is
		s.ApplySettings()
	}
}

// windowPlace returns a place in the middle of the monitor, of the size nearest
// to the wanted scale that fits. Each game pixel is a whole number of real ones,
// unless that would leave only the smallest window. Places and sizes are in the
// system's units, each of which is density real pixels.
func windowPlace(scale int, density float64, monitor image.Point) image.Rectangle {
	const step = 40 // a 40th of the canvas is 16x9, so multiples keep its shape
	fits := min(widthShare*float64(monitor.X)/canvas.Width, heightShare*float64(monitor.Y)/canvas.Height) * density
	pixels := min(max(1, math.Round(float64(scale)*density)), math.Floor(fits*step)/step)
	if pixels > 2 {
		pixels = math.Floor(pixels)
	}
	// Rounding up, because the engine rounds down on its way back to real pixels.
	size := image.Pt(int(math.Ceil(canvas.Width*pixels/density-0.001)), int(math.Ceil(canvas.Height*pixels/density-0.001)))
	return image.Rectangle{Max: size}.Add(monitor.Sub(size).Div(2))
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
