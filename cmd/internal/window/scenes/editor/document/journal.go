package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
)

// A journal is three files of one random name. The lock is held for as long as
// a game is editing, so another copy leaves the rest alone. The note exists only
// while there are unsaved changes.
const (
	journalFolder = "editor"
	editsSuffix   = ".journal"
	noteSuffix    = ".json"
	lockSuffix    = ".lock"
)

// note describes the unsaved work in a journal.
type note struct {
	Title  string
	Source source
}

// journal is a draft's history on its way to storage. The editor says what is
// wanted, which never waits, and [Document.Flush] brings the files up to that.
type journal struct {
	home storage.Home
	stem string // the files' path without suffix

	mutex  sync.Mutex
	wanted wanted

	flushing sync.Mutex // guards the rest
	lock     io.Closer
	written  *note
}

type wanted struct {
	lines  []byte // that are not in the file yet
	note   *note  // nil if nothing is unsaved
	closed bool
}

func newJournal(home storage.Home, name string) *journal {
	return &journal{home: home, stem: home.Path(journalFolder, name)}
}

// Journal takes in the edits made since the last call, and reports whether a Flush is due.
func (d *Document) Journal() bool {
	j := d.journal
	j.mutex.Lock()
	defer j.mutex.Unlock()
	before := j.wanted.note
	j.wanted.lines = append(j.wanted.lines, d.TakeJournal()...)
	if !d.Dirty() {
		j.wanted.note = nil
	} else if before == nil || before.Source.Saved != d.Saved || before.Source.Path != d.Path {
		j.wanted.note = &note{d.Title(), d.source}
	}
	undo, redo := d.Steps()
	return j.wanted.note != before || len(j.wanted.lines) > 0 && undo+redo > 0
}

// Close makes the next Flush let go of the journal. Unsaved work stays in it, to be offered back.
func (d *Document) Close() {
	d.Journal()
	d.journal.mutex.Lock()
	defer d.journal.mutex.Unlock()
	d.journal.wanted.closed = true
}

// Discard is Close for unsaved work that is to go.
func (d *Document) Discard() {
	d.Saved = d.Hash()
	d.Close()
}

// Flush writes the journal. Any goroutine may call it. After an error the edits
// are kept, and written by a later call.
func (d *Document) Flush() error {
	j := d.journal
	j.flushing.Lock()
	defer j.flushing.Unlock()
	j.mutex.Lock()
	want := j.wanted
	j.mutex.Unlock()
	if want.closed && want.note == nil {
		return j.remove()
	}
	if want.closed && len(want.lines) == 0 && want.note == j.written {
		return j.release()
	}
	if err := j.open(); err != nil {
		return err
	}
	if err := j.home.Append(j.stem+editsSuffix, want.lines); err != nil {
		return err
	}
	j.mutex.Lock()
	j.wanted.lines = j.wanted.lines[len(want.lines):]
	j.mutex.Unlock()
	if err := j.writeNote(want.note); err != nil || !want.closed {
		return err
	}
	return j.release()
}

func (j *journal) writeNote(n *note) (err error) {
	switch n {
	case j.written:
	case nil:
		err = j.home.Remove(j.stem + noteSuffix)
	default:
		text, _ := json.Marshal(n) // Text and numbers always encode.
		err = j.home.Write(j.stem+noteSuffix, bytes.NewReader(text))
	}
	if err == nil {
		j.written = n
	}
	return err
}

func (j *journal) open() (err error) {
	if j.lock == nil {
		j.lock, err = j.home.TryLock(j.stem + lockSuffix)
	}
	return err
}

func (j *journal) release() (err error) {
	if j.lock != nil {
		err, j.lock = j.lock.Close(), nil
	}
	return err
}

func (j *journal) remove() error {
	if j.lock == nil {
		return nil
	}
	// The note goes under the lock, so that nobody is offered the rest meanwhile.
	return errors.Join(j.home.Remove(j.stem+noteSuffix), j.release(), j.home.Remove(j.stem+editsSuffix), j.home.Remove(j.stem+lockSuffix))
}
