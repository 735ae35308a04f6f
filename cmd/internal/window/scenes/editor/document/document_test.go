package document_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
)

const typed = "# Mine\nmap = '''\n....\n'''\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, home, path string) *document.Document {
	t.Helper()
	d, err := document.Open(storage.OnDisk(home), path)
	must(t, err)
	t.Cleanup(func() { must(t, closed(d)) })
	return d
}

func typedFile(t *testing.T) (home, path string) {
	home = t.TempDir()
	path = filepath.Join(home, "typed.toml")
	must(t, os.WriteFile(path, []byte(typed), 0o644))
	return home, path
}

func paint(t *testing.T, d *document.Document, col int) {
	t.Helper()
	must(t, d.Do(edit.Brush(domain.Cell{Col: col}, domain.Cell{Col: col}, domain.Solid)))
	must(t, journal(d))
}

func save(d *document.Document, path string) error {
	s := d.StartSave(path)
	err := s.Write()
	if err == nil {
		d.FinishSave(s)
	}
	return errors.Join(err, journal(d))
}

func unsaved(t *testing.T, home string, want int) []document.Unsaved {
	t.Helper()
	found, err := document.FindUnsaved(storage.OnDisk(home))
	if err != nil || len(found) != want {
		t.Fatalf("found %v, want %d: %v", found, want, err)
	}
	return found
}

func recovered(t *testing.T, home string) *document.Document {
	t.Helper()
	d, err := unsaved(t, home, 1)[0].Recover()
	must(t, err)
	t.Cleanup(func() { must(t, closed(d)) })
	return d
}

func journalFile(t *testing.T, home, suffix string) string {
	paths, _ := filepath.Glob(filepath.Join(home, "editor", "*"+suffix))
	if len(paths) != 1 {
		t.Fatalf("found %v", paths)
	}
	return paths[0]
}

func TestUnsavedWorkComesBackWithItsHistoryFileAndComments(t *testing.T) {
	home, path := typedFile(t)
	d := open(t, home, path)
	paint(t, d, 0)
	must(t, save(d, path))
	paint(t, d, 1)
	paint(t, d, 2)
	d.Undo()
	must(t, closed(d))

	d = recovered(t, home)
	if undo, redo := d.Steps(); undo != 2 || redo != 1 || !d.Dirty() {
		t.Errorf("%d to undo and %d to redo", undo, redo)
	}
	paint(t, d, 3)
	must(t, closed(d))

	d = recovered(t, home)
	must(t, save(d, d.Path))
	must(t, closed(d))
	if text, _ := os.ReadFile(path); string(text) != strings.Replace(typed, "....", "##.#", 1) {
		t.Errorf("the file is %q", text)
	}
	if left, _ := os.ReadDir(filepath.Join(home, "editor")); len(left) != 0 {
		t.Errorf("%v was left behind", left)
	}
}

func TestTwoCopiesOfTheGameLeaveEachOtherAlone(t *testing.T) {
	home, path := typedFile(t)
	first, second := open(t, home, path), open(t, home, path)
	paint(t, first, 0)
	paint(t, second, 1)
	unsaved(t, home, 0)
	must(t, save(first, path))
	if err := save(second, path); !errors.Is(err, document.ErrChanged) {
		t.Errorf("the second save gave %v", err)
	}
	must(t, closed(second))
	work := unsaved(t, home, 1)[0]
	recovered(t, home)
	if _, err := work.Recover(); err == nil || work.Discard() == nil {
		t.Error("work was taken from the game that recovered it")
	}
}

func TestWorkSurvivesATornJournalAndADamagedNote(t *testing.T) {
	home, path := typedFile(t)
	d := open(t, home, path)
	paint(t, d, 0)
	paint(t, d, 1)
	must(t, closed(d))
	info, err := os.Stat(journalFile(t, home, ".journal"))
	must(t, err)
	must(t, os.Truncate(journalFile(t, home, ".journal"), info.Size()-5))
	must(t, os.Truncate(journalFile(t, home, ".json"), 0))
	d = recovered(t, home)
	paint(t, d, 3)
	must(t, closed(d))
	if d = recovered(t, home); string(d.Level().Tiles) != "#..#" || d.Path != "" {
		t.Errorf("recovered %q for %q", string(d.Level().Tiles), d.Path)
	}
	d.Discard()
	must(t, d.Flush())
	unsaved(t, home, 0)
}

func TestEditsAreKeptUntilTheJournalCanBeWritten(t *testing.T) {
	home, path := typedFile(t)
	obstacle := filepath.Join(home, "editor")
	must(t, os.WriteFile(obstacle, nil, 0o644))
	d := open(t, home, path)
	must(t, d.Do(edit.Fill(domain.Cell{}, domain.Ice)))
	if journal(d) == nil {
		t.Fatal("no error")
	}
	must(t, os.Remove(obstacle))
	must(t, closed(d))
	if tiles := string(recovered(t, home).Level().Tiles); tiles != "****" {
		t.Errorf("recovered %q", tiles)
	}
}

func TestANewLevelTakesItsFilesNameButNotAnotherFilesPlace(t *testing.T) {
	home, taken := typedFile(t)
	d := document.New(storage.OnDisk(home))
	if err := save(d, taken); !errors.Is(err, document.ErrExists) {
		t.Errorf("got %v", err)
	}
	path := filepath.Join(home, "levels", "Cave.toml")
	must(t, save(d, path))
	must(t, closed(d))
	if l := open(t, home, path).Level(); l.Name != "Cave" || l.Validate() != nil {
		t.Errorf("%q: %v", l.Name, l.Validate())
	}
}

func TestAnEditDuringASaveIsStillUnsaved(t *testing.T) {
	home := t.TempDir()
	d := open(t, home, filepath.Join(home, "new.toml"))
	s := d.StartSave(d.Path)
	paint(t, d, 0)
	must(t, s.Write())
	if d.FinishSave(s); !d.Dirty() {
		t.Error("the edit counts as saved")
	}
}

func TestOpeningAFolderOrAMistakeNamesTheCause(t *testing.T) {
	home, path := typedFile(t)
	must(t, os.WriteFile(path, []byte("\nmap = '?'"), 0o644))
	for path, want := range map[string]string{home: "folder", path: "typed.toml:2: unknown glyph"} {
		if _, err := document.Open(storage.OnDisk(home), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func journal(d *document.Document) error {
	d.Journal()
	return d.Flush()
}

func closed(d *document.Document) error {
	d.Close()
	return d.Flush()
}

func TestJournallingTouchesNoFileUntilItIsFlushed(t *testing.T) {
	home := t.TempDir()
	d := document.New(storage.OnDisk(home))
	if d.Journal() {
		t.Error("a flush is due before any edit")
	}
	must(t, d.Do(edit.Fill(domain.Cell{}, domain.Ice)))
	due := d.Journal()
	if files, _ := os.ReadDir(home); !due || len(files) > 0 {
		t.Errorf("due is %v, with %v written", due, files)
	}
	if must(t, d.Flush()); d.Journal() {
		t.Error("a flush is due straight after one")
	}
	must(t, closed(d))
}
