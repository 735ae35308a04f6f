package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

const maxBytes = 256 << 10

// File is the settings in use and the file that keeps them. It writes
// only what changed here over what the file says now, so hand edits and another
// copy of the game lose nothing, and it never writes over a file with a mistake.
type File struct {
	// Settings are the ones in use. Change them, then call Save.
	Settings

	home storage.Home
	// base is what the file said when it was last read or written.
	base Settings
}

// Open reads settings.toml in the home folder; with no file, all are
// defaults. An error names the file, line and cause. The result is usable even
// then: it has the settings that could be read, and defaults for the rest.
func Open(home storage.Home) (*File, error) {
	f := &File{home: home}
	saved, err := readSettings(f.home)
	f.Settings, f.base = saved.settings, saved.settings
	return f, err
}

// Path is where a home folder's settings file is, or will be.
func Path(home storage.Home) string { return home.Path("settings.toml") }

// Save reloads the file and writes it with this copy's changes, all at once or
// not at all. After a failure the changes stay in use, and the next Save tries again.
func (f *File) Save() error {
	if err := f.save(); err != nil {
		return fmt.Errorf("settings not saved: %w", err)
	}
	return nil
}

// Saver returns a Save for a caller that keeps its own copy of the settings. Only
// what changed between calls is written, so the copy never undoes a hand edit.
func (f *File) Saver() func(Settings) error {
	last := f.Settings
	return func(now Settings) error {
		last, f.Settings = now, mergeSettings(last, now, f.Settings)
		return f.Save()
	}
}

func (f *File) save() error {
	lock, err := f.home.Lock("settings") // between the read and the write
	if err != nil {
		return err
	}
	defer lock.Close()

	saved, err := readSettings(f.home)
	if err != nil {
		return err
	}
	f.Settings, f.base = mergeSettings(f.base, f.Settings, saved.settings), saved.settings
	text := saved.rewritten(f.Settings)
	if text == nil {
		return nil
	}
	if err := f.home.Write(Path(f.home), bytes.NewReader(text)); err != nil {
		return err
	}
	f.base = f.Settings
	return nil
}

// savedSettings is what a settings file holds.
type savedSettings struct {
	settings Settings
	doc      *tomltext.Document // nil if there is no file
}

func readSettings(home storage.Home) (savedSettings, error) {
	data, err := home.Read(Path(home), maxBytes)
	if err == nil {
		return parseSettings(Path(home), data)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return savedSettings{settings: Default()}, err
}

// mergeSettings applies to theirs whatever differs between base and ours.
func mergeSettings(base, ours, theirs Settings) Settings {
	baseKeys, theirKeys := base.keys(), theirs.keys()
	for i, key := range ours.keys() {
		if key.field.text() != baseKeys[i].field.text() {
			theirKeys[i].field.copyFrom(key.field)
		}
	}
	for _, model := range append(ours.Input.Bindings.Pads(), keyboards...) {
		was, is := base.Input.Bindings.Scheme(model), ours.Input.Bindings.Scheme(model)
		if was != is {
			scheme := theirs.Input.Bindings.Scheme(model)
			scheme.Merge(&was, &is)
			theirs.Input.Bindings = theirs.Input.Bindings.With(model, scheme)
		}
	}
	return theirs
}
