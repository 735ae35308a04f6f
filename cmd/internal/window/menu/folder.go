package menu

import (
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// FolderButton returns a button that opens a folder, or no item if none can be opened.
func FolderButton(s *stage.Stage, label, folder string) []Item {
	if !s.CanOpen(folder) {
		return nil
	}
	return []Item{{Label: label, Do: func() { s.OpenFolder(folder) }, stays: true}}
}

// AskAbout is Ask for a text that names a file. One more answer, which leaves the
// dialog open, shows the file's folder.
func AskAbout(s *stage.Stage, title, text, folder string, answers ...Item) {
	Ask(s, title, text, slices.Concat(answers, FolderButton(s, stage.OpenFolderLabel, folder))...)
}

// TellAbout is Tell for a text that names a file, as AskAbout is for Ask.
func TellAbout(s *stage.Stage, title, text, folder string) {
	AskAbout(s, title, text, folder, Button("OK", nil))
}
