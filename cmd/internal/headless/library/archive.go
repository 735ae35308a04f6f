package library

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// A progress archive is a zip file of the parts of a data folder that cannot be
// made again, with one more file that names its format.
const (
	archiveMark    = "ghostline-progress"
	archiveVersion = "1"
	// MaxArchiveSize is the bytes of an archive, packed or unpacked: about 60,000 runs.
	MaxArchiveSize  = 128 << 20
	maxArchiveFiles = 200_000
	settingsFile    = "settings.toml"
)

// archived matches the names of the files that an archive holds.
var archived = regexp.MustCompile(`(?i)^(settings\.toml|levels/[^/.][^/]*\.toml|attempts/[a-z]+/[0-9a-f]+|looks/[a-z]+-[a-z]+|runs/[a-z]+/[^/]+/[^/.][^/]*\.replay|` +
	`marathons/[a-z]+/[^/]+/[^/.][^/]*\.marathon)$`)

// IsArchive reports whether a file is meant as a progress archive. The mark is its first entry.
func IsArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK")) && bytes.Contains(data[:min(len(data), 100)], []byte(archiveMark))
}

// Archive packs every run, marathon, level, count of attempts and kept look, and the settings.
func (l *Library) Archive(ctx context.Context) ([]byte, error) {
	var out bytes.Buffer
	archive, size := zip.NewWriter(&out), 0
	add := func(name string, data []byte) error {
		if size += len(data) + 3*len(name); size > MaxArchiveSize {
			return fmt.Errorf("your progress is past an archive's limit of %d MB", MaxArchiveSize>>20)
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: safe.Portable(name), Modified: time.Now()}) // replays are packed already
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	}
	err := add(archiveMark, []byte(archiveVersion))
	for _, part := range []string{settingsFile, "levels", "attempts", "looks", "runs", "marathons"} {
		err = cmp.Or(err, l.walk(ctx, part, add))
	}
	if err = cmp.Or(err, archive.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// walk visits the archived files at or beneath a name.
func (l *Library) walk(ctx context.Context, name string, visit func(name string, data []byte) error) error {
	const depth = 3
	info, err := l.home.Stat(l.home.Path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil || ctx.Err() != nil:
		return cmp.Or(err, ctx.Err())
	case info.IsDir() && strings.Count(name, "/") < depth:
		entries, err := l.home.List(l.home.Path(name))
		for i := 0; err == nil && i < len(entries); i++ {
			err = l.walk(ctx, name+"/"+entries[i].Name(), visit)
		}
		return err
	case !archived.MatchString(name):
		return nil
	}
	data, err := l.home.Read(l.home.Path(name), replays.MaxFileSize)
	if err != nil {
		return err
	}
	return visit(name, data)
}

// Merged counts what an archive added.
type Merged struct {
	Runs, Marathons, Levels int
	// Settings says that there were none here, so the archive's were taken.
	Settings bool
}

// Merge adds what an archive holds and this library lacks. It replaces nothing: a
// file whose name is taken by another gets a number. After an error, merging again carries on.
func (l *Library) Merge(ctx context.Context, data []byte) (m Merged, err error) {
	files, err := archiveFiles(data)
	for i := 0; err == nil && i < len(files); i++ {
		var content []byte
		if content, err = unzip(files[i]); err == nil {
			err = cmp.Or(l.merge(files[i].Name, content, &m), ctx.Err())
		}
	}
	return m, err
}

func archiveFiles(data []byte) ([]*zip.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the archive is damaged or cut short: %w", err)
	}
	if len(archive.File) == 0 || archive.File[0].Name != archiveMark {
		return nil, errors.New("this is not an archive of Ghostline's progress")
	}
	if version, err := unzip(archive.File[0]); err != nil || string(version) != archiveVersion {
		return nil, cmp.Or(err, replays.ErrNewer)
	}
	files, size := archive.File[1:], uint64(0)
	for _, file := range files {
		if _, err := filepath.Localize(file.Name); err != nil || !archived.MatchString(file.Name) {
			return nil, fmt.Errorf("the archive holds %.80q, which is no part of a player's progress", file.Name)
		}
		if size += min(file.UncompressedSize64, MaxArchiveSize+1); size > MaxArchiveSize || len(files) > maxArchiveFiles {
			return nil, fmt.Errorf("the archive is past the limit of %d MB and %d files", MaxArchiveSize>>20, maxArchiveFiles)
		}
	}
	return files, nil
}

func unzip(file *zip.File) (data []byte, err error) {
	if file.UncompressedSize64 > replays.MaxFileSize {
		return nil, fmt.Errorf("%.80q in the archive: %w", file.Name, safe.TooLarge(replays.MaxFileSize))
	}
	content, err := file.Open()
	if err == nil {
		data, err = io.ReadAll(content) // which stops at the stated size
	}
	if err != nil {
		return nil, fmt.Errorf("%.80q in the archive is damaged: %w", file.Name, err)
	}
	return data, nil
}

func (l *Library) merge(name string, data []byte, m *Merged) error {
	path := l.home.Path(name)
	info, absent := l.home.Stat(path)
	switch part, _, _ := strings.Cut(strings.ToLower(name), "/"); part {
	case settingsFile:
		if m.Settings = absent != nil; m.Settings {
			return l.write(path, data)
		}
	case "attempts", "looks": // two counts may share their past, so the greater stands, and a look's file is empty
		if absent != nil || info.Size() < int64(len(data)) {
			return l.write(path, data)
		}
	default:
		_, fresh, err := l.place(path, data)
		switch {
		case !fresh:
		case part == "runs":
			m.Runs++
		case part == "marathons":
			m.Marathons++
		default:
			m.Levels++
		}
		return err
	}
	return nil
}
