// Package document ties a draft to storage: its level file, which is saved
// atomically and never over somebody else's change, and its journal, from which
// unsaved work is recovered. It has no engine in it.
package document

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// untitled is the name of a new level until its file or its maker gives it one.
const untitled = "Untitled"

// IsUntitled reports whether a name is none, or a new level's, which its file may have kept.
func IsUntitled(name string) bool { return name == "" || strings.EqualFold(name, untitled) }

// Document is a draft and where it came from.
type Document struct {
	*edit.Draft
	source
	journal *journal
}

// source is what a document knows of its file. It is kept beside the journal.
type source struct {
	// Path is absolute, and empty until the level has been given a file.
	Path string
	// Text is the level as last read or written. Saving keeps its comments.
	Text []byte
	// OnDisk says that Text is what the file at Path held.
	OnDisk bool
	// Saved is the hash of the draft that Text stands for.
	Saved edit.Hash
}

// New starts a small level that can be finished. It has no file yet.
func New(home storage.Home) *Document { return blank(home, untitled, "") }

func blank(home storage.Home, name, path string) *Document {
	const width, sky = 40, 16
	air, ground := strings.Repeat(".", width)+"\n", strings.Repeat("#", width)+"\n"
	ends := "..S" + strings.Repeat(".", width-13) + "G.........\n"
	text := "map = '''\n" + strings.Repeat(air, sky) + ends + ground + ground + "'''\n"
	d, err := FromText(home, name+levelfile.Extension, []byte(text))
	if err != nil {
		panic("document: the blank level is invalid: " + err.Error())
	}
	d.Path, d.Text = path, levelfile.Format(d.Level())
	return d
}

// FromText opens a copy of a level file's text, such as a built-in level's. It
// has no file until it is saved.
func FromText(home storage.Home, fileName string, text []byte) (*Document, error) {
	level, err := levelfile.ParseDraft(fileName, text)
	if err != nil {
		return nil, err
	}
	draft, err := edit.NewDraft(level)
	if err != nil {
		return nil, err
	}
	return &Document{Draft: draft, source: source{Text: text, Saved: draft.Hash()}, journal: newJournal(home, rand.Text())}, nil
}

// Open reads a level file. If there is none, it starts a new level to be saved there.
func Open(home storage.Home, path string) (*Document, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	text, err := home.Read(path, levelfile.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return blank(home, levelfile.DefaultName(path), absolute), nil
	} else if err != nil {
		return nil, err
	}
	d, err := FromText(home, path, text)
	if err != nil {
		return nil, err
	}
	d.Path, d.OnDisk = absolute, true
	return d, nil
}

// Dirty reports whether the draft differs from what was last opened or saved.
func (d *Document) Dirty() bool { return d.Hash() != d.Saved }

// Title is the file's name, or the level's while it has no file.
func (d *Document) Title() string {
	if d.Path != "" {
		return filepath.Base(d.Path)
	}
	return cmp.Or(d.Level().Name, untitled)
}
