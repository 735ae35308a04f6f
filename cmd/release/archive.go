package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// file is an entry in an archive. Its mode is stated, and not read from a disk,
// so an archive is the same whatever system builds it.
type file struct {
	name string
	mode fs.FileMode
	data []byte // of a link, its target
}

// The modes of files.
const (
	plain      fs.FileMode = 0o644
	executable fs.FileMode = 0o755
	link                   = fs.ModeSymlink | 0o777
)

// within returns the files moved into a folder.
func within(folder string, files []file) (moved []file) {
	for _, f := range files {
		f.name = path.Join(folder, f.name)
		moved = append(moved, f)
	}
	return moved
}

// format is a kind of archive.
type format struct {
	extension string
	pack      func(files []file, modified time.Time) ([]byte, error)
}

var (
	zipFile = format{".zip", zipped}
	tarball = format{".tar.gz", tarred}
)

func zipped(files []file, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func tarred(files []file, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: f.name, Mode: int64(f.mode.Perm()), ModTime: modified.Truncate(time.Second)}
		if f.mode == link {
			header.Typeflag, header.Linkname, f.data = tar.TypeSymlink, string(f.data), nil
		}
		header.Size = int64(len(f.data))
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressed.Close())
	return out.Bytes(), err
}
