package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func TestEachArchiveHoldsItsProgramsNoticesAndManual(t *testing.T) {
	type listing = map[string]fs.FileMode
	const app = "Ghostline.app/Contents/"
	linux := listing{"game": 0o755, "ghostline": 0o755, "ghostline.desktop": 0o755, "ghostline.png": 0o644, "add-to-menu.sh": 0o755}
	mac := listing{
		"game": link, "ghostline": 0o755, app + "MacOS/game": 0o755, app + "Info.plist": 0o644,
		app + "Resources/Ghostline.icns": 0o644, app + "Resources/NOTICES.txt": 0o644,
	}
	cases := map[string]struct {
		platform, game, tools string
		own                   listing
	}{
		"linux-amd64":   {"linux/amd64", "game", "ghostline", linux},
		"linux-arm64":   {"linux/arm64", "game", "ghostline", linux},
		"windows-amd64": {"windows/amd64", "game.exe", "ghostline.exe", listing{"game.exe": 0o755, "ghostline.exe": 0o755}},
		"macos-amd64":   {"darwin/amd64", app + "MacOS/game", "ghostline", mac},
		"macos-arm64":   {"darwin/arm64", app + "MacOS/game", "ghostline", mac},
	}
	if len(cases) != len(targets) {
		t.Errorf("%d of %d targets are tested", len(cases), len(targets))
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			files, got := download(t, name), listing{}
			for name, f := range files {
				if !strings.HasPrefix(name, "docs/") {
					got[name] = f.mode
				}
			}
			want := listing{"README.md": 0o644, "CHANGELOG.md": 0o644, "NOTICES.txt": 0o644, "web/index.html": 0o644}
			maps.Copy(want, c.own)
			if !maps.Equal(got, want) {
				t.Errorf("it holds\n%v, want\n%v", got, want)
			}
			expectIn(t, files[c.game], "game for "+c.platform)
			expectIn(t, files[c.tools], "ghostline for "+c.platform+" []")
			expectIn(t, files["NOTICES.txt"], "[game ghostline] on "+filepath.Dir(c.platform))
			expectIn(t, files["docs/playing.md"], "# Playing")
		})
	}
}

func TestTheWindowsGameHasAnIconAVersionAManifestAndNoConsole(t *testing.T) {
	files := download(t, "windows-amd64")
	expectIn(t, files["game.exe"], "-H=windowsgui")
	for name, icons := range map[string]int{"game.exe": 6, "ghostline.exe": 0} {
		resources := must(winres.LoadFromEXE(bytes.NewReader(files[name].data)))
		resources.WalkType(winres.RT_ICON, func(winres.Identifier, uint16, []byte) bool { icons--; return true })
		if icons != 0 {
			t.Errorf("%s has %d icons too few", name, icons)
		}
		info := must(version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault)))
		texts := info.Table().GetMainTranslation()
		if info.FileVersion != [4]uint16{2, 1} || texts[version.ProductVersion] != "2.1.0-rc.1" || texts[version.OriginalFilename] != name {
			t.Errorf("%s has version %v and %v", name, info.FileVersion, texts)
		}
		expectIn(t, file{name: "the manifest", data: resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault)}, "asInvoker", "permonitorv2")
	}
}

func TestTheMacBundleNamesWhatItHoldsAndTheFilesThatItOpens(t *testing.T) {
	files := download(t, "macos-arm64")
	var list struct {
		Keys      []string `xml:"dict>key"`
		Values    []string `xml:"dict>string"`
		Documents []string `xml:"dict>array>dict>array>string"`
	}
	if err := xml.Unmarshal(files["Ghostline.app/Contents/Info.plist"].data, &list); err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for i, value := range list.Values { // the keys with text for a value come first
		values[list.Keys[i]] = value
	}
	if values["CFBundleShortVersionString"] != "2.1.0" || values["CFBundlePackageType"] != "APPL" || fmt.Sprint(list.Documents) != "[replay marathon toml]" {
		t.Errorf("the property list has %v, and opens %v", values, list.Documents)
	}
	expectIn(t, files["Ghostline.app/Contents/MacOS/"+values["CFBundleExecutable"]], "game for darwin")
	expectIn(t, files[string(files["game"].data)], "game for darwin")

	icns := files["Ghostline.app/Contents/Resources/"+values["CFBundleIconFile"]].data
	if string(icns[:4]) != "icns" || int(binary.BigEndian.Uint32(icns[4:])) != len(icns) {
		t.Fatalf("the icon begins %q and has %d bytes", icns[:8], len(icns))
	}
	widths := map[string]int{}
	for rest := icns[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		widths[string(rest[:4])] = must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width
	}
	want := map[string]int{"ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024, "ic11": 32, "ic12": 64, "ic13": 256, "ic14": 512}
	if !maps.Equal(widths, want) {
		t.Errorf("the icon has %v, want %v", widths, want)
	}
}

func TestTargetsBuiltOneAtATimeAreAllInTheChecksums(t *testing.T) {
	out, want := t.TempDir(), ""
	for _, name := range []string{"linux-arm64.tar.gz", "windows-amd64.zip"} {
		only, _, _ := strings.Cut(name, ".")
		if err := (release{Version: "2", Only: []string{only}, Out: out}).build(standIns(), io.Discard); err != nil {
			t.Fatal(err)
		}
		name = "ghostline-2-" + name
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(filepath.Join(out, name)))), name)
	}
	if got := string(must(os.ReadFile(filepath.Join(out, "SHA256SUMS")))); got != want || len(must(os.ReadDir(out))) != 3 {
		t.Errorf("the folder has %v, with sums\n%swant\n%s", must(os.ReadDir(out)), got, want)
	}
}

func TestTheIconIsTheGamesOwnWithItsPixelsKeptSquare(t *testing.T) {
	drawn := must(toolchain{root: repository}.drawIcon())
	largest, large := drawn[len(drawn)-1], drawn.sized(256)
	if _, _, _, alpha := large.At(128, 160).RGBA(); alpha == 0 || largest.Bounds().Dx() != 64 {
		t.Fatalf("the icon is empty, or its largest drawing is %v", largest.Bounds())
	}
	for y := range 256 {
		for x := range 256 {
			if large.At(x, y) != largest.At(x/4, y/4) {
				t.Fatalf("pixel %d, %d is not the drawing's", x, y)
			}
		}
	}
}

func TestBothProgramsHaveTheSameProfile(t *testing.T) {
	if !bytes.Equal(must(os.ReadFile("../game/default.pgo")), must(os.ReadFile("../ghostline/default.pgo"))) {
		t.Error("the profiles differ; .ci/pgo writes both")
	}
}
