package document_test

import (
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// The sample is frozen: see the note beside it.
func TestTheUnsavedWorkOfRelease2ComesBack(t *testing.T) {
	home := storage.OnDisk(t.TempDir())
	if err := os.CopyFS(home.Path("editor"), os.DirFS("../../../../headless/library/testdata/v2/home/editor")); err != nil {
		t.Fatal(err)
	}
	found, err := document.FindUnsaved(home)
	if err != nil || len(found) != 1 || found[0].Title != "workshop.toml" {
		t.Fatalf("found %v, %v", found, err)
	}
	d, err := found[0].Recover()
	if err != nil {
		t.Fatal(err)
	}
	placed := domain.Fixture{Kind: domain.Launcher, At: domain.Cell{Col: 22, Row: 2}, Heading: domain.UpRight, Speed: 600}
	level := d.Level()
	if undo, redo := d.Steps(); undo != 1 || redo != 1 || len(level.Fixtures) != 12 || level.Fixtures[11] != placed || level.Look.Landmark != "wreck" {
		t.Errorf("%d to undo and %d to redo of\n%s", undo, redo, levelfile.Format(level))
	}
	if d.Close(); d.Flush() != nil {
		t.Error("the journal did not close")
	}
}
