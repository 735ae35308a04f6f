package room

import (
	"strconv"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

func (r *Scene) ping() string {
	return "Ping " + strconv.Itoa(int(r.guest.RoundTrip().Milliseconds())) + " ms"
}

func (r *Scene) pingInk() canvas.Color {
	if r.guest.RoundTrip() > 200*time.Millisecond {
		return ui.Warn
	}
	return ui.Ink
}

// drawTrouble says when the room cannot be heard.
func (r *Scene) drawTrouble(s *stage.Stage) {
	// A room answers a ping every second, and in versus it speaks many times in each.
	g, usual := r.guest, 2500*time.Millisecond
	if g.Round.Mode == wire.Versus && g.Racing() {
		usual = 700 * time.Millisecond
	}
	text := "⚠ The connection is lost. Trying again…"
	switch {
	case !g.Arrived() || g.Err != nil:
		return
	case !g.Connected():
	case g.Silence(r.venue.Now()) > usual:
		text = "⚠ The room is not answering…"
	default:
		return
	}
	width := canvas.TextWidth(text) + 3*ui.Padding
	card := canvas.XYWH((canvas.Width-width)/2, 104, width, 24)
	s.UI.Card(card, false)
	s.UI.Label(card, text, ui.Warn, canvas.Center)
}
