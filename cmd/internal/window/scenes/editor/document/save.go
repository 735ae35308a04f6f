package document

import (
	"bytes"
	"errors"
	"io/fs"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// Reasons why a save needs the player's word before it writes.
var (
	ErrChanged = errors.New("the file has changed on disk since it was opened")
	ErrExists  = errors.New("a file of that name exists")
)

// Save is a copy of a document on its way to a file, so that editing can go on
// while it is written.
type Save struct {
	// Overwrite writes even where Write would return ErrChanged or ErrExists.
	Overwrite bool

	store    storage.Store
	level    *domain.Level
	from, to source
}

// StartSave copies the document, to be written at an absolute path. A level with
// no name of its own takes the file's.
func (d *Document) StartSave(path string) *Save {
	level := d.Level().Clone()
	if d.nameless() {
		level.Name = levelfile.DefaultName(path)
	}
	return &Save{store: d.journal.home, level: level, from: d.source, to: source{Path: path, OnDisk: true, Saved: edit.HashOf(level)}}
}

func (d *Document) nameless() bool { return d.Level().Name == untitled && !d.OnDisk }

// Write replaces the file all at once or not at all. Any goroutine may call it.
func (s *Save) Write() error {
	path := s.to.Path
	present, err := s.store.Read(path, levelfile.MaxBytes)
	exists := !errors.Is(err, fs.ErrNotExist)
	ours := s.from.OnDisk && s.from.Path == path
	switch {
	case exists && err != nil:
		return err
	case !exists || s.Overwrite:
	case !ours:
		return ErrExists
	case !bytes.Equal(present, s.from.Text):
		return ErrChanged
	}
	original := s.from.Text
	if _, err := levelfile.ParseDraft(path, present); ours && err == nil {
		original = present // It has any comments typed meanwhile.
	}
	if s.to.Text, err = levelfile.Rewrite(path, original, s.level); err != nil {
		return err
	}
	return s.store.Write(path, bytes.NewReader(s.to.Text))
}

// FinishSave notes that a Save has been written.
func (d *Document) FinishSave(s *Save) {
	if p := edit.PropertiesOf(d.Level()); d.nameless() {
		p.Name = s.level.Name
		_ = d.Do(edit.SetProperties(p)) // It has just been saved, so it is valid.
	}
	d.source = s.to
}
