package main

import (
	"io"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
)

func TestTheSiteReplacesAnEarlierReleaseAndNothingElse(t *testing.T) {
	from := standIns()
	r := release{Version: from.version, Only: []string{web}, Out: t.TempDir()}
	var newest site.Files
	for _, program := range []string{"old", "new"} {
		newest = must(site.Assemble([]byte(program), nil))
		from.site = func() (site.Files, error) { return newest, nil }
		must(0, r.build(from, io.Discard))
		must(0, os.WriteFile(r.Out+"/web/"+program+".txt", nil, 0o666))
	}
	want := []string{"web/new.txt", "web/old.txt"}
	for name := range newest {
		want = append(want, "web/"+name)
	}
	slices.Sort(want)
	if got := must(fs.Glob(os.DirFS(r.Out), "*/*")); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}
