package commands

import (
	"errors"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/sound"
)

var errNoDisplay = errors.New("there is no display to open a window on; " +
	"levels, record, solve, verify, info, trace, convert and rerecord work without one")

// inWindow opens the window on the scenes that begin pushes, and returns when
// the player has left them all.
func inWindow(begin func(*scenes.Game) error) error {
	g, err := scenes.Open(sound.Open())
	if err != nil {
		return err
	}
	if err := begin(g); err != nil {
		return err
	}
	if err = g.Run(); errors.Is(err, stage.ErrNoDisplay) {
		return errNoDisplay
	}
	return err
}

type titleCommand struct{}

func (*titleCommand) Help() string {
	return `Your runs, levels and settings are kept in the system's config folder, or in $GHOSTLINE_HOME.

Example:

  game`
}

func (*titleCommand) Run() error {
	return inWindow(func(g *scenes.Game) error {
		g.PushTitle()
		editor.OfferRecovery(g.Stage)
		return nil
	})
}
