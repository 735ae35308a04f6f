package main

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"sync"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
)

// The programs, as folders under cmd.
const (
	game  = "game"
	tools = "ghostline"
)

// materials is what downloads are made from.
type materials struct {
	version string
	manual  []file
	icon    icon
	// compile returns a program. Any linker flags follow the usual ones.
	compile func(p platform, program string, linkerFlags ...string) ([]byte, error)
	// notices returns what the licences of everything in the programs ask to be passed on.
	notices func(p platform, programs ...string) (file, error)
	// site returns the browser game, which is built once.
	site func() (site.Files, error)
}

// gather takes the materials from the repository at root, unless it would ship rules that are not frozen.
func gather(root, version string) (materials, error) {
	manual, err := readManual(os.DirFS(root))
	if err != nil {
		return materials{}, fmt.Errorf("reading the manual (run this from the top of the repository): %w", err)
	}
	goTool := toolchain{root, version}
	if _, err := goTool.run(nil, "run", "./cmd/internal/headless/freeze", "--check", version); err != nil {
		return materials{}, fmt.Errorf("checking that the levels, Tuning and medal times are frozen: %w", err)
	}
	icon, err := goTool.drawIcon()
	return materials{version, manual, icon, goTool.compile, goTool.notices, sync.OnceValues(goTool.site)}, err
}

func readManual(repository fs.FS) (files []file, err error) {
	for _, top := range []string{"README.md", "CHANGELOG.md", "docs"} {
		err := fs.WalkDir(repository, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(repository, name)
			files = append(files, file{name, plain, text})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// programs is what every desktop download holds.
type programs struct {
	game, tools []byte
	notices     file
}

func (m materials) programs(p platform, gameLinkerFlags ...string) (built programs, err error) {
	if built.notices, err = m.notices(p, game, tools); err != nil {
		return built, err
	}
	if built.game, err = m.compile(p, game, gameLinkerFlags...); err != nil {
		return built, err
	}
	built.tools, err = m.compile(p, tools)
	return built, err
}

// numericVersion is the version where a system takes only numbers: 2.1.0 for
// v2.1.0-rc.1, and 0 for one that has none.
func (m materials) numericVersion() string {
	if found := regexp.MustCompile(`^v?(\d+(\.\d+){0,2})`).FindStringSubmatch(m.version); found != nil {
		return found[1]
	}
	return "0"
}
