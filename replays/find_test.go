package replays_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/replays"
)

func TestAFolderMeansItsReplaysOutsideTestdata(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.replay", "A.REPLAY", "deep/é.replay", "deep/testdata/old.replay", "folder.replay/notes.txt"} {
		must(0, os.MkdirAll(filepath.Dir(name), 0o700))
		must(0, os.WriteFile(name, nil, 0o600))
	}
	found := func(path string) string { return filepath.ToSlash(strings.Join(must(replays.Find(path)), " ")) }
	equal(t, "the folder", found("."), "A.REPLAY b.replay deep/é.replay")
	equal(t, "testdata by name", found("deep/testdata"), "deep/testdata/old.replay")
	equal(t, "a file", found("folder.replay/notes.txt"), "folder.replay/notes.txt")
	_, err := replays.Find("folder.replay")
	equal(t, "no replays", errors.Is(err, replays.ErrNoReplays), true)
}
