package main

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
)

// web names the browser game's target, and its folder: beside the archives, and in each of them.
const web = "web"

func (t toolchain) site() (site.Files, error) {
	files, err := site.Build(t.version)
	if err != nil {
		return nil, err
	}
	notices, err := t.notices(platform{"js", "wasm"}, game)
	files[notices.name] = notices.data
	return files, err
}

func (m materials) siteFolder() (folder []file, err error) {
	files, err := m.site()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		folder = append(folder, file{name, plain, files[name]})
	}
	return within(web, folder), err
}

func (r release) writeSite(from materials, progress io.Writer) error {
	files, err := from.site()
	if err != nil {
		return err
	}
	folder := filepath.Join(r.Out, web)
	if err := files.Write(folder); err != nil {
		return err
	}
	fmt.Fprintln(progress, folder)
	return nil
}
