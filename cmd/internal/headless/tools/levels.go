package tools

import "github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"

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
	levels, err := campaign.Levels()
	width := 0
	for _, level := range levels {
		width = max(width, len(level.BuiltIn))
	}
	for _, level := range levels {
		if l := level.Course.Level(); cmd.JSON {
			c.sayJSON(levelLine{level.BuiltIn, l.Name, l.Theme})
		} else {
			c.Say("%-*s  %s", width, level.BuiltIn, l.Name)
		}
	}
	return err
}
