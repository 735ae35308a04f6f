package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// checkGhosts verifies a level's four ghosts against the level and the Tuning as they are now.
func checkGhosts(t *testing.T, dir, id string, read func(id, medal string) ([]byte, error)) {
	t.Helper()
	const remedy = "run: go generate ./assets"
	course, err := loadCourse(dir, id)
	if err != nil {
		t.Fatal(err)
	}
	slower := domain.MaxTicks
	for _, medal := range []string{"bronze", "silver", "gold", "ace"} {
		data, err := read(id, medal)
		if err != nil {
			t.Fatalf("%v; %s", err, remedy)
		}
		ghost, err := replays.Decode(data)
		if err == nil {
			err = replays.Verify(ghost)
		}
		switch {
		case err != nil:
			t.Fatalf("%s %s: %v; %s", id, medal, err, remedy)
		case ghost.Level().ID() != course.Level().ID() || ghost.BuiltIn != id || !ghost.Standard():
			t.Fatalf("%s %s is for an older level or Tuning; %s", id, medal, remedy)
		case !ghost.Result.Finished || ghost.Result.Time() >= slower:
			t.Fatalf("%s %s takes %v, which does not beat the medal before it", id, medal, ghost.Result.Time())
		}
		slower = ghost.Result.Time()
	}
}

func TestGeneratingWritesGhostsAndRemovesOrphans(t *testing.T) {
	dir := t.TempDir()
	orphan := filepath.Join(dir, assets.GhostPath("gone", "gold"))
	for path, text := range map[string]string{
		filepath.Join(dir, "levels", "hop.toml"): "map = '''\n......\nS...G.\n######\n'''\n",
		orphan:                                   "",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	if err := generate(dir, nil, io.Discard); err != nil {
		t.Fatal(err)
	}
	checkGhosts(t, dir, "hop", func(id, medal string) ([]byte, error) {
		return os.ReadFile(filepath.Join(dir, assets.GhostPath(id, medal)))
	})
	if _, err := os.Stat(orphan); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the ghost of a removed level is still there: %v", err)
	}
	if err := generate(dir, []string{"unknown"}, io.Discard); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an unknown level gave %v", err)
	}
}
