package stage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
)

// Limits on what is dropped on the window at once.
const (
	MaxDroppedFiles = 1024
	MaxDroppedMB    = library.MaxArchiveSize >> 20 // one file, or all together
)

var errDropTooLarge = fmt.Errorf("the file is over the limit of %d MB", MaxDroppedMB)

// Dropped is a file that was dropped on the window.
type Dropped struct {
	// Name is the file's name, and Path is where it is, if the system says.
	Name, Path string
	Data       []byte
}

// drop is the files that could be read, and why each of the others could not.
type drop struct {
	files    []Dropped
	problems []error
}

// Drop reads the files of fsys in the background and gives them to
// OnDrop. The player is warned of any that cannot be read.
func (s *Stage) Drop(fsys fs.FS) {
	Go(s, func(context.Context) (drop, error) { return readDrop(fsys) }, s.receive)
}

func (s *Stage) receive(d drop, err error) {
	if err != nil {
		s.Warn("Cannot open what was dropped: " + err.Error())
	}
	for _, problem := range d.problems {
		s.WarnOf("", problem)
	}
	if len(d.files) > 0 && s.OnDrop != nil {
		s.OnDrop(s, d.files)
	}
}

// droppedEntry is one thing that the player dropped, and its path in the drop.
type droppedEntry struct {
	fs.DirEntry
	path string
}

// listDrop finds what was dropped. The engine roots things from several folders
// at their common parent, and makes up the folders that lead to them. Unlike a
// folder that was itself dropped, those have no date.
func listDrop(fsys fs.FS) (entries []droppedEntry, err error) {
	err = fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		if info, err := entry.Info(); err == nil && info.IsDir() && info.ModTime().IsZero() {
			return nil
		}
		if entries = append(entries, droppedEntry{entry, path}); entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return entries, err
}

func readDrop(fsys fs.FS) (drop, error) {
	entries, err := listDrop(fsys)
	if err != nil {
		return drop{}, err
	}
	return readEach(len(entries), func(i int) (Dropped, error) {
		file, err := readDropped(fsys, entries[i])
		if err != nil {
			err = fmt.Errorf("%s: %w", entries[i].Name(), err)
		}
		return file, err
	})
}

// readEach reads some files, within the limits of one drop.
func readEach(count int, read func(i int) (Dropped, error)) (drop, error) {
	if count > MaxDroppedFiles {
		return drop{}, fmt.Errorf("%d files are more than the limit of %d", count, MaxDroppedFiles)
	}
	var d drop
	total := 0
	for i := range count {
		file, err := read(i)
		if err != nil {
			d.problems = append(d.problems, err)
			continue
		}
		if total += len(file.Data); total > MaxDroppedMB<<20 {
			return drop{}, fmt.Errorf("together the files are over the limit of %d MB", MaxDroppedMB)
		}
		d.files = append(d.files, file)
	}
	return d, nil
}

func readDropped(fsys fs.FS, entry droppedEntry) (Dropped, error) {
	info, err := entry.Info()
	switch {
	case err != nil:
		return Dropped{}, err
	case info.IsDir():
		return Dropped{}, errors.New("this is a folder; drop the files in it instead")
	case info.Mode().Type()&^fs.ModeSymlink != 0: // opening a pipe would wait for ever
		return Dropped{}, errors.New("this is not an ordinary file")
	case info.Size() > MaxDroppedMB<<20: // a browser would read all of it to give the first byte
		return Dropped{}, errDropTooLarge
	}
	file, err := fsys.Open(entry.path)
	if err != nil {
		return Dropped{}, err
	}
	defer file.Close()
	dropped := Dropped{Name: info.Name()}
	if located, ok := file.(ebiten.AbsPather); ok {
		dropped.Path = located.AbsPath()
	}
	if dropped.Data, err = io.ReadAll(io.LimitReader(file, MaxDroppedMB<<20+1)); err != nil {
		return Dropped{}, err
	}
	if len(dropped.Data) > MaxDroppedMB<<20 {
		return Dropped{}, errDropTooLarge
	}
	return dropped, nil
}
