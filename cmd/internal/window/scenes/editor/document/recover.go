package document

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// Unsaved is work that a game left behind without saving or discarding it.
type Unsaved struct {
	Title string
	// Edited is the time of its last edit.
	Edited time.Time

	stem string
}

// FindUnsaved lists such work, newest first, leaving out what a running game is
// editing. It deletes journals that hold nothing unsaved.
func FindUnsaved(home string) ([]Unsaved, error) {
	folder := journalFolder(home)
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var found []Unsaved
	for _, entry := range entries {
		name, isJournal := strings.CutSuffix(entry.Name(), editsSuffix)
		info, statErr := entry.Info()
		var j journal
		if !isJournal || statErr != nil || j.open(filepath.Join(folder, name)) != nil {
			continue
		}
		n, noteErr := readNote(j.stem)
		if errors.Is(noteErr, fs.ErrNotExist) {
			err = errors.Join(err, j.discard())
			continue
		}
		found = append(found, Unsaved{cmp.Or(n.Title, untitled), info.ModTime(), j.stem})
		err = errors.Join(err, j.release())
	}
	slices.SortFunc(found, func(a, b Unsaved) int { return b.Edited.Compare(a.Edited) })
	return found, err
}

func readNote(stem string) (note, error) {
	var n note
	text, err := os.ReadFile(stem + noteSuffix)
	if err == nil {
		err = json.Unmarshal(text, &n)
	}
	return n, err
}

// Recover opens the work with its undo history, and carries on its journal.
func (u Unsaved) Recover() (*Document, error) {
	d := &Document{journal: journal{folder: filepath.Dir(u.stem), noted: true}}
	if err := d.journal.open(u.stem); err != nil {
		return nil, fmt.Errorf("%s: %w", u.Title, err)
	}
	if err := d.replay(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", u.stem+editsSuffix, err), d.journal.release())
	}
	// With a damaged note the work still comes back, as a level with no file.
	d.Text = levelfile.Format(d.Level())
	if n, err := readNote(u.stem); err == nil {
		d.source = n.Source
	}
	return d, nil
}

func (d *Document) replay() error {
	lines, err := io.ReadAll(d.journal.edits)
	if err != nil {
		return err
	}
	draft, good, err := edit.Replay(lines)
	if err != nil {
		return err
	}
	d.Draft, d.journal.size = draft, int64(good)
	return d.journal.edits.Truncate(d.journal.size)
}

// Discard deletes the work for good.
func (u Unsaved) Discard() error {
	var j journal
	if err := j.open(u.stem); err != nil {
		return fmt.Errorf("%s: %w", u.Title, err)
	}
	return j.discard()
}
