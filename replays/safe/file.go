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

	"github.com/natefinch/atomic"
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

// WriteFile replaces a file whole or not at all. It writes through a symbolic
// link, and refuses to replace a folder or a device.
func WriteFile(path string, data []byte) error { return WriteFrom(path, bytes.NewReader(data)) }

// WriteFrom is WriteFile for data that is still being made. If reading it
// fails, the file is left as it was.
func WriteFrom(path string, data io.Reader) error {
	if err := writeFile(path, data); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

func writeFile(path string, data io.Reader) error {
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return errors.New("it exists and is not a regular file")
		}
		target, err := filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
		return atomic.WriteFile(target, data)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	}
	if err := atomic.WriteFile(path, data); err != nil {
		return err
	}
	// A new file starts private, like the temporary one that it was, but these
	// are made to be shared. Some file systems have no modes to set.
	_ = os.Chmod(path, 0o644)
	return nil
}
