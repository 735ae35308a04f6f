package export

import (
	"context"
	"errors"

	"github.com/ghostline-game/ghostline/cmd/game/internal/broadcast"
	"github.com/ghostline-game/ghostline/cmd/game/internal/race"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/menu"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/input"
)

// ErrCancelled is the outcome of a Scene that was left before its file was written.
var ErrCancelled = errors.New("the export was cancelled, and nothing was written")

// Bar is the prompts to show during an export.
var Bar = menu.Bar{{Action: input.MenuBack, Text: "Cancel"}}

// Scene loads a field, exports it and leaves.
type Scene struct {
	// Request is fitted to the race once that is loaded.
	Request Request
	// Race is nil until it is loaded.
	Race *race.Race
	// Err is the outcome, once the stage has finished.
	Err error

	field   race.Field
	toEnd   bool
	loading *broadcast.Loading
	export  *Export
}

// NewScene returns the scene for a checked request. With toEnd, a clip stops
// where the race does, and does not linger.
func NewScene(field race.Field, request Request, toEnd bool) *Scene {
	return &Scene{Request: request, Err: ErrCancelled, field: field, toEnd: toEnd}
}

// Update starts the work or carries it on.
func (x *Scene) Update(s *stage.Stage) {
	switch {
	case Bar.Back(s):
		s.Pop()
	case x.export != nil:
		x.export.Update(s)
	case x.loading == nil:
		x.loading = broadcast.Load(s, func(context.Context) (race.Field, error) { return x.field, nil },
			func(r *race.Race, err error) { x.start(s, r, err) })
	}
}

func (x *Scene) start(s *stage.Stage, r *race.Race, err error) {
	finish := func(err error) {
		x.Err = err
		s.Quit()
	}
	if x.Race = r; err == nil {
		if x.toEnd {
			x.Request.To = min(x.Request.To, r.End)
		}
		x.Request, err = x.Request.Within(r.End)
	}
	if err != nil {
		finish(err)
		return
	}
	x.export = Start(s, r, broadcast.Choices{}, x.Request, finish)
}

// Draw shows the progress.
func (x *Scene) Draw(s *stage.Stage) {
	switch {
	case x.export != nil:
		x.export.Draw(s)
	case x.loading != nil:
		x.loading.Draw(s)
	}
	Bar.Draw(s)
}
