package stage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
)

// Limits on what is dropped on the window at once.
const (
	MaxDroppedFiles = 1024
	MaxDroppedMB    = 16 // one file
	maxDropTotalMB  = 128
)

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

// Drop reads the files at the top of fsys in the background and gives them to
// OnDrop. The player is warned of any that cannot be read.
func (s *Stage) Drop(fsys fs.FS) {
	Go(s, func(context.Context) (drop, error) { return readDrop(fsys) }, func(d drop, err error) {
		if err != nil {
			s.Warn("Cannot open what was dropped: " + err.Error())
		}
		for _, problem := range d.problems {
			s.Warn(problem.Error())
		}
		if len(d.files) > 0 && s.OnDrop != nil {
			s.OnDrop(s, d.files)
		}
	})
}

func readDrop(fsys fs.FS) (drop, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return drop{}, err
	}
	if len(entries) > MaxDroppedFiles {
		return drop{}, fmt.Errorf("%d files are more than the limit of %d", len(entries), MaxDroppedFiles)
	}
	var d drop
	total := 0
	for _, entry := range entries {
		file, err := readDropped(fsys, entry)
		if err != nil {
			d.problems = append(d.problems, fmt.Errorf("%s: %w", entry.Name(), err))
			continue
		}
		if total += len(file.Data); total > maxDropTotalMB<<20 {
			return drop{}, fmt.Errorf("together the files are over the limit of %d MB", maxDropTotalMB)
		}
		d.files = append(d.files, file)
	}
	return d, nil
}

func readDropped(fsys fs.FS, entry fs.DirEntry) (Dropped, error) {
	info, err := entry.Info()
	switch {
	case err != nil:
		return Dropped{}, err
	case info.IsDir():
		return Dropped{}, errors.New("this is a folder; drop the files in it instead")
	case info.Mode().Type()&^fs.ModeSymlink != 0: // opening a pipe would wait for ever
		return Dropped{}, errors.New("this is not an ordinary file")
	}
	file, err := fsys.Open(entry.Name())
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
		return Dropped{}, fmt.Errorf("the file is over the limit of %d MB", MaxDroppedMB)
	}
	return dropped, nil
}
