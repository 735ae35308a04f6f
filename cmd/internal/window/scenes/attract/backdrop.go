package attract

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// menuRoom is how many pixels right of its usual place the runner is held.
const menuRoom = 150

// Backdrop is a bot running the levels in silence, to go behind a menu. It
// starts no work until it has been drawn once, so the menu is never kept waiting.
type Backdrop struct {
	tour  tour
	drawn bool
}

// NewBackdrop returns a backdrop that has done nothing yet.
func NewBackdrop() *Backdrop { return &Backdrop{tour: tour{lineup: aceRun}} }

// Update plays a tick.
func (b *Backdrop) Update(s *stage.Stage) {
	if b.drawn && b.tour.update(s) {
		b.tour.cast.StandAside(menuRoom)
		b.tour.cast.Cut()
	}
}

// Draw fills the screen.
func (b *Backdrop) Draw(s *stage.Stage) {
	if b.drawn = true; b.tour.cast == nil {
		s.UI.Backdrop(s.Ticks)
		return
	}
	b.tour.cast.DrawWorld()
	s.UI.Fade(b.tour.shown())
}

// Stop ends any planning. A later Update takes it up again.
func (b *Backdrop) Stop() { b.tour.stop() }
