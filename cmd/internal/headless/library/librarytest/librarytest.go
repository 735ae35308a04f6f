// Package librarytest makes small levels and real runs to fill a library with. Only tests import it.
package librarytest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Corridor is the text of a level that is one row of tiles, such as "S..C..G", on a floor.
func Corridor(row string) string {
	air := strings.Repeat(".", len(row)) + "\n"
	return "map = '''\n" + strings.Repeat(air, 4) + row + "\n" + strings.Repeat("#", len(row)) + "\n'''\n"
}

// WriteFile writes a file and the folders that lead to it.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Track writes a level as name.toml in a folder, and opens it.
func Track(t testing.TB, folder, name, text string) campaign.Track {
	t.Helper()
	path := filepath.Join(folder, name+".toml")
	WriteFile(t, path, text)
	level, err := ReadLevel(path)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// Move tilts the first runner's stick sideways from a tick on.
func Move(tick domain.Tick, x domain.Axis) domain.Command {
	return domain.Command{Tick: tick, Kind: domain.Move, X: x}
}

// Setup is a standard run by a person.
func Setup(track campaign.Track, name string) replays.Setup {
	return replays.NewSetup(track.Course, track.BuiltIn, replays.Runner{Name: name})
}

// Play records commands until the goal, or for 10 s past the last of them.
func Play(setup replays.Setup, commands ...domain.Command) *replays.Replay {
	return replays.Record(setup, commands, commands[len(commands)-1].Tick+10*domain.TicksPerSecond)
}

// Run is a person who waits, and then holds right.
func Run(track campaign.Track, name string, wait domain.Tick) *replays.Replay {
	return Play(Setup(track, name), Move(wait, domain.FullTilt))
}

// Save saves a run as the player's own.
func Save(t testing.TB, lib *library.Library, track campaign.Track, replay *replays.Replay) records.Run {
	t.Helper()
	run, err := lib.Save(track, replay)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// Encode is a replay's file.
func Encode(t testing.TB, replay *replays.Replay) []byte {
	t.Helper()
	data, err := replays.Encode(replay)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Import imports a run as a friend's.
func Import(t testing.TB, lib *library.Library, replay *replays.Replay) records.Run {
	t.Helper()
	run, _, err := lib.Import(t.Context(), replay)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// ReadLevel reads a level from a file on the disk.
func ReadLevel(path string) (campaign.Track, error) {
	text, err := safe.ReadFile(path, levelfile.MaxBytes)
	if err != nil {
		return campaign.Track{}, err
	}
	return campaign.Parse(path, text)
}
