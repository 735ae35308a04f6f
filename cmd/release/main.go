// Release builds the archives that players download, one for each platform,
// without cgo and with everything embedded. Run it from the top of the repository:
//
//	go run ./cmd/release 1.0.0
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
)

// versionVariable is what `game --version` prints and replays store.
const versionVariable = "github.com/ghostline-game/ghostline/replays.release"

// platform is a target of the Go compiler.
type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
}

// release is the command line.
type release struct {
	Version string `arg:"" help:"The version to stamp, such as 1.0.0."`
	Out     string `short:"o" default:"dist" help:"The folder for the archives."`
}

func main() {
	var r release
	ctx := kong.Parse(&r, kong.Description("Builds Ghostline's archives for Linux, Windows and macOS."))
	ctx.FatalIfErrorf(r.build())
}

// Validate keeps the version fit for a file name and a linker flag.
func (r release) Validate() error {
	if !regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]{0,31}$`).MatchString(r.Version) {
		return fmt.Errorf("version %q must be up to 32 letters, digits, dots, pluses and dashes", r.Version)
	}
	return nil
}

func (r release) build() error {
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, p := range platforms {
		name, archive, err := r.pack(p)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", p.os, p.arch, err)
		}
		path := filepath.Join(r.Out, name)
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Println(path)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// pack builds the game for a platform and archives it with its manual.
func (r release) pack(p platform) (name string, archive []byte, err error) {
	scratch, err := os.MkdirTemp("", "ghostline-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(scratch)

	name = fmt.Sprintf("ghostline-%s-%s-%s", r.Version, strings.Replace(p.os, "darwin", "macos", 1), p.arch)
	folder := filepath.Join(scratch, name)
	if err := copyManual(folder); err != nil {
		return "", nil, err
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X "+versionVariable+"="+r.Version,
		"-o", folder+string(filepath.Separator), "./cmd/game")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	if p.os == "windows" {
		archive, err = zipped(os.DirFS(scratch))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(scratch))
	return name + ".tar.gz", archive, err
}

func copyManual(folder string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return fmt.Errorf("copying docs (run this from the top of the repository): %w", err)
	}
	for _, name := range []string{"README.md", "CHANGELOG.md"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
