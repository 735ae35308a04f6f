package domain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	module   = "github.com/ghostline-game/ghostline/"
	engine   = "the engine"
	headless = "cmd/internal/headless/"
	window   = "cmd/internal/window/"
)

// layer is a folder, with all beneath it, and what it may import beyond itself.
// Only a layer that may import the engine may link it, however indirectly.
type layer struct {
	folder string
	may    []string
}

// layers is the architecture. A package belongs to the first folder that holds it.
func layers() []layer {
	rules := []string{"domain", "domain/levelfile", "domain/edit", "domain/daily", "replays", "replays/pace"}
	data := append(slices.Clip(rules), "assets", "bots", "cmd/need", headless+"storage", headless+"campaign", headless+"library", headless+"plural",
		"online/protocol", "online/client", headless+"accounts", headless+"outbox", "online/rollback", "online/rooms", headless+"roombot")
	shell := append(slices.Clip(data), "input", "render", engine, window+"transfer", window+"settings", window+"stage", window+"menu", window)
	return []layer{
		{"domain/levelfile", []string{"domain"}},
		{"domain/edit", []string{"domain", "domain/levelfile"}},
		{"domain/daily", []string{"domain"}},
		{"domain", nil},
		{"replays/pace", nil},
		{"replays", rules},
		{"bots", []string{"domain", "replays/pace"}},
		{"assets", nil},
		{"cmd/need", nil},
		{"online/rollback", rules},
		{"online/protocol", []string{"domain"}},
		{"online/likeness", []string{"domain"}},
		{"online/webgame", nil},
		{"online/limits", []string{"online/protocol"}},
		{"online/client", []string{"replays", "replays/pace", "online/protocol"}},
		{"online/database", []string{"domain", "online/protocol"}},
		{"online/moderation", []string{"domain", "online/protocol", "online/database"}},
		{"online/league", append(slices.Clip(rules), "assets", "bots", "online/protocol", "online/likeness", "online/database", "online/league")},
		{"online/server", []string{"replays", "online/protocol", "online/limits", "online/league"}},
		{"online/pages", append(slices.Clip(rules), "assets", "bots", "render", "online/protocol", "online/league", "online/server")},
		{"online/rooms", append(slices.Clip(rules), "online/rollback", "online/limits")},
		{"input/actions", nil},
		{"input", []string{"domain", "input/actions", engine}},
		{"render", []string{"domain", "assets", "replays/pace", "cmd/need", engine}},
		{headless + "plural", nil},
		{headless + "storage", []string{"replays"}},
		{headless + "campaign", append(slices.Clip(rules), "assets", "input/actions")},
		{headless + "library", data},
		{headless + "accounts", data},
		{headless + "outbox", data},
		{headless + "roombot", data},
		{headless + "hosting", append(slices.Clip(data), headless, "online/database", "online/moderation", "online/league", "online/limits", "online/server", "online/pages", "online/webgame")},
		{headless, data},
		{window + "transfer", []string{"replays", "replays/pace", headless + "storage"}},
		{window + "settings", append(slices.Clip(data), "input", engine)},
		{window + "stage", append(slices.Clip(data), "input", "render", engine, window+"transfer", window+"settings")},
		{window + "menu", shell},
		{window + "scenes", shell},
		{window + "commands", append(slices.Clip(shell), headless, window+"scenes")},
		{window + "webtest", append(slices.Clip(shell), headless)},
		{window + "web", append(slices.Clip(shell), window+"scenes")},
		{window, shell},
		{"cmd/game", []string{window + "commands", window + "web", window, engine}},
		{"cmd/ghostline", []string{headless, headless + "hosting"}},
		{"cmd/web", []string{headless}},
		{"cmd/release", []string{"assets", headless}},
	}
}

func layerOf(folder string) (layer, bool) {
	for _, l := range layers() {
		if strings.HasPrefix(folder+"/", strings.TrimSuffix(l.folder, "/")+"/") {
			return l, true
		}
	}
	return layer{folder: folder}, false
}

