package picker

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const maxNameLength = 64

// askPlainName chooses a file among the player's levels by its name alone.
func askPlainName(s *stage.Stage, request Request) {
	menu.AskText(s, menu.Entry{
		Title: "Save as", Hint: "The level is kept in this browser, under Your levels.",
		Text: strings.TrimSuffix(request.SaveAs, levelfile.Extension), MaxLength: maxNameLength,
		Check: checkPlainName,
		Done: func(name string) {
			if name = strings.TrimSpace(name); !safe.HasExtension(name, levelfile.Extension) {
				name += levelfile.Extension
			}
			request.Done(filepath.Join(request.Levels, name))
		},
	})
}

// checkPlainName refuses a name under which the level would not be listed.
func checkPlainName(name string) error {
	switch name = strings.TrimSpace(name); {
	case name == "":
		return errors.New("the name is empty")
	case strings.HasPrefix(name, "."), strings.ContainsAny(name, `/\`):
		return errors.New("a name cannot start with a dot or hold a slash")
	}
	return nil
}
