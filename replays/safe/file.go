package safe

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
)

// ErrTooLarge is wrapped by the refusal of a file past its limit.
var ErrTooLarge = errors.New("the file is too large")

// TooLarge is the refusal of a file of more than limit bytes.
func TooLarge(limit int) error {
	if limit < 1<<20 {
		return fmt.Errorf("%w: the limit is %d KB", ErrTooLarge, limit>>10)
	}
	return fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, limit>>20)
}

// InFile says which file an error is about, as a *fs.PathError. It passes nil on.
func InFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "read", Path: path, Err: err}
}

// About is InFile for an error that keeps its own words. [errors.As] still finds
// the file in it, by its whole path.
func About(path string, err error) error {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return aboutFile{err, path}
}

type aboutFile struct {
	error
	path string
}

func (e aboutFile) Unwrap() error { return InFile(e.path, e.error) }

// HasExtension reports whether a file's name ends in an extension, in any letter case.
func HasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// ReadFile reads a file or a pipe of at most limit bytes. It refuses a larger
// file without reading it.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > int64(limit) {
		if kind, err := kindOf(file); err == nil && !kind.Vague() {
			return nil, InFile(path, fmt.Errorf("%w, and it is %s", TooLarge(limit), kind))
		}
		return nil, InFile(path, TooLarge(limit))
	}
	size := int(info.Size())
	if info.Mode()&(fs.ModeNamedPipe|fs.ModeDevice|fs.ModeSocket) != 0 {
		size = limit + 1 // room that is never written costs nothing, but growing would hold two copies
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, err
	}
	if buffer.Len() > limit {
		return nil, InFile(path, TooLarge(limit))
	}
	return buffer.Bytes(), nil
}

// KindOf says what an ordinary file holds.
func KindOf(path string) (filekind.Kind, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return kindOf(file)
}

func kindOf(file io.Reader) (filekind.Kind, error) {
	head, err := io.ReadAll(io.LimitReader(file, filekind.HeadSize))
	return filekind.Of(head), err
}