func isEngine(path string) bool {
	return strings.HasPrefix(path, "github.com/hajimehoshi/ebiten") || strings.HasPrefix(path, "github.com/ebitengine/")
}

// goPackage is what `go list` says of one.
type goPackage struct {
	ImportPath, Name string
	Imports, Deps    []string
}

// trespasses lists what a package imports or links that its layer forbids. Libraries
// other than the engine are outside the table. So are the imports of tests, and of
// generators, which are the programs outside cmd.
func trespasses(p goPackage) (faults []string) {
	own, known := layerOf(strings.TrimPrefix(p.ImportPath, module))
	if !known {
		return []string{p.ImportPath + " is in no layer"}
	}
	if slices.ContainsFunc(p.Deps, isEngine) && !slices.Contains(own.may, engine) {
		faults = append(faults, p.ImportPath+" links the engine")
	}
	for _, path := range p.Imports {
		folder, ours := strings.CutPrefix(path, module)
		target, _ := layerOf(folder)
		generator := p.Name == "main" && !strings.HasPrefix(own.folder, "cmd/")
		if ours && !generator && target.folder != own.folder && !slices.Contains(own.may, target.folder) {
			faults = append(faults, fmt.Sprintf("%s imports %s, which %s may not", p.ImportPath, path, own.folder))
		}
	}
	return faults
}

func TestEveryPackageKeepsToTheImportTable(t *testing.T) {
	// Looking at the sources makes the go command run this test again when one changes.
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(entry.Name(), ".go") {
			_, err = os.Stat(path)
		}
		return err
	})
	expect(t, err == nil, "%v", err)
	for _, system := range []string{"linux/amd64", "windows/amd64", "darwin/arm64", "js/wasm"} {
		goos, goarch, _ := strings.Cut(system, "/")
		list := exec.Command("go", "list", "-e", "-json=ImportPath,Name,Imports,Deps", "../...")
		list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
		output, err := list.Output()
		packages := 0
		for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); packages++ {
			var p goPackage
			err = decoder.Decode(&p)
			for _, fault := range trespasses(p) {
				t.Errorf("%s: %s", system, fault)
			}
		}
		expect(t, err == nil && packages > 40, "%s: %d packages were listed: %v", system, packages, err)
	}
}

func TestTheImportCheckFires(t *testing.T) {
	const ebiten = "github.com/hajimehoshi/ebiten/v2"
	for _, c := range []struct {
		folder, imports, links string
		faults                 int
	}{
		{"domain", "", ebiten, 1},
		{"domain", "domain/levelfile", "", 1},
		{"domain/levelfile", "domain/edit", "", 1},
		{"replays/race", "", ebiten + "/audio", 1},
		{"replays", "assets", "", 1},
		{"bots", "replays", "", 1},
		{"assets", "domain", "", 1},
		{"input", "render/ui", "", 1},
		{"render/ui", "input", "", 1},
		{"render", headless + "library", "", 1},
		{headless + "campaign", headless + "library", "", 1},
		{headless + "library", headless + "tools", "", 1},
		{headless + "tools", "input", ebiten, 2},
		{"cmd/ghostline", headless + "tools", ebiten, 1},
		{window + "stage", window + "menu", ebiten, 1},
		{window + "menu", window + "scenes/play", ebiten, 1},
		{"cmd/util", "", "", 1},
		{"render/sound", "render/ui", ebiten, 0},
		{window + "scenes/play", "bots", ebiten, 0},
	} {
		p := goPackage{ImportPath: module + c.folder, Deps: []string{c.links}}
		if c.imports != "" {
			p.Imports = []string{module + c.imports}
		}
		faults := trespasses(p)
		expect(t, len(faults) == c.faults, "%+v gives %q", c, faults)
	}
}
