package commands

import (
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/marathon"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// loneMarathon reads the only argument if that is a marathon, and otherwise returns nothing.
func loneMarathon(arguments []string) (*replays.Marathon, error) {
	if len(arguments) != 1 || !tools.IsMarathon(arguments[0]) {
		return nil, nil
	}
	a, err := tools.Open(arguments[0], filekind.Marathon)
	return a.Marathon, err
}

// openMarathon treats a marathon as if it had been dropped on the title screen.
func openMarathon(c *tools.Console, file string, m *replays.Marathon) error {
	if err := m.Verify(); err != nil {
		c.Warn(safe.InFile(file, err))
		c.Fail(tools.CheckFailed)
		return nil
	}
	return inWindow(func(g *scenes.Game) error {
		g.PushTitle()
		marathon.Receive(g.Stage, g.Viewer(), filepath.Base(file), func() (*replays.Marathon, error) { return m, nil })
		return nil
	})
}
