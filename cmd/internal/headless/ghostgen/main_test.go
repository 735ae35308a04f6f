package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

// checkGhosts verifies a level's four ghosts against the level and the Tuning as they are now.
func checkGhosts(t *testing.T, id string, course *domain.Course, read func(id, medal string) ([]byte, error)) {
	t.Helper()
	const remedy = "run: go generate ./assets"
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
		case ghost.Level().ID() != course.Level().ID() || ghost.BuiltIn != id ||
			campaign.Rules().Retry(ghost, course).Result.Time() != ghost.Result.Time():
			t.Fatalf("%s %s is for an older level or Tuning; %s", id, medal, remedy)
		case !ghost.Result.Finished || ghost.Result.Time() >= slower:
			t.Fatalf("%s %s takes %v, which does not beat the medal before it", id, medal, ghost.Result.Time())
		}
		slower = ghost.Result.Time()
	}
}

func TestEveryBuiltInLevelShipsGhostsThatVerify(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range levels {
		t.Run(level.BuiltIn, func(t *testing.T) { checkGhosts(t, level.BuiltIn, level.Course, assets.Ghost) })
	}
}

// A bot that cannot finish is stood in for, and one that is too quick starts
// late. Neither may hide a built-in level that is unfair, or on which skill does not pay.
func TestOnBuiltInLevelsGoldIsWithinAHandsReachAndAceIsClearlyFasterThanSilver(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range levels {
		for _, medal := range []string{"bronze", "silver", "gold"} {
			commands := shipped(t, level.BuiltIn, medal).Commands
			for i, c := range commands[1:] {
				if c.X%domain.FullTilt != 0 || c.Y%domain.FullTilt != 0 {
					t.Errorf("%s %s tilts the stick as no key can, at tick %d", level.BuiltIn, medal, c.Tick)
				}
				if gap := c.Tick - commands[i].Tick; gap > 0 && gap < 8 {
					t.Errorf("%s %s changes its input after only %d ticks, at tick %d", level.BuiltIn, medal, gap, c.Tick)
				}
			}
		}
		silver, ace := shipped(t, level.BuiltIn, "silver"), shipped(t, level.BuiltIn, "ace").Result.Time()
		if running := silver.Result.Time() - silver.Commands[0].Tick; ace > running*4/5 {
			t.Errorf("%s takes ace %v, and silver only %v from its first input", level.BuiltIn, ace, running)
		}
	}
}

func shipped(t testing.TB, id, medal string) *replays.Replay {
	t.Helper()
	data, err := assets.Ghost(id, medal)
	if err != nil {
		t.Fatal(err)
	}
	ghost, err := replays.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return ghost
}

func TestGhostsAreWrittenAndOnlyOrphansAreRemoved(t *testing.T) {
	level, err := levelfile.Parse("hop.toml", []byte("map = '''\n......\nS...G.\n######\n'''\n"))
	if err != nil {
		t.Fatal(err)
	}
	course, err := domain.NewCourse(level)
	dir := t.TempDir()
	orphan := filepath.Join(dir, assets.GhostPath("gone", "gold"))
	if err := errors.Join(err, os.Mkdir(filepath.Dir(orphan), 0o755), os.WriteFile(orphan, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	_, err = writeGhosts(dir, "hop", course)
	if err := errors.Join(err, removeOrphans(dir, []string{"hop"})); err != nil {
		t.Fatal(err)
	}
	checkGhosts(t, "hop", course, func(id, medal string) ([]byte, error) {
		return os.ReadFile(filepath.Join(dir, assets.GhostPath(id, medal)))
	})
	if _, err := os.Stat(orphan); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the ghost of a removed level is still there: %v", err)
	}
}

func TestAnUnknownLevelIsNamed(t *testing.T) {
	if err := run(t.TempDir(), []string{"nowhere"}, io.Discard); err == nil || !strings.Contains(err.Error(), "nowhere") {
		t.Errorf("got %v", err)
	}
}
