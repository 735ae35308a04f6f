// Release builds the archives that players download, one for each target,
// without cgo and with everything embedded. Run it from the top of the repository:
//
//	go run ./cmd/release 2.0.0
package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

// release is the command line.
type release struct {
	Version string   `arg:"" help:"The version to stamp, such as 2.0.0."`
	Only    []string `enum:"${targets}" placeholder:"TARGET" help:"Build only these: ${targets}."`
	Out     string   `short:"o" default:"dist" help:"The folder for the archives and the site."`
}

func main() {
	var r release
	ctx := kong.Parse(&r, kong.Description("Builds Ghostline's archives for Linux, Windows and macOS, and its site for browsers."),
		kong.Vars{"targets": targetNames()})
	from, err := gather(".", r.Version)
	ctx.FatalIfErrorf(err)
	ctx.FatalIfErrorf(r.build(from, os.Stdout))
}

// Validate keeps the version fit for a file name and a linker flag.
func (r release) Validate() error {
	if !regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]{0,31}$`).MatchString(r.Version) {
		return fmt.Errorf("version %q must be up to 32 letters, digits, dots, pluses and dashes", r.Version)
	}
	return nil
}

// build writes the chosen targets' archives and names each on progress.
func (r release) build(from materials, progress io.Writer) error {
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	if r.wants(web) {
		if err := r.writeSite(from, progress); err != nil {
			return fmt.Errorf("%s: %w", web, err)
		}
	}
	for _, t := range targets {
		if !r.wants(t.name) {
			continue
		}
		files, err := t.contents(from)
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		archive, err := t.format.pack(within(r.folder(t), files), time.Now())
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		if err := os.WriteFile(r.archive(t), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintln(progress, r.archive(t))
	}
	return r.writeSums()
}

func (r release) wants(name string) bool { return len(r.Only) == 0 || slices.Contains(r.Only, name) }

// folder is what a target's archive unpacks to.
func (r release) folder(t target) string { return "ghostline-" + r.Version + "-" + t.name }

func (r release) archive(t target) string {
	return filepath.Join(r.Out, r.folder(t)+t.format.extension)
}

// writeSums lists every archive of this version in the folder, so that targets
// may be built one at a time.
func (r release) writeSums() error {
	var sums strings.Builder
	for _, t := range targets {
		archive, err := os.ReadFile(r.archive(t))
		if os.IsNotExist(err) {
			continue
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), filepath.Base(r.archive(t)))
	}
	if sums.Len() == 0 {
		return nil
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
