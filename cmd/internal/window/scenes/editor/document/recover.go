package document

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// Unsaved is work that a game left behind without saving or discarding it.
type Unsaved struct {
	Title string
	// Edited is the time of its last edit.
	Edited time.Time

	home storage.Home
	name string
}

// FindUnsaved lists such work, newest first, leaving out what a running game is
// editing. It deletes journals that hold nothing unsaved.
func FindUnsaved(home storage.Home) ([]Unsaved, error) {
	entries, err := home.List(home.Path(journalFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var found []Unsaved
	for _, entry := range entries {
		name, isJournal := strings.CutSuffix(entry.Name(), editsSuffix)
		info, statErr := entry.Info()
		j := newJournal(home, name)
		if !isJournal || statErr != nil || j.open() != nil {
			continue
		}
		n, noteErr := j.readNote()
		if errors.Is(noteErr, fs.ErrNotExist) {
			err = errors.Join(err, j.remove())
			continue
		}
		found = append(found, Unsaved{cmp.Or(n.Title, untitled), info.ModTime(), home, name})
		err = errors.Join(err, j.release())
	}
	slices.SortFunc(found, func(a, b Unsaved) int { return b.Edited.Compare(a.Edited) })
	return found, err
}

// maxJournalBytes is more than any stretch of editing writes.
const maxJournalBytes = 1 << 30

func (j *journal) readNote() (n note, err error) {
	text, err := j.home.Read(j.stem+noteSuffix, maxJournalBytes)
	if err == nil {
		err = json.Unmarshal(text, &n)
	}
	return n, err
}

// Recover opens the work with its undo history, and carries on its journal.
func (u Unsaved) Recover() (*Document, error) {
	j := newJournal(u.home, u.name)
	if err := j.open(); err != nil {
		return nil, fmt.Errorf("%s: %w", u.Title, err)
	}
	draft, err := j.replay()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", j.stem+editsSuffix, err), j.release())
	}
	n, err := j.readNote()
	if err != nil { // With a damaged note the work still comes back, as a level with no file.
		n.Source = source{Text: levelfile.Format(draft.Level())}
	}
	j.wanted.note, j.written = &n, &n
	return &Document{Draft: draft, source: n.Source, journal: j}, nil
}

// replay also cuts off a last line that is torn.
func (j *journal) replay() (*edit.Draft, error) {
	lines, err := j.home.Read(j.stem+editsSuffix, maxJournalBytes)
	if err != nil {
		return nil, err
	}
	draft, good, err := edit.Replay(lines)
	if err == nil && good < len(lines) {
		err = j.home.Write(j.stem+editsSuffix, bytes.NewReader(lines[:good]))
	}
	return draft, err
}

// Discard deletes the work for good.
func (u Unsaved) Discard() error {
	j := newJournal(u.home, u.name)
	if err := j.open(); err != nil {
		return fmt.Errorf("%s: %w", u.Title, err)
	}
	return j.remove()
}
