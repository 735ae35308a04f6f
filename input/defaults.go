package input

import (
	"strings"

	"github.com/ghostline-game/ghostline/input/actions"
)

// actionTable has its length in its type, so that an Action without a row does not compile.
var actionTable [actionCount]actions.Row = actions.Table

// defaultControls is actionTable with its names resolved.
var defaultControls = resolveDefaults()

func resolveDefaults() (controls [layoutCount][actionCount]slots) {
	for a, row := range actionTable {
		controls[TouchScreen][a][0] = touchControl(Action(a))
		for layout, names := range [...]string{row.Keys, row.Standard, row.Raw} {
			for i, name := range strings.Fields(names) {
				controls[layout][a][i] = mustParse(Layout(layout), name)
			}
		}
	}
	return controls
}

func mustParse(layout Layout, name string) Control {
	control, err := ParseControl(layout, name)
	if err != nil {
		panic(err)
	}
	return control
}
