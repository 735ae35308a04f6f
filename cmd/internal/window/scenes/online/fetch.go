package online

import (
	"context"
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// retryTicks is how long a screen waits before it asks a silent server again.
const retryTicks = 5 * domain.TicksPerSecond

// Fetch is a screen's question to the server. The zero value is due to be asked.
type Fetch struct {
	// Problem is why the last try failed.
	Problem error

	server  string // at the last call of Moved
	asked   bool
	changes int
	retryAt int
	cancel  func() // set while the question is out
}

// Due reports whether it is time to ask: at first, after Stop, once the player's account or
// records have changed, and a while after a failure that may pass.
func (f *Fetch) Due(s *stage.Stage) bool {
	return s.Server() != "" && s.Online.Loaded && !f.Busy() &&
		(!f.asked || f.changes != s.Online.Changes || f.Problem != nil && !protocol.Final(f.Problem) && s.Ticks >= f.retryAt)
}

// Busy reports whether the question is out.
func (f *Fetch) Busy() bool { return f.cancel != nil }

// Stop drops the question, and makes it due again.
func (f *Fetch) Stop() {
	if f.Busy() {
		f.cancel()
	}
	*f = Fetch{server: f.server}
}

// Moved reports whether the player has changed server since the last call, which a link can do above any
// screen. It then drops the question, and the caller must drop the answers: their numbers mean others there.
func (f *Fetch) Moved(s *stage.Stage) bool {
	moved := f.server != "" && f.server != s.Server()
	if f.server = s.Server(); moved {
		f.Stop()
	}
	return moved
}

// Ask does a Fetch's work in the background, and shows any answer.
func Ask[T any](s *stage.Stage, f *Fetch, work func(context.Context) (T, error), show func(T)) {
	f.asked, f.changes = true, s.Online.Changes
	f.cancel = stage.Search(s, work, func(answer T, err error) {
		if f.cancel, f.Problem, f.retryAt = nil, err, s.Ticks+retryTicks; err == nil {
			show(answer)
		}
	})
}

// DrawWaiting fills the place of an answer that has not come, with the reason if there is one.
func DrawWaiting(s *stage.Stage, area image.Rectangle, problem error) {
	if problem != nil {
		s.UI.Notice(area, Explain(problem), ui.Warn)
		return
	}
	const dots, gap = 5, 10
	row := ui.Centered(area, dots*gap, 4)
	for i := range dots {
		s.Canvas.Rect(row.Min.X+i*gap+3, row.Min.Y, 4, 4, canvas.Mix(ui.Accent, ui.Raised, float32((s.Ticks/6+dots-i)%dots)/(dots-1)))
	}
}
