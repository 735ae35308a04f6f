package storage

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

var (
	errIsFolder  = errors.New("this is a folder")
	errNotFolder = errors.New("this is not a folder")
)

// listing is a file or folder of a store that has no folders of its own, as kept
// in memory. Paths have slashes. It is not safe for concurrent use.
type listing struct {
	entry
	within map[string]*listing
}

// entry describes a file or a folder.
type entry struct {
	name     string
	size     int64
	modified time.Time
	folder   bool
}

func (e entry) Name() string       { return e.name }
func (e entry) Size() int64        { return e.size }
func (e entry) ModTime() time.Time { return e.modified }
func (e entry) IsDir() bool        { return e.folder }
func (entry) Sys() any             { return nil }

func (e entry) Mode() fs.FileMode {
	if e.folder {
		return fs.ModeDir | 0o777
	}
	return 0o666
}

func newFolder(name string) *listing {
	return &listing{entry{name: name, folder: true}, map[string]*listing{}}
}

// rooted is the one spelling of a path.
func rooted(name string) string { return path.Join("/", name) }

// find returns what is at a rooted path, or nil.
func (l *listing) find(name string) *listing {
	if name == "/" {
		return l
	}
	if parent := l.find(path.Dir(name)); parent != nil {
		return parent.within[path.Base(name)]
	}
	return nil
}

// mayPut says why a rooted path cannot be a file, if it cannot.
func (l *listing) mayPut(name string) error {
	if found := l.find(name); found != nil && found.folder {
		return errIsFolder
	}
	for name != "/" {
		name = path.Dir(name)
		if found := l.find(name); found != nil && !found.folder {
			return errNotFolder
		}
	}
	return nil
}

// put notes a file at a rooted path, and the folders that lead to it.
func (l *listing) put(name string, size int64, modified time.Time) {
	base := path.Base(name)
	l.makeFolder(path.Dir(name)).within[base] = &listing{entry: entry{name: base, size: size, modified: modified}}
}

func (l *listing) makeFolder(name string) *listing {
	if name == "/" {
		return l
	}
	parent, base := l.makeFolder(path.Dir(name)), path.Base(name)
	if found := parent.within[base]; found == nil || !found.folder {
		parent.within[base] = newFolder(base)
	}
	return parent.within[base]
}

// remove forgets the file at a rooted path. Its folders stay, as on a disk.
func (l *listing) remove(name string) {
	if found := l.find(name); found != nil && !found.folder {
		delete(l.find(path.Dir(name)).within, found.name)
	}
}

func (l *listing) stat(name string) (fs.FileInfo, error) {
	if found := l.find(rooted(name)); found != nil {
		return found.entry, nil
	}
	return nil, pathError("stat", name, fs.ErrNotExist)
}

func (l *listing) list(name string) ([]fs.DirEntry, error) {
	found := l.find(rooted(name))
	switch {
	case found == nil:
		return nil, pathError("open", name, fs.ErrNotExist)
	case !found.folder:
		return nil, pathError("open", name, errNotFolder)
	}
	entries := make([]fs.DirEntry, 0, len(found.within))
	for _, name := range slices.Sorted(maps.Keys(found.within)) {
		entries = append(entries, fs.FileInfoToDirEntry(found.within[name].entry))
	}
	return entries, nil
}

// pathError names the path of an error, if there is one.
func pathError(op, name string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: op, Path: name, Err: err}
}
