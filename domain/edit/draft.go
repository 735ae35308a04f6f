// Package edit holds a level while it is being made, playable or not.
//
// An [Edit] is what a person asks for: a brush line, a paste, a resize. Each
// comes down to a few general changes that store only what differs and can be
// run backwards, so undo, redo and the journal know nothing of tools. The
// package does no I/O and has no engine in it.
package edit

import (
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// Edit is one thing to do to a draft.
type Edit struct {
	// Label names the step in the history, as in "Undo brush".
	Label string
	run   func(*Draft) error
}

// Draft is a level with its history. The level always passes ValidateDraft.
type Draft struct {
	level        *domain.Level
	hash         Hash
	drift        domain.Cell
	done, undone []step

	open     step // the changes since the last whole step
	openHash Hash // of the level before them
	journal  []byte
}

// step is what one undo takes back.
type step struct {
	Label   string
	Changes []change
}

// NewDraft starts a history from a copy of the level.
func NewDraft(level *domain.Level) (*Draft, error) {
	if err := level.ValidateDraft(); err != nil {
		return nil, err
	}
	origin := string(levelfile.Format(level))
	d, err := fromOrigin(origin)
	if err == nil {
		d.record(entry{Origin: origin})
	}
	return d, err
}

// fromOrigin starts a draft in the same way for a session and for its replay.
func fromOrigin(text string) (*Draft, error) {
	level, err := levelfile.ParseDraft("journal", []byte(text))
	if err != nil {
		return nil, err
	}
	hash := HashOf(level)
	return &Draft{level: level, hash: hash, openHash: hash}, nil
}

// Level is the draft as it stands. It changes in place with the next edit, and
// callers must not change it.
func (d *Draft) Level() *domain.Level { return d.level }

// Hash is HashOf the level.
func (d *Draft) Hash() Hash { return d.hash }

// Do applies an edit as one step. One that fails or changes nothing leaves the
// level and the history as they were.
func (d *Draft) Do(e Edit) error {
	d.Commit()
	defer d.Commit()
	return d.Extend(e)
}

// Extend applies an edit as part of a step that stays open, as during a drag,
// until Commit or Cancel. One that fails changes nothing.
func (d *Draft) Extend(e Edit) error {
	before, loose := len(d.open.Changes), unseated(d.level)
	err := e.run(d)
	if err == nil && len(d.open.Changes) > before {
		err = d.level.ValidateDraft()
	}
	if err != nil {
		d.revert(d.open.Changes[before:])
		d.open.Changes = d.open.Changes[:before]
		return err
	}
	d.dropUnseated(carried(loose, d.open.Changes[before:]))
	d.open.Label, d.hash = e.Label, HashOf(d.level)
	return nil
}

// Cancel takes back the open step.
func (d *Draft) Cancel() {
	d.revert(d.open.Changes)
	d.open, d.hash = step{}, d.openHash
}

// Commit closes the open step. If it changed anything, it joins the history and
// there is nothing left to redo.
func (d *Draft) Commit() {
	s := d.open
	d.open = step{}
	if d.hash == d.openHash {
		return
	}
	s.Changes = compact(s.Changes)
	d.done, d.undone = append(d.done, s), nil
	d.record(entry{Do: &s})
}

// Undo takes back the last step and returns its label, or "" if there is none.
func (d *Draft) Undo() string {
	d.Commit()
	s, ok := shift(&d.done, &d.undone)
	if ok {
		d.revert(s.Changes)
		d.hash = HashOf(d.level)
		d.record(entry{Undo: true})
	}
	return s.Label
}

// Redo repeats the last step undone and returns its label, or "" if there is none.
func (d *Draft) Redo() string {
	d.Commit()
	s, ok := shift(&d.undone, &d.done)
	if ok {
		for _, c := range s.Changes {
			d.apply(c)
		}
		d.hash = HashOf(d.level)
		d.record(entry{Redo: true})
	}
	return s.Label
}

// Steps counts what can be undone and what can be redone.
func (d *Draft) Steps() (undo, redo int) { return len(d.done), len(d.undone) }

func shift(from, to *[]step) (step, bool) {
	last := len(*from) - 1
	if last < 0 {
		return step{}, false
	}
	s := (*from)[last]
	*from, *to = (*from)[:last], append(*to, s)
	return s, true
}

// Drift is how far resizing has moved the content of the map since the draft
// began. A view that follows it stays on the same tiles.
func (d *Draft) Drift() domain.Cell { return d.drift }

func (d *Draft) apply(c change) {
	c.apply(d.level)
	if c.Frame != nil {
		d.drift = Shift(d.drift, c.Frame.offset())
	}
}

func (d *Draft) change(c change) {
	d.apply(c)
	d.open.Changes = append(d.open.Changes, c)
}

func (d *Draft) revert(changes []change) {
	for _, c := range slices.Backward(changes) {
		d.apply(c.inverse())
	}
}

// Hash tells versions of a draft apart. Unlike a [domain.LevelID], it covers
// names, looks, signs, decor and medals too.
type Hash uint64

// HashOf hashes everything in a level.
func HashOf(l *domain.Level) Hash {
	data := binary.AppendUvarint(nil, l.Seed)
	numbers := func(values ...int) {
		for _, v := range values {
			data = binary.AppendVarint(data, int64(v))
		}
	}
	text := func(s string) {
		numbers(len(s))
		data = append(data, s...)
	}
	text(l.Name)
	text(l.Author)
	text(l.Theme)
	numbers(int(l.Medals.Bronze), int(l.Medals.Silver), int(l.Medals.Gold), int(l.Medals.Ace))
	numbers(l.Width, l.Height, len(l.Platforms), len(l.Saws), len(l.Signs))
	for _, m := range slices.Concat(l.Platforms, l.Saws) {
		numbers(m.Width, m.Speed, len(m.Path))
		for _, c := range m.Path {
			numbers(c.Col, c.Row)
		}
	}
	for _, sign := range l.Signs {
		numbers(sign.At.Col, sign.At.Row)
		text(sign.Text)
	}
	if l.Look != (domain.Look{}) { // a journal from before there were looks keeps its hashes
		text(l.Look.Light)
		text(l.Look.Weather)
		text(l.Look.Landmark)
	}
	digest := xxhash.New()
	_, _ = digest.Write(l.AppendExtras(data, l.Fixtures)) // A digest never fails.
	_, _ = digest.WriteString(string(l.Tiles))
	return Hash(digest.Sum64())
}
