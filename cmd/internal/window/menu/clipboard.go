package menu

import (
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/font"
)

func (e *textEntry) copy(s *stage.Stage) {
	if from, to := e.selection(); from < to {
		text := string(e.text[from:to])
		s.Write("Not copied: ", func() error { return s.Clipboard.Copy(text) })
	}
}

// OwnsPaste keeps what is pasted for the field.
func (*textEntry) OwnsPaste() bool { return true }

// paste types as much of the clipboard as fits, on one line.
func (e *textEntry) paste(s *stage.Stage) {
	stage.Search(s, s.Clipboard.Paste, func(text string, err error) {
		if err != nil {
			e.refuse(s, "Not pasted: "+err.Error())
			return
		}
		letters := []rune(font.Compose(strings.Join(strings.Fields(text), " ")))
		for _, r := range letters[:min(len(letters), max(e.MaxLength+1, defaultMaxLength))] { // accents may take no room
			if !e.insert(s, r) {
				return
			}
		}
	})
}
