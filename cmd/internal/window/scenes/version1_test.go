package scenes_test

import (
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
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
