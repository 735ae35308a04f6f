package broadcast

import (
	"context"
	"sync/atomic"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

// quietTicks pass before a load shows its bar, so that a quick one does not flash it.
const quietTicks = 10

// Loading is a race being made ready in the background.
type Loading struct {
	// Cancel gives up, after which done is not called.
	Cancel func()

	started int
	percent atomic.Int32
}

// Load gathers a field and plays it through in the background, and then calls done.
func Load(s *stage.Stage, gather func(context.Context) (race.Field, error), done func(*race.Race, error)) *Loading {
	l := &Loading{started: s.Ticks}
	l.Cancel = stage.Search(s, func(ctx context.Context) (*race.Race, error) {
		field, err := gather(ctx)
		if err != nil {
			return nil, err
		}
		return race.New(ctx, field, func(done float32) { l.percent.Store(int32(100 * done)) })
	}, done)
	return l
}

// Draw fills the screen with how far the load has got.
func (l *Loading) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	if s.Ticks-l.started >= quietTicks {
		DrawProgress(s.UI, "Checking the runs", float32(l.percent.Load())/100)
	}
}

// DrawProgress draws a dialog with a bar that is filled by a share from 0 to 1.
func DrawProgress(p *ui.Painter, title string, done float32) {
	body := ui.DialogBody(220, 10)
	p.Dialog(title, body)
	p.Progress(canvas.XYWH(body.Min.X, body.Min.Y+3, body.Dx(), 6), done)
}
