package tools

import (
	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

type levelsCommand struct {
	JSON bool `help:"Print an object a line, with id, name and theme."`
}

func (*levelsCommand) Help() string {
	return `The levels are in campaign order. An id works wherever a command takes a level.

Example:

  PROGRAM levels --json`
}

type levelLine struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Theme string `json:"theme"`
}

func (cmd *levelsCommand) Run(c *Console) error {
	width := 0
	for _, level := range assets.Levels() {
		width = max(width, len(level.ID))
	}
	for _, level := range assets.Levels() {
		l, err := levelfile.ParseDraft(level.ID+levelfile.Extension, level.Text()) // a Course would take as long again
		if err != nil {
			return err
		}
		if cmd.JSON {
			c.sayJSON(levelLine{level.ID, l.Name, l.Theme})
		} else {
			c.Say("%-*s  %s", width, level.ID, l.Name)
		}
	}
	return nil
}
