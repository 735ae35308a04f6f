// Package levelfile turns level text into a [domain.Level] and back. It does no
// I/O. Every mistake is a [*tomltext.Error] that reads "file:line: cause".
package levelfile

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

const (
	// Extension ends the name of a level file.
	Extension = ".toml"
	// MaxBytes is the size of the largest level file. Read one byte more, and
	// Parse refuses a larger one by name.
	MaxBytes = 3 << 20

	// DefaultWidth is the width in tiles of a platform that states none.
	DefaultWidth = 3
	// DefaultSpeed is the pixels a second of a platform or saw that states none.
	DefaultSpeed = 60
)

var errTooLarge = fmt.Errorf("the file is over the limit of %d MB for a level", MaxBytes>>20)

// Parse reads a playable level. The file's name is used in messages, and names
// a level that has no name of its own.
func Parse(fileName string, data []byte) (*domain.Level, error) {
	r, err := read(fileName, data, (*domain.Level).Validate)
	return r.level, err
}

// ParseDraft is Parse for a level that need not be playable yet.
func ParseDraft(fileName string, data []byte) (*domain.Level, error) {
	r, err := read(fileName, data, (*domain.Level).ValidateDraft)
	return r.level, err
}

// DefaultName is the name of a level that states none: its file's, without
// folder or extension.
func DefaultName(fileName string) string {
	base := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	name := []rune(strings.TrimSuffix(base, path.Ext(base)))
	return string(name[:min(len(name), domain.MaxNameLength)])
}

// reader fills a level from a document, and keeps the mistake nearest the top.
type reader struct {
	doc     *tomltext.Document
	level   *domain.Level
	grid    gridText
	mistake *tomltext.Error
}

func read(fileName string, data []byte, validate func(*domain.Level) error) (reader, error) {
	r, err := readText(fileName, data, validate)
	if err == nil {
		return r, nil
	}
	if kind := filekind.Of(data); kind != filekind.Level && kind != filekind.Text && kind != filekind.Empty {
		err = &tomltext.Error{File: fileName, Err: kind.Not(filekind.Level)}
	}
	return reader{}, err
}

func readText(fileName string, data []byte, validate func(*domain.Level) error) (reader, error) {
	if len(data) > MaxBytes {
		return reader{}, &tomltext.Error{File: fileName, Err: errTooLarge}
	}
	doc, err := tomltext.Parse(fileName, data)
	if err != nil {
		return reader{}, err
	}
	r := reader{doc: doc, level: &domain.Level{Name: DefaultName(fileName), Seed: domain.DefaultSeed}}
	r.readRoot()
	if r.mistake != nil {
		return reader{}, r.mistake
	}
	if fault, ok := errors.AsType[*domain.LevelError](validate(r.level)); ok {
		mistake := &tomltext.Error{File: fileName, Line: r.lineOf(fault), Err: fault}
		if fault.Cell != nil && fault.Section == domain.InMap {
			mistake.Err = r.grid.blame(fault)
		}
		return reader{}, mistake
	}
	return r, nil
}

func (r *reader) note(err error) {
	if mistake, ok := errors.AsType[*tomltext.Error](err); ok && (r.mistake == nil || mistake.Line < r.mistake.Line) {
		r.mistake = mistake
	}
}

func (r *reader) lineOf(fault *domain.LevelError) int {
	if fault.Cell != nil && fault.Section == domain.InMap {
		return r.grid.lineOf(fault.Cell.Row)
	}
	v := cmp.Or(r.doc.Root.Get(string(fault.Section)), r.doc.Root)
	if items, err := v.List(); err == nil {
		v = items[fault.Index]
	}
	return cmp.Or(v.Get(fault.Key), v).Line
}
