package campaign

import (
	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/input/actions"
)

// Warnings lists the likely slips in a level's file, each as "file:line: cause".
func Warnings(path string, text []byte) []error {
	return levelfile.Warnings(path, text, levelfile.Vocabulary{Themes: assets.Themes[:], Placeholders: actions.Placeholders()})
}
