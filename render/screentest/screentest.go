// Package screentest lets tests draw with the real engine and read the result,
// including the text in it. Only tests import it.
package screentest

import (
	"fmt"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// unavailable says why tests cannot draw, and is empty while they can.
var unavailable = "the package's TestMain does not call Main"

// Main runs a package's tests inside a frame of a hidden window, and returns the
// exit status. With no display it runs them all the same, and only those that
// call NeedDisplay are affected.
func Main(m *testing.M) int {
	if ebiten.Monitor() == nil {
		unavailable = "there is no display (try xvfb-run -a go test)"
		return m.Run()
	}
	ebiten.SetWindowVisible(false)
	h := host{tests: m}
	if err := ebiten.RunGame(&h); err != nil {
		if h.ran {
			fmt.Fprintln(os.Stderr, "the engine failed:", err)
			return 1
		}
		unavailable = "the display cannot be drawn on: " + err.Error()
		return m.Run()
	}
	return h.status
}

type host struct {
	tests  *testing.M
	ran    bool
	status int
}

func (h *host) Update() error {
	unavailable, h.ran = "", true
	h.status = h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(_, _ int) (width, height int) { return canvas.Width, canvas.Height }

// NeedDisplay skips the test if nothing can be drawn, or fails it if CI is set.
func NeedDisplay(t testing.TB) {
	t.Helper()
	if unavailable != "" {
		need.Lacks(t, unavailable)
	}
}

// Render returns what draw puts on an empty screen. It calls NeedDisplay.
func Render(t testing.TB, draw func(screen *ebiten.Image)) Frame {
	t.Helper()
	NeedDisplay(t)
	screen := ebiten.NewImage(canvas.Width, canvas.Height)
	defer screen.Deallocate()
	draw(screen)
	return Read(screen)
}

// Paint is Render for one batch of a canvas.
func Paint(t testing.TB, c *canvas.Canvas, draw func()) Frame {
	t.Helper()
	return Render(t, func(screen *ebiten.Image) {
		c.Begin(screen)
		draw()
		c.End()
	})
}
