// Package windowtest drives the real game binary from tests, through the engine's
// vmhost: tick by tick, with keys, mouse and pads going in and frames coming out.
// Text is read from the frame's pixels, so the game needs no hooks.
//
//	func TestMain(m *testing.M) { windowtest.Main(m) }
//
//	func TestOptionsOpen(t *testing.T) {
//		g := windowtest.Start(t, t.TempDir())
//		g.ClickText("Options")
//		g.WaitFor("Fullscreen")
//		g.Shot("options") // written to $GHOSTLINE_SHOTS, if that is set
//	}
//
// A failing test saves its last frame and logs where. To draw without starting
// the binary, use package screentest.
package windowtest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/render/screentest"
)

// GamePackage is the program that Start and Run launch.
const GamePackage = "github.com/ghostline-game/ghostline/cmd/game"

const fencePackage = "github.com/ghostline-game/ghostline/cmd/internal/window/windowtest/fence"

var (
	// scratch holds the binaries and sockets, whose paths must be short.
	scratch string

	buildsMu sync.Mutex
	builds   = map[string]func() (string, error){}
)

// Main runs a package's tests and exits. Call it from TestMain. With no display,
// tests that need a window are skipped, or fail if CI is set, and the rest run.
func Main(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "ghostline"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := screentest.Main(m)
	_ = os.RemoveAll(scratch) // a leftover temporary folder is no reason to fail
	os.Exit(status)
}

// binary returns the path of a main package built as a guest, building it once.
func binary(t testing.TB, pkg string) string {
	t.Helper()
	if scratch == "" {
		t.Fatal("the package's TestMain does not call windowtest.Main")
	}
	buildsMu.Lock()
	if builds[pkg] == nil {
		path := filepath.Join(scratch, fmt.Sprint(len(builds)), "game.exe")
		builds[pkg] = sync.OnceValues(func() (string, error) { return path, build(pkg, path) })
	}
	once := builds[pkg]
	buildsMu.Unlock()
	path, err := once()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func build(pkg, path string) error {
	// Leaving out the debugger's tables halves the time to link, and leaving out
	// the profile lets the build share what the tests have compiled.
	args := []string{"build", "-tags=ebitenginevmguest", "-ldflags=-w", "-pgo=off", "-o", path}
	if pkg == GamePackage { // another program may have an overlay of its own, in GOFLAGS
		overlay, err := fenceOverlay()
		if err != nil {
			return err
		}
		args = append(args, "-overlay", overlay)
	}
	output, err := exec.Command("go", append(args, pkg)...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("building %s: %w\n%s", pkg, err, output)
	}
	return WatchSources()
}

// fenceOverlay writes a file that makes the go command link package fence into the game, and returns its path.
func fenceOverlay() (string, error) {
	root, err := moduleRoot()
	if err != nil {
		return "", err
	}
	source, overlay := filepath.Join(scratch, "fence.go"), filepath.Join(scratch, "overlay.json")
	return overlay, errors.Join(
		os.WriteFile(source, fmt.Appendf(nil, "package main\n\nimport _ %q\n", fencePackage), 0o600),
		os.WriteFile(overlay, fmt.Appendf(nil, `{"Replace": {%q: %q}}`, filepath.Join(root, "cmd", "game", "fence.go"), source), 0o600))
}

func moduleRoot() (string, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	return filepath.Dir(strings.TrimSpace(string(goMod))), nil
}

// WatchSources looks at every file of the module. The go command keeps a test's
// result until a file that the test looked at changes, and it cannot see the
// files that the build read.
func WatchSources() error {
	root, err := moduleRoot()
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		_, err = os.Lstat(path)
		return err
	})
}
