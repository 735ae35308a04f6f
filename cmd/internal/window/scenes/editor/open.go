package editor

import (
	"context"
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// Source is something to edit. It is given the folder of the player's data.
type Source func(home storage.Home) (*document.Document, error)

// Blank is a new level.
func Blank(home storage.Home) (*document.Document, error) { return document.New(home), nil }

// File is a level file, which need not be playable. If there is no such file,
// it is a new level to be saved there.
func File(path string) Source {
	return func(home storage.Home) (*document.Document, error) { return document.Open(home, path) }
}

// BuiltIn is a copy of a built-in level, comments and all. For any other id its
// error wraps [campaign.ErrNoLevel].
func BuiltIn(id string) Source {
	return func(home storage.Home) (*document.Document, error) {
		for _, level := range assets.Levels() {
			if strings.EqualFold(level.ID, id) {
				return document.FromText(home, level.ID+levelfile.Extension, level.Text())
			}
		}
		return nil, fmt.Errorf("%w: %q is not built in", campaign.ErrNoLevel, id)
	}
}

// Copy is a copy of a level that has no file, such as one from a replay.
func Copy(level *domain.Level) Source {
	return func(home storage.Home) (*document.Document, error) {
		return document.FromText(home, level.Name, levelfile.Format(level))
	}
}

// Dropped is a file dropped on the window, or a copy of it if the system does
// not say where it is.
func Dropped(file stage.Dropped) Source {
	if file.Path != "" {
		return File(file.Path)
	}
	return func(home storage.Home) (*document.Document, error) {
		return document.FromText(home, file.Name, file.Data)
	}
}

// New reads a source and returns its editor, for the caller to push. Once the
// window is open, use Start.
func New(s *stage.Stage, source Source) (*Editor, error) {
	doc, err := source(s.Home)
	if err != nil {
		return nil, err
	}
	return newEditor(s, doc), nil
}

// Start reads a source in the background and then edits it, or says why it
// cannot. An editor that is on top already takes it, after asking about its own
// unsaved changes.
func Start(s *stage.Stage, source Source) {
	stage.Go(s, func(context.Context) (*document.Document, error) { return source(s.Home) }, func(doc *document.Document, err error) {
		e, editing := s.Top().(*Editor)
		switch {
		case s.Top() == nil:
		case err != nil:
			menu.TellAbout(s, "Cannot open it", err.Error(), stage.FolderOf(err))
		case editing:
			e.switchTo(doc)
		default:
			s.Push(newEditor(s, doc))
		}
	})
}
