package export

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays/race"
)

// ErrCancelled is the outcome of a Scene that was left before its file was written.
var ErrCancelled = errors.New("the export was cancelled, and nothing was written")

// Bar is the prompts to show during an export.
var Bar = menu.Bar{{Action: input.MenuBack, Text: "Cancel"}}

// Scene loads a field, exports it and leaves.
type Scene struct {
	// Request is fitted to the race once that is loaded.
	Request Request
	// ToEnd stops a clip where the race does, so that it does not linger.
	ToEnd bool
	// Follow names the entrant to keep the camera on, in any letter case. If it
	// is empty, that is left to the director.
	Follow string
	// WholeLevel shows the map with everyone's line.
	WholeLevel bool
	// Race is nil until it is loaded.
	Race *race.Race
	// Err is the outcome, once the stage has finished.
	Err error

	field   race.Field
	loading *broadcast.Loading
	export  *Export
}

// NewScene returns the scene for a checked request.
func NewScene(field race.Field, request Request) *Scene {
	return &Scene{Request: request, Err: ErrCancelled, field: field}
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
	choices := broadcast.Choices{WholeLevel: x.WholeLevel}
	if x.Race = r; err == nil {
		choices.Pinned, err = x.followed()
	}
	if err == nil {
		if x.ToEnd {
			x.Request.To = min(x.Request.To, r.End)
		}
		x.Request, err = x.Request.Within(r.End)
	}
	if err != nil {
		finish(err)
		return
	}
	x.export = Start(s, r, choices, x.Request, finish)
}

func (x *Scene) followed() (*race.Entrant, error) {
	const maxListed = 8
	if x.Follow == "" {
		return nil, nil
	}
	var names []string
	for _, e := range x.Race.Entrants {
		if strings.EqualFold(e.Name, x.Follow) {
			return e, nil
		}
		names = append(names, e.Name)
	}
	return nil, fmt.Errorf("no runner is called %q; the names include %q", x.Follow, names[:min(len(names), maxListed)])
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
