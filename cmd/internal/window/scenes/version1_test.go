package scenes_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

func TestTheSettingsAndUnsavedWorkOfRelease1ComeBack(t *testing.T) {
	home := storage.OnDisk(t.TempDir())
	if err := os.CopyFS(home.Folder, os.DirFS("../../headless/library/testdata/v1/home")); err != nil {
		t.Fatal(err)
	}
	if file, err := settings.Open(home); err != nil || file.Name != "Ada" || file.MusicVolume != 35 || !file.Ghosts.Friends {
		t.Errorf("the settings are %+v, %v", file.Settings, err)
	}
	found, err := document.FindUnsaved(home)
	if err != nil || len(found) != 1 {
		t.Fatalf("found %v, %v", found, err)
	}
	d, err := found[0].Recover()
	if err != nil {
		t.Fatal(err)
	}
	level := d.Level()
	if undo, redo := d.Steps(); undo != 2 || redo != 1 || level.At(domain.Cell{Col: 9, Row: 14}) != domain.Ice || level.At(domain.Cell{Col: 7, Row: 13}) != domain.Shard {
		t.Errorf("%d to undo and %d to redo of\n%s", undo, redo, levelfile.Format(level))
	}
	if d.Close(); d.Flush() != nil {
		t.Error("the journal did not close")
	}
}

func TestAFriendsRunOfRelease1IsRacedOnALevelThatHasChangedSince(t *testing.T) {
	text, err := assets.ReleasedLevel("1.0.0", "cornice")
	old, parseErr := campaign.Parse("cornice", text)
	if err := cmp.Or(err, parseErr); err != nil {
		t.Fatal(err)
	}
	if today, _ := campaign.Level("cornice"); today.ID == old.ID {
		t.Fatal("the level has not changed")
	}
	old.BuiltIn = "cornice"
	path := filepath.Join(t.TempDir(), "friend.replay")
	librarytest.WriteFile(t, path, string(librarytest.Encode(t, librarytest.Run(old, "Ada", 0))))
	g := windowtest.Start(t, t.TempDir(), "play", "cornice", "--ghost", path)
	g.WaitFor("Move to start")
	if result := g.Signal(os.Interrupt); strings.Contains(result.Stderr, "left out") {
		t.Error(result.Stderr)
	}
}
