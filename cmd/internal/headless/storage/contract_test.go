package storage_test

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// checkContract holds any Store to what the interface promises.
func checkContract(t *testing.T, home storage.Home) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	path := home.Path("a", "b", "file")
	want := func(text string) {
		t.Helper()
		data, err := home.Read(path, 100)
		if info, statErr := home.Stat(path); err != nil || statErr != nil || string(data) != text || info.Size() != int64(len(text)) {
			t.Fatalf("the file is %q, not %q: %v, %v", data, text, err, statErr)
		}
	}
	must(home.Append(path, []byte("one")))
	must(home.Append(path, []byte("two")))
	want("onetwo")
	must(home.Write(path, strings.NewReader("three")))
	if home.Write(path, io.MultiReader(strings.NewReader("half"), iotest.ErrReader(io.ErrClosedPipe))) == nil {
		t.Error("a write that was cut short succeeded")
	}
	want("three")
	must(home.WritePrivate(path, strings.NewReader("secret")))
	want("secret")
	if _, err := home.Read(path, 4); !errors.Is(err, safe.ErrTooLarge) {
		t.Errorf("reading past the limit gave %v", err)
	}
	must(home.Write(home.Path("a", "a"), strings.NewReader("")))
	if entries, err := home.List(home.Path("a")); err != nil || len(entries) != 2 || entries[0].Name() != "a" || entries[0].IsDir() || !entries[1].IsDir() {
		t.Errorf("listed %v, %v", entries, err)
	}
	must(errors.Join(home.Remove(path), home.Remove(path)))
	_, readErr := home.Read(path, 100)
	if _, listErr := home.List(home.Path("none")); !errors.Is(readErr, fs.ErrNotExist) || !errors.Is(listErr, fs.ErrNotExist) {
		t.Errorf("what is absent gave %v and %v", readErr, listErr)
	}
	lock, err := home.TryLock(home.Path("c", "lock"))
	must(err)
	if _, err := home.TryLock(home.Path("c", "lock")); !errors.Is(err, storage.ErrLocked) {
		t.Errorf("a second lock gave %v", err)
	}
	must(lock.Close())
	lock, err = home.TryLock(home.Path("c", "lock"))
	must(errors.Join(err, lock.Close()))
}
