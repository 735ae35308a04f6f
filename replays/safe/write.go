package safe

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// WriteFile replaces a file whole or not at all. It writes through a symbolic
// link, and refuses to replace a folder, a device or a read-only file. A new file
// follows the umask, and one that is replaced keeps its mode.
func WriteFile(path string, data []byte) error { return WriteFrom(path, bytes.NewReader(data)) }

// WriteFrom is WriteFile for data that is still being made. If reading it
// fails, the file is left as it was.
func WriteFrom(path string, data io.Reader) error {
	return withDraft(path, func(draft *os.File, target string) error {
		if _, err := io.Copy(draft, data); err != nil {
			return err
		}
		if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
			return err
		}
		return retry(func() error { return atomic.ReplaceFile(draft.Name(), target) }, heldByAnother)
	})
}

// CheckWritable says why WriteFile would refuse a path, and changes nothing.
func CheckWritable(path string) error {
	return withDraft(path, func(*os.File, string) error { return nil })
}

// withDraft lends a temporary file beside the one that path leads to.
func withDraft(path string, use func(draft *os.File, target string) error) error {
	draft, target, err := newDraft(path)
	if err == nil {
		err = use(draft, target)
		_ = draft.Close()
		_ = os.Remove(draft.Name())
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // the draft's name would mean nothing to the user
	}
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

func newDraft(path string) (draft *os.File, target string, err error) {
	target, mode := path, fs.FileMode(0o666)
	old, err := os.Stat(path)
	if err == nil {
		if err := checkReplaceable(path, old); err != nil {
			return nil, "", err
		}
		mode = old.Mode().Perm()
		target, err = filepath.EvalSymlinks(path)
	}
	if err != nil && (old != nil || !errors.Is(err, fs.ErrNotExist)) {
		return nil, "", err
	}
	folder := filepath.Dir(target)
	draft, err = os.OpenFile(filepath.Join(folder, "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("the folder %s does not exist", folder)
	} else if err == nil && old != nil {
		_ = draft.Chmod(mode) // undoes the umask; some file systems have no modes to set
	}
	return draft, target, err
}

// checkReplaceable applies the file's own permissions, which a rename ignores.
// The mode is read as well, because the system lets root write to anything.
func checkReplaceable(path string, old fs.FileInfo) error {
	if !old.Mode().IsRegular() {
		return errors.New("it exists and is not a regular file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close()
	}
	if old.Mode().Perm()&0o200 == 0 || errors.Is(err, fs.ErrPermission) {
		return errors.New("the file is read-only")
	}
	return nil
}

// heldByAnother reports whether Windows refused a rename because a virus scanner
// or an indexer has one of the files open, as they do for a moment after a write.
func heldByAnother(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}

// retry repeats an attempt for about half a second, while its error is a passing one.
func retry(attempt func() error, passing func(error) bool) error {
	for pause := time.Millisecond; ; pause *= 2 {
		if err := attempt(); !passing(err) || pause > 300*time.Millisecond {
			return err
		}
		time.Sleep(pause)
	}
}
