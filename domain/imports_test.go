package domain_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	pathpkg "path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	module = "github.com/ghostline-game/ghostline/"
	engine = "the engine"
)

// layer is a folder, with all beneath it, and what it may import beyond itself.
type layer struct {
	folder string
	may    []string
}

// layers is the architecture. A package belongs to the first folder that holds it.
func layers() []layer {
	return []layer{
		{"domain/levelfile", []string{"domain"}},
		{"domain/edit", []string{"domain", "domain/levelfile"}},
		{"domain", nil},
		{"replays", []string{"domain", "domain/levelfile", "domain/edit"}},
		{"bots", []string{"domain"}},
		{"assets", nil},
		{"input", []string{"domain", engine}},
		{"render", []string{"domain", "assets", engine}},
		{"cmd/release", nil},
		{"cmd", []string{"domain", "domain/levelfile", "domain/edit", "replays", "bots", "assets", "input", "render", engine}},
	}
}

func layerOf(folder string) (layer, bool) {
	for _, l := range layers() {
		if strings.HasPrefix(folder+"/", l.folder+"/") {
			return l, true
		}
	}
	return layer{folder: folder}, false
}

// allows reports whether the layer may import a path. Libraries other than the
// engine are outside the table.
func (l layer) allows(path string) bool {
	if strings.HasPrefix(path, "github.com/hajimehoshi/ebiten") || strings.HasPrefix(path, "github.com/ebitengine/") {
		return slices.Contains(l.may, engine)
	}
	folder, ours := strings.CutPrefix(path, module)
	target, _ := layerOf(folder)
	return !ours || target.folder == l.folder || slices.Contains(l.may, target.folder)
}

// trespasses lists the imports in a source tree that the layers forbid, and
// counts the files that it read. Tests are exempt, and so are generators, which
// are the programs outside cmd.
func trespasses(t *testing.T, tree fs.FS) (faults []string, files int) {
	t.Helper()
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		files++
		faults = append(faults, fileTrespasses(t, tree, name)...)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return faults, files
}

func fileTrespasses(t *testing.T, tree fs.FS, name string) (faults []string) {
	source, err := fs.ReadFile(tree, name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	own, known := layerOf(pathpkg.Dir(name))
	if !known {
		return []string{name + " is in no layer"}
	}
	if file.Name.Name == "main" && own.folder != "cmd" {
		return nil
	}
	for _, spec := range file.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); !own.allows(path) {
			faults = append(faults, fmt.Sprintf("%s imports %s, which %s may not", name, path, own.folder))
		}
	}
	return faults
}

func TestEveryPackageKeepsToTheImportTable(t *testing.T) {
	faults, files := trespasses(t, os.DirFS(".."))
	expect(t, files > 100, "only %d files were read", files)
	for _, fault := range faults {
		t.Error(fault)
	}
}

func TestTheImportCheckFires(t *testing.T) {
	const ebiten = "github.com/hajimehoshi/ebiten/v2"
	for _, c := range []struct {
		file, path string
		faults     int
	}{
		{"domain/a.go", ebiten, 1},
		{"domain/a.go", module + "domain/levelfile", 1},
		{"domain/levelfile/a.go", module + "domain/edit", 1},
		{"replays/a.go", ebiten + "/audio", 1},
		{"replays/a.go", module + "assets", 1},
		{"bots/a.go", module + "replays", 1},
		{"assets/a.go", module + "domain", 1},
		{"input/a.go", module + "render/ui", 1},
		{"render/ui/a.go", module + "input", 1},
		{"render/a.go", module + "cmd/internal/headless/store", 1},
		{"util/a.go", "fmt", 1},
		{"render/sound/a.go", module + "render/ui", 0},
		{"bots/a_test.go", module + "replays", 0},
		{"cmd/game/a.go", module + "bots", 0},
	} {
		faults, _ := trespasses(t, fstest.MapFS{c.file: {Data: fmt.Appendf(nil, "package a; import %q", c.path)}})
		expect(t, len(faults) == c.faults, "%s importing %s gives %q", c.file, c.path, faults)
	}
}
