package commands

import (
	"cmp"
	"errors"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/crash"
	"github.com/ghostline-game/ghostline/cmd/internal/window/finder"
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
	home, err := storage.Open()
	if err != nil {
		return err
	}
	var refused error // bad input, which is no fault to log
	err = crash.Guard(home.Folder, func() error {
		g := scenes.Open(home, sound.Open())
		if refused = begin(g); refused != nil {
			return nil
		}
		var deaf error
		if g.Opened, deaf = finder.Listen(); deaf != nil {
			g.Warn(deaf.Error())
		}
		err := g.Run()
		if errors.Is(err, stage.ErrNoDisplay) {
			return errNoDisplay
		}
		return err
	})
	return cmp.Or(refused, err)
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
