package editor

import (
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// browserItems do what a desktop leaves to its file manager.
func (e *Editor) browserItems() []menu.Item {
	if !transfer.InBrowser {
		return nil
	}
	return []menu.Item{
		menu.Button("Open from this device…", e.stage.ChooseFile),
		menu.Button("Download", e.download),
		{Label: "Delete this level…", Do: e.deleteFile, Disabled: !e.doc.OnDisk},
	}
}

// download hands over the level as it is now, saved or not, with any comments that its file has.
func (e *Editor) download() {
	e.endGesture()
	name := e.fileName()
	text, err := levelfile.Rewrite(name, e.doc.Text, e.level())
	if err != nil {
		e.stage.WarnOf("Nothing was downloaded: ", err)
		return
	}
	transfer.Download(name, text)
	e.stage.Toast(transfer.Delivered(name))
}

func (e *Editor) deleteFile() {
	s, doc := e.stage, e.doc
	path := doc.Path
	menu.Confirm(s, "Delete this level?", filepath.Base(path)+" will be gone for good. Your runs of it stay in Replays.", "Delete", func() {
		stage.Do(s, func() error { return s.Home.Remove(path) }, func(err error) {
			if err != nil {
				s.WarnOf("The level was not deleted: ", err)
			} else if doc == e.doc && !e.closed {
				doc.Discard()
				e.leave()
			}
		})
	})
}

// savedAs tells the player where a level is.
func savedAs(path string) string {
	if transfer.InBrowser {
		return "Saved " + filepath.Base(path) + " in this browser"
	}
	return "Saved " + path
}
