package safe_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/replays/safe"
)

func TestTextEscapesWhatATerminalWouldObey(t *testing.T) {
	for text, want := range map[string]string{
		`Zoë 名前 C:\runs "a" 👩‍💻`: `Zoë 名前 C:\runs "a" 👩‍💻`,
		"\x1b[2J\r\nok\a":        `\x1b[2J\r\nok\a`,
		"a\u009b\u202e\u2028b":   `a\u009b\u202e\u2028b`,
		"\xff\ufffd\x7f":         `\xff` + "\ufffd" + `\x7f`,
	} {
		if got := safe.Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestJSONEscapesTheSameAndLosesNothing(t *testing.T) {
	const text = "<é>\x1b\x7f\u009b\u202e"
	line, err := safe.JSON(text)
	var back string
	if string(line) != `"<é>\u001b\u007f\u009b\u202e"` || errors.Join(err, json.Unmarshal(line, &back)) != nil || back != text {
		t.Errorf("got %q, %v, which reads as %q", line, err, back)
	}
}

func TestFileNameIsOneHarmlessPart(t *testing.T) {
	for name, want := range map[string]string{
		"Locked In": "locked-in", "../../etc/passwd": "etc-passwd", `C:\x*?"<>|y.`: "c-x-y", "-rf\x00\n": "rf",
		"Zoë 名前": "zoë-名前", "": "unnamed", "..": "unnamed", "NUL": "nul_", "com1": "com1_",
		"a" + strings.Repeat("名", 80): "a" + strings.Repeat("名", 19),
	} {
		if got := safe.FileName(name); got != want {
			t.Errorf("FileName(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestReadFileStopsAtItsLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := safe.WriteFile(path, make([]byte, 1<<20+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := safe.ReadFile(path, 1<<20); !errors.Is(err, safe.ErrTooLarge) || !strings.Contains(err.Error(), "1 MB") {
		t.Errorf("past the limit: %v", err)
	}
	if data, err := safe.ReadFile(path, 1<<20+1); err != nil || len(data) != 1<<20+1 {
		t.Errorf("at the limit: %d bytes, %v", len(data), err)
	}
}

func TestWriteFileReplacesTheWholeFileAndLeavesNothingElse(t *testing.T) {
	folder := t.TempDir()
	path, old := filepath.Join(folder, "file"), filepath.Join(t.TempDir(), "old")
	if err := errors.Join(safe.WriteFile(path, []byte("old")), os.Link(path, old), safe.WriteFile(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	// Writing in place would have changed the other link too.
	for path, want := range map[string]string{path: "new", old: "old"} {
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s holds %q, want %q", path, got, want)
		}
	}
	for path, words := range map[string]string{folder: "not a regular file", filepath.Join(folder, "no", "file"): "does not exist"} {
		if err := safe.WriteFile(path, nil); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("writing %s: %v", path, err)
		}
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
