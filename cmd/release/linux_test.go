//go:build linux

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/need"
)

// unpacked puts the Linux download in a folder with an awkward name, for a user with an empty home.
func unpacked(t *testing.T) (folder, data string) {
	folder, data = filepath.Join(t.TempDir(), `my "games" $HOME 100% \ é`), t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	for name, f := range download(t, "linux-amd64") {
		path := filepath.Join(folder, name)
		must(path, os.MkdirAll(filepath.Dir(path), 0o755))
		must(path, os.WriteFile(path, f.data, f.mode))
	}
	return folder, data
}

// expectLaunch checks that a launcher hands the game a file as one argument.
func expectLaunch(t *testing.T, launcher ...string) {
	t.Helper()
	ran, replay := filepath.Join(t.TempDir(), "ran"), filepath.Join(t.TempDir(), "a $(friend's) run.replay")
	t.Setenv("RAN", ran)
	if output, err := exec.Command(launcher[0], append(launcher[1:], replay)...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if line, err := os.ReadFile(ran); err == nil {
			if !strings.HasSuffix(string(line), "/game\n"+replay+"\n") {
				t.Errorf("the game was run as %q", line)
			}
			return
		}
	}
	t.Error("the game was not run")
}

func TestTheMenuEntryOpensAFileAndCanBeRemoved(t *testing.T) {
	need.Program(t, "gio") // which launches a desktop entry
	folder, data := unpacked(t)
	script := filepath.Join(folder, "add-to-menu.sh")
	must(exec.Command(script).Output())
	expectLaunch(t, "gio", "launch", filepath.Join(data, "applications", "ghostline.desktop"))

	const ours = "*/*/ghostline.xml */ghostline.desktop icons/hicolor/256x256/apps/ghostline.png"
	count := func() (n int) {
		for pattern := range strings.FieldsSeq(ours) {
			n += len(must(fs.Glob(os.DirFS(data), pattern)))
		}
		return n
	}
	added := count()
	must(exec.Command(script, "--remove").Output())
	if added != 3 || count() != 0 {
		t.Errorf("%d of 3 files were added, and %d were left", added, count())
	}
}

// gio launch gives an entry no location, as file managers do, so this fills in %k itself.
func TestTheLauncherFindsTheGameBesideItself(t *testing.T) {
	folder, _ := unpacked(t)
	_, line, _ := strings.Cut(string(desktopEntry), "\nExec=")
	line, _, _ = strings.Cut(line, "\n")
	// An entry's quoting is the shell's, under a layer of doubled backslashes.
	line = strings.NewReplacer(`\\`, `\`, "%%", "%", "%k", `"$0"`, "%F", `"$@"`).Replace(line)
	for _, scheme := range []string{"", "file://"} {
		expectLaunch(t, "sh", "-c", line, scheme+filepath.Join(folder, "ghostline.desktop"))
	}
}
