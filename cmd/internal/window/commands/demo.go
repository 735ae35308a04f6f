package commands

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/attract"
)

type demoCommand struct{}

func (*demoCommand) Help() string {
	return `The bots plan each level as they come to it, and nothing is saved. Any key or button goes to the title screen.

Example:

  game demo`
}

func (*demoCommand) Run() error {
	return inWindow(func(g *scenes.Game) error {
		g.PushTitle()
		g.Push(attract.New())
		return nil
	})
}
