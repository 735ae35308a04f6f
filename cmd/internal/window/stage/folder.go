package stage

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// OpenFolderLabel is what every button and prompt that opens a folder says.
const OpenFolderLabel = "Open folder"

// CanOpen reports whether to offer a folder. "" is none, and a browser has none.
func (s *Stage) CanOpen(folder string) bool { return folder != "" && s.FileManager != nil }

// OpenFolder shows a folder in the system's file manager, or warns that it cannot.
// Offer it only if [Stage.CanOpen].
func (s *Stage) OpenFolder(folder string) {
	show := s.FileManager
	Go(s, func(ctx context.Context) (struct{}, error) { return struct{}{}, show(ctx, folder) }, func(_ struct{}, err error) {
		if err != nil {
			s.Warn("Cannot open " + folder + ": " + err.Error())
		}
	})
}

// FolderOf returns the folder of the file that an error is about, or "" if it does
// not say where that is.
func FolderOf(err error) string {
	path := ""
	if about, ok := errors.AsType[*fs.PathError](err); ok {
		path = about.Path
	} else if about, ok := errors.AsType[*os.LinkError](err); ok {
		path = about.New
	} else if about, ok := errors.AsType[*tomltext.Error](err); ok {
		path = about.File
	}
	if !filepath.IsAbs(path) {
		return ""
	}
	return filepath.Dir(path)
}
