package library_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
)

func (s *shelf) archive() []byte {
	s.t.Helper()
	data, err := s.Archive(s.t.Context())
	s.must(err)
	return data
}

func TestAnArchiveMovesAllProgress(t *testing.T) {
	from, to := shelfOfRelease1(t), &shelf{t: t, home: t.TempDir()}
	to.reopen()
	archive := from.archive()
	for _, want := range []library.Merged{{Runs: 12, Levels: 1, Settings: true}, {}} {
		if got, err := to.Merge(t.Context(), archive); err != nil || got != want || !library.IsArchive(archive) {
			t.Fatalf("merged %+v, want %+v: %v", got, want, err)
		}
	}
	for _, part := range []string{"runs", "levels", "attempts", "settings.toml"} {
		from.must(fs.WalkDir(os.DirFS(from.home), part, func(name string, _ fs.DirEntry, err error) error {
			want, _ := os.ReadFile(filepath.Join(from.home, name))
			if got, _ := os.ReadFile(filepath.Join(to.home, name)); !bytes.Equal(got, want) {
				t.Errorf("%s did not arrive", name)
			}
			return err
		}))
	}
}

func TestALevelThatAnotherSystemCouldNotNameStillMoves(t *testing.T) {
	for name, want := range map[string]string{"caf\xe9": "caf", "Why?": "why", "1:1": "1-1", `a\b`: "a-b", "AUX": "aux_", "My Café (2)": "My Café (2)"} {
		from, to := newShelf(t), newShelf(t)
		if os.WriteFile(filepath.Join(from.LevelsFolder(), name+".toml"), []byte(librarytest.Corridor("S...G")), 0o600) != nil {
			continue // this system is such a one
		}
		from.finish(0)
		got, err := to.Merge(t.Context(), from.archive())
		if _, absent := os.Stat(filepath.Join(to.LevelsFolder(), want+".toml")); err != nil || absent != nil || got.Runs != 1 {
			t.Errorf("%q: merged %+v: %v, %v", name, got, err, absent)
		}
	}
}

func TestMergingReplacesNothing(t *testing.T) {
	from, to := shelfOfRelease1(t), newShelf(t) // each has a hall.toml of its own
	own := to.finish(0)
	librarytest.WriteFile(t, filepath.Join(to.home, "settings.toml"), "name = 'Mine'")
	got, err := to.Merge(t.Context(), from.archive())
	settings, _ := os.ReadFile(filepath.Join(to.home, "settings.toml"))
	if err != nil || got.Settings || string(settings) != "name = 'Mine'" || len(to.runs()) != 13 {
		t.Errorf("merged %+v, %v, leaving the settings %q", got, err, settings)
	}
	if levels := to.catalogue().Own; len(levels) != 2 || !levels[0].Finished || !levels[1].Finished {
		t.Errorf("the levels are %+v", levels)
	}
	to.wantBest(own)
}

func TestABadArchiveIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	pack := func(version string, size int, names ...string) []byte {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		add := func(name string, data []byte) {
			file, _ := archive.Create(name)
			_, _ = file.Write(data)
		}
		add("ghostline-progress", []byte(version))
		add("levels/good.toml", nil)
		for _, name := range names {
			add(name, make([]byte, size))
		}
		_ = archive.Close()
		return out.Bytes()
	}
	whole := pack("1", 0)
	for _, c := range []struct {
		data []byte
		want string
	}{
		{whole[:len(whole)-30], "cut short"},
		{pack("2", 0), "newer version"},
		{pack("1", 1, "../outside.toml"), "no part"},
		{pack("1", 1, "runs/solo/../a.replay"), "no part"},
		{pack("1", 1, "cache/medals/a/gold.replay"), "no part"},
		{pack("1", 15<<20, slices.Repeat([]string{"levels/big.toml"}, 9)...), "limit of 128 MB"},
	} {
		home := t.TempDir()
		_, err := library.New(storage.OnDisk(home)).Merge(t.Context(), c.data)
		if left, _ := os.ReadDir(home); err == nil || !strings.Contains(err.Error(), c.want) || len(left) > 0 {
			t.Errorf("got %v, want %q, and wrote %v", err, c.want, left)
		}
	}
}
