package editor

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// OfferRecovery looks in the background for work that a killed editor left
// unsaved, and asks about each piece of it. Call it once at start-up, after
// pushing the first scene. If that scene is no longer on top by then, the work
// waits for the next start.
func OfferRecovery(s *stage.Stage) {
	stillThere := s.Bookmark()
	stage.Go(s, func(context.Context) ([]document.Unsaved, error) { return document.FindUnsaved(s.Home) }, func(found []document.Unsaved, err error) {
		if err != nil {
			s.WarnOf("Cannot look for unsaved levels: ", err)
		}
		if stillThere() {
			offer(s, found)
		}
	})
}

func offer(s *stage.Stage, found []document.Unsaved) {
	if len(found) == 0 {
		return
	}
	work, next := found[0], func() { offer(s, found[1:]) }
	text := fmt.Sprintf("The editor closed with unsaved changes to %s, last edited on %s.", work.Title, work.Edited.Format("2 Jan at 15:04"))
	menu.Ask(s, "Unsaved work", text,
		menu.Button("Recover it", func() { Start(s, func(storage.Home) (*document.Document, error) { return work.Recover() }) }),
		menu.Button("Ask next time", next),
		menu.Button("Discard it", func() {
			menu.Confirm(s, "Discard it?", "The changes to "+work.Title+" will be gone for good.", "Discard", func() {
				s.Write("", work.Discard)
				next()
			})
		}))
}
