package editor

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/picker"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
)

// escape drops what is selected, or else opens the menu.
func (e *Editor) escape() {
	_, fixture := e.chosenFixture()
	if _, mover := e.chosenMover(); mover || fixture || !e.selection.Empty() {
		e.selection, e.chosen, e.fixture = edit.Area{}, moverRef{}, 0
		return
	}
	e.openFileMenu()
}

func (e *Editor) openFileMenu() {
	menu.Ask(e.stage, "File", "", slices.Concat([]menu.Item{
		{Label: "Save", Value: "Ctrl+S", Do: func() { e.save(nil) }},
		{Label: "Save as…", Value: "Ctrl+Shift+S", Do: func() { e.saveAs(nil) }},
		menu.Button("Share", e.named(func() { share.Level(e.stage, e.level().Clone()) })),
	}, e.publishItems(), []menu.Item{
		{Label: "New", Value: newChord().String(), Do: e.newLevel},
		{Label: "Open…", Value: "Ctrl+O", Do: e.chooseFile},
		menu.Button("Copy a built-in level…", e.chooseBuiltIn),
	}, e.browserItems(), menu.FolderButton(e.stage, "Show its folder", e.folder()), []menu.Item{
		menu.Button("Leave the editor", func() { e.whenSafe(e.leave) }),
	})...)
}

func (e *Editor) publishItems() []menu.Item {
	if !online.Offered() {
		return nil
	}
	return []menu.Item{menu.Button("Publish…", e.named(func() { online.Publish(e.stage, e.level().Clone(), e.finish, e.playFromStart) }))}
}

// named is send, after asking for a name if the level has none of its own.
func (e *Editor) named(send func()) func() {
	return func() {
		if !document.IsUntitled(e.level().Name) {
			send()
			return
		}
		entry := menu.Entry{Title: "Name your level", Hint: "Everyone who plays it will see this.", MaxLength: domain.MaxNameLength, Done: func(string) { send() }}
		e.askEdit(entry, func(text string) (edit.Edit, error) {
			p := edit.PropertiesOf(e.level())
			if p.Name = strings.TrimSpace(text); document.IsUntitled(p.Name) {
				return edit.Edit{}, errNoName
			}
			return edit.SetProperties(p), nil
		})
	}
}

// folder is where the level is, or where it would be saved.
func (e *Editor) folder() string {
	if e.doc.Path == "" {
		return e.stage.Library.LevelsFolder()
	}
	return filepath.Dir(e.doc.Path)
}

// whenSafe does something that ends the work on this level, after asking about unsaved changes.
func (e *Editor) whenSafe(then func()) {
	if e.endGesture(); !e.doc.Dirty() {
		then()
		return
	}
	menu.Ask(e.stage, "Unsaved changes", e.doc.Title()+" has changes that are not saved.",
		// Editing goes on during a save, so there may be more to ask about afterwards.
		menu.Button("Save", func() { e.save(func() { e.whenSafe(then) }) }),
		menu.Button("Discard them", func() {
			e.doc.Discard()
			then()
		}),
		menu.Button("Cancel", nil))
}

// switchTo asks about unsaved changes, and then edits another document.
func (e *Editor) switchTo(doc *document.Document) {
	before := e.doc.Text
	e.whenSafe(func() {
		if doc.Path == e.doc.Path && !bytes.Equal(e.doc.Text, before) {
			return // The answer was to save over the file that doc was read from.
		}
		e.closeSheet()
		e.show(doc)
	})
}

func (e *Editor) start(source Source) { Start(e.stage, source) }

func (e *Editor) newLevel() { e.start(Blank) }

func (e *Editor) chooseFile() { e.choose("", func(path string) { e.start(File(path)) }) }

func (e *Editor) chooseBuiltIn() {
	levels, err := campaign.Levels()
	if err != nil {
		e.stage.Warn(err.Error())
	}
	var items []menu.Item
	for _, level := range levels {
		l := level.Course.Level()
		items = append(items, menu.Item{Label: l.Name, Value: l.Theme, Do: func() { e.start(BuiltIn(level.BuiltIn)) }})
	}
	menu.Ask(e.stage, "Copy a built-in level", "", items...)
}

// leave closes the editor, and any dialog opened over it while a save was awaited.
func (e *Editor) leave() {
	for !e.closed {
		e.stage.Pop()
	}
}

func (e *Editor) choose(saveAs string, done func(path string)) {
	picker.Open(e.stage, picker.Request{Folder: e.folder(), Levels: e.stage.Library.LevelsFolder(), SaveAs: saveAs, Done: done})
}
