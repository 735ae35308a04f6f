package edit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
)

// entry is one line of a journal, in JSON. The first holds the level that the
// history starts from.
type entry struct {
	Origin string `json:",omitempty"`
	Do     *step  `json:",omitempty"`
	Undo   bool   `json:",omitempty"`
	Redo   bool   `json:",omitempty"`
	Hash   Hash   // of the level afterwards
}

func (d *Draft) record(e entry) {
	e.Hash, d.openHash = d.hash, d.hash
	line, _ := json.Marshal(e) // Numbers and text always encode.
	d.journal = append(append(d.journal, line...), '\n')
}

// TakeJournal returns the lines that the journal has gained since the last call.
// Joined in order, they are what Replay reads.
func (d *Draft) TakeJournal() []byte {
	lines := d.journal
	d.journal = nil
	return lines
}

// Replay rebuilds a draft and its history from a journal. It stops before the
// first line that is cut short or damaged, and returns how many bytes were good,
// after which the draft's own TakeJournal carries on.
func Replay(journal []byte) (d *Draft, good int, err error) {
	for line := range bytes.Lines(journal) {
		var e entry
		if !bytes.HasSuffix(line, []byte("\n")) || json.Unmarshal(line, &e) != nil {
			break
		}
		if kind := e.unknownKind(); kind != "" {
			return nil, 0, fmt.Errorf("the journal has a piece %.40q from a later release; update the game to open it", kind)
		}
		if d == nil {
			if d, err = fromOrigin(e.Origin); err != nil {
				return nil, 0, err
			}
		} else if !d.replay(e) {
			// The line may have done harm before it was found out.
			return Replay(journal[:good])
		}
		d.journal = nil
		good += len(line)
	}
	if d == nil {
		return nil, 0, errors.New("the journal has no level in it")
	}
	if err := d.level.ValidateDraft(); err != nil {
		return nil, 0, fmt.Errorf("the journal is damaged: %w", err)
	}
	return d, good, nil
}

// unknownKind is a kind of fixture that the entry adds and this build lacks, or empty.
func (e entry) unknownKind() domain.FixtureKind {
	for i := 0; e.Do != nil && i < len(e.Do.Changes); i++ {
		if s := e.Do.Changes[i].Fixture; s != nil && s.After != nil && s.After.Kind.Info() == nil {
			return s.After.Kind
		}
	}
	return ""
}

func (d *Draft) replay(e entry) bool {
	switch {
	case e.Undo:
		d.Undo()
	case e.Redo:
		d.Redo()
	case e.Do != nil:
		for _, c := range e.Do.Changes {
			if !c.fits(d.level) {
				return false
			}
			d.change(c)
		}
		d.open.Label, d.hash = e.Do.Label, HashOf(d.level)
		d.Commit()
	}
	return d.hash == e.Hash
}
