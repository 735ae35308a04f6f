package document

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// A journal is three files of one random name. The lock is held for as long as
// a game is editing, so another copy leaves the rest alone. The note exists only
// while there are unsaved changes.
const (
	editsSuffix = ".journal"
	noteSuffix  = ".json"
	lockSuffix  = ".lock"
)

func journalFolder(home string) string { return filepath.Join(home, "editor") }

// note describes the unsaved work in a journal.
type note struct {
	Title  string
	Source source
}

// journal appends a draft's history to a file. Writes are not synced: they are
// quick enough for every edit, and survive the death of the game.
type journal struct {
	folder string
	stem   string // the files' path without suffix; empty until the first edit
	lock   *flock.Flock
	edits  *os.File
	size   int64  // of the whole lines in edits
	unsent []byte // lines that are not in edits yet

	described bool // the note is up to date
	noted     bool // there may be a note
}

// Journal writes the edits made since the last call. After an error they are
// kept, and written by a later call.
func (d *Document) Journal() error {
	j := &d.journal
	j.unsent = append(j.unsent, d.TakeJournal()...)
	if undo, redo := d.Steps(); undo+redo == 0 && j.edits == nil {
		return nil
	}
	if err := j.send(); err != nil {
		return err
	}
	switch {
	case d.Dirty() && !j.described:
		text, _ := json.Marshal(note{d.Title(), d.source}) // Text and numbers always encode.
		j.noted = true
		if err := os.WriteFile(j.stem+noteSuffix, text, 0o600); err != nil {
			return err
		}
		j.described = true
	case !d.Dirty() && j.noted:
		if err := remove(j.stem + noteSuffix); err != nil {
			return err
		}
		j.noted, j.described = false, false
	}
	return nil
}

func (j *journal) send() error {
	if j.edits == nil {
		if err := os.MkdirAll(j.folder, 0o755); err != nil {
			return err
		}
		if err := j.open(filepath.Join(j.folder, rand.Text())); err != nil {
			return err
		}
	}
	if len(j.unsent) == 0 {
		return nil
	}
	// Writing at the end of the last whole line covers whatever a failure left.
	if _, err := j.edits.WriteAt(j.unsent, j.size); err != nil {
		return err
	}
	j.size, j.unsent = j.size+int64(len(j.unsent)), nil
	return nil
}

var errTaken = errors.New("another copy of the game is editing this")

func (j *journal) open(stem string) error {
	lock := flock.New(stem + lockSuffix)
	if got, err := lock.TryLock(); err != nil {
		return err
	} else if !got {
		return errTaken
	}
	edits, err := os.OpenFile(stem+editsSuffix, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return errors.Join(err, lock.Close())
	}
	j.stem, j.lock, j.edits = stem, lock, edits
	return nil
}

// Close lets go of the journal. Unsaved work stays in it, to be offered back.
func (d *Document) Close() error {
	if !d.Dirty() {
		return d.Discard()
	}
	return errors.Join(d.Journal(), d.journal.release())
}

// Discard deletes the journal, and with it any unsaved work.
func (d *Document) Discard() error {
	d.Saved = d.Hash() // so that Close finds nothing to keep
	return d.journal.discard()
}

func (j *journal) release() error {
	if j.edits == nil {
		return nil
	}
	err := errors.Join(j.edits.Close(), j.lock.Close())
	*j = journal{folder: j.folder}
	return err
}

func (j *journal) discard() error {
	if j.edits == nil {
		return nil
	}
	stem := j.stem
	// The note goes under the lock, so that nobody is offered the rest meanwhile.
	return errors.Join(remove(stem+noteSuffix), j.release(), remove(stem+editsSuffix), remove(stem+lockSuffix))
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
