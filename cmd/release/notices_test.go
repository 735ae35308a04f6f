package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	goTool := toolchain{root: repository}
	notices := must(goTool.notices(platform{"windows", "amd64"}, game, tools))
	expectIn(t, notices,
		"The Go runtime and standard library "+strings.Fields(runtime.Version())[0]+": LICENSE", "The Go Authors",
		"github.com/hajimehoshi/ebiten/v2 ", "Apache License", "NOTICE.md", "## GLFW",
		"Bigelow & Holmes", "github.com/alecthomas/kong ", "src/vendor/golang.org/x/text/LICENSE")
	// A test's library, this program's own, a Linux one, and part of a module that is not linked.
	for _, absent := range []string{"pgregory.net/rapid", "tc-hib/winres", "jfreymuth/pulse", "gzhttp/LICENSE", "ghostline-game"} {
		if strings.Contains(string(notices.data), absent) {
			t.Errorf("the notices name %s", absent)
		}
	}
	expectIn(t, must(goTool.notices(platform{"linux", "arm64"}, game)), "jfreymuth/pulse")
}

func TestALibraryWithNoLicenceStopsTheRelease(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "license.go"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := writeNotices([]linked{{"example.com/bare", folder, &module{Dir: folder}}})
	if err == nil || !strings.Contains(err.Error(), "example.com/bare has no licence") {
		t.Errorf("got %v", err)
	}
}
