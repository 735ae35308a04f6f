package storage_test

// The tests of package web run these in Chromium.

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
)

func openTab(t *testing.T) storage.Home {
	home := storage.OpenTab(t.Name())
	if home.Fleeting {
		t.Fatal("there is no IndexedDB")
	}
	return home
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestABrowserKeepsTheStoreContract(t *testing.T) { checkContract(t, openTab(t)) }

func TestMemoryKeepsTheStoreContract(t *testing.T) { checkContract(t, storage.InMemory()) }

func TestAFileAndAFolderCannotShareAPath(t *testing.T) {
	for _, home := range []storage.Home{openTab(t), storage.InMemory()} {
		check(t, home.Append("/a/b", nil))
		if home.Append("/a", nil) == nil || home.Append("/a/b/c", nil) == nil {
			t.Error("one was put in the place of the other")
		}
	}
}

func TestATabThatTakesALockSeesWhatAnotherHasDone(t *testing.T) {
	first, second := openTab(t), openTab(t)
	wantListed := func(want string) {
		t.Helper()
		lock, err := second.Lock("all")
		check(t, err)
		entries, err := second.List("/f")
		check(t, err, lock.Close())
		got := ""
		for _, entry := range entries {
			info, _ := entry.Info()
			got += fmt.Sprint(entry.Name(), info.Size())
		}
		if got != want {
			t.Errorf("the folder holds %q, want %q", got, want)
		}
	}
	check(t, first.Append("/f/a", []byte("1")), second.Append("/f/a", []byte("2")), second.Append("/f/b", nil))
	wantListed("a2b0")
	check(t, first.Remove("/f/a"))
	wantListed("b0")
	check(t, first.Write("/f/b", strings.NewReader("new")))
	wantListed("b3")
	if _, err := second.Read("/f/a", 10); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a removed file gave %v", err)
	}
}

func TestALockLastsAsLongAsItsTab(t *testing.T) {
	first, second := openTab(t), openTab(t)
	_, err := first.TryLock(first.Path(".part.lock"))
	check(t, err)
	if _, err := second.TryLock(first.Path(".part.lock")); !errors.Is(err, storage.ErrLocked) {
		t.Errorf("while the first tab is open, the second got %v", err)
	}
	storage.CloseTab(first)
	lock, err := second.Lock("part")
	check(t, err)
	check(t, lock.Close())
}

func TestALongListingIsWhole(t *testing.T) {
	const files = 501 // more than one page
	home := openTab(t)
	for i := range files {
		check(t, home.Append(fmt.Sprint("/many/", i), nil))
	}
	if entries, err := openTab(t).List("/many"); len(entries) != files {
		t.Errorf("%d of %d files were listed: %v", len(entries), files, err)
	}
}
