package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

func (r *rig) save() {
	r.ctrl(ebiten.KeyS)
	r.settle()
}

func (r *rig) settle() { r.Until("the save", func() bool { return !r.saving }) }

func (r *rig) unsaved() int {
	found, err := document.FindUnsaved(r.Home)
	if err != nil {
		r.T.Fatal(err)
	}
	return len(found)
}

func TestLeavingWithUnsavedChangesAsks(t *testing.T) {
	const save, discard, cancel = 0, 1, 2
	for answer, want := range map[int]struct{ left, written bool }{save: {true, true}, discard: {true, false}, cancel: {}} {
		r := newRig(t, room)
		r.drag(at(0, 0))
		r.stage.Close()
		r.answer(answer)
		r.settle()
		if left, written := r.stage.Top() == nil, r.file() != room; left != want.left || written != want.written || r.unsaved() != 0 {
			t.Errorf("answer %d: left %v, written %v, %d to recover", answer, left, written, r.unsaved())
		}
	}
}

func TestAFileChangedOnDiskIsOverwrittenOnlyWhenAsked(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0))
	r.writeFile(room + "# theirs\n")
	if r.save(); r.active() || r.file() != room+"# theirs\n" {
		t.Fatalf("no question was asked; the file is\n%s", r.file())
	}
	r.answer(1)
	r.settle()
	if want := strings.Replace(room, "'''\n.", "'''\n#", 1) + "# theirs\n"; r.file() != want || r.doc.Dirty() {
		t.Errorf("the file is\n%s", r.file())
	}
}

func TestAFailedSaveSaysSoAndTheWorkCanGoElsewhere(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0))
	if err := os.Chmod(r.path, 0o444); err != nil {
		t.Fatal(err)
	}
	if r.save(); r.active() || !r.doc.Dirty() || r.file() != room {
		t.Fatal("the save did not fail aloud")
	}
	r.answer(0)
	r.answer(0)
	r.enter("new folder/Üsküdar")
	r.settle()
	level, err := librarytest.ReadLevel(filepath.Join(r.Home.Folder, "new folder", "Üsküdar.toml"))
	if err != nil || level.Course.Level().ID() != r.level().ID() || r.doc.Dirty() {
		t.Errorf("not saved elsewhere: %v", err)
	}
}

func TestABuiltInLevelOpensAsACopyThatSavesAmongYourLevels(t *testing.T) {
	r, builtIn := newRig(t, room), assets.Levels()[0]
	r.start(BuiltIn(builtIn.ID))
	r.Until("the copy to open", func() bool { return r.doc.Path == "" })
	r.ctrl(ebiten.KeyS)
	r.answer(0)
	r.enter("mine")
	r.settle()
	if r.path = filepath.Join(filepath.Join(r.Home.Folder, "levels"), "mine.toml"); r.file() != string(builtIn.Text()) {
		t.Errorf("the copy is\n%s", r.file())
	}
}

func TestADroppedLevelWaitsForTheAnswerAboutUnsavedWork(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0))
	r.start(Dropped(stage.Dropped{Name: "gift.toml", Data: []byte("map = '..'")}))
	r.Until("the question", func() bool { return !r.active() })
	r.wantRow(0, "#...............")
	r.answer(1)
	if r.level().Name != "gift" || !strings.Contains(r.status(), "no start") {
		t.Errorf("editing %q: %s", r.level().Name, r.status())
	}
}

func TestAnUntitledLevelIsNamedBeforeItIsSharedOrPublished(t *testing.T) {
	for row, next := range map[string]string{"Share": "What is your name?", "Publish…": "Finish it first"} {
		r := newRig(t, "name = 'untitled'\n"+room)
		r.ClickText("File", row)
		r.WaitFor("Name your level")
		r.Tap(ebiten.KeyEnter)
		r.Expect("editor-name", "a level needs a name")
		r.Type("Long Hall")
		r.Tap(ebiten.KeyEnter)
		if r.WaitFor(next); r.level().Name != "Long Hall" {
			t.Errorf("after %s the level is called %q", row, r.level().Name)
		}
		r.Tap(ebiten.KeyEscape)
		r.ClickText("File", row)
		r.WaitFor(next)
	}
}

func TestAPadIsToldWhatTheEditorNeedsAndCanLeave(t *testing.T) {
	r := newRig(t, room)
	r.TapPad(windowtest.FaceBottom)
	r.Expect("editor-pad", "The editor needs a mouse")
	if r.TapPad(windowtest.FaceBottom); !r.closed {
		t.Error("the editor is still open")
	}
}

func TestSavingBeforeTheSameFileOpensAgainKeepsTheEditsOnScreen(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0))
	r.start(Dropped(stage.Dropped{Path: r.path}))
	r.Until("the question", func() bool { return !r.active() })
	r.answer(0)
	r.settle()
	r.wantRow(0, "#...............")
	r.drag(at(1, 0))
	if r.save(); !r.active() || !strings.Contains(r.file(), "'''\n##.") {
		t.Errorf("the next save did not go through; the file is\n%s", r.file())
	}
}

func TestClosingTheWindowAsksAboutEveryEditorsUnsavedChanges(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0))
	r.Tap(ebiten.KeyEscape)
	r.start(Blank) // as a level that is dropped on the menu does
	var upper *Editor
	r.Until("a second editor", func() (open bool) {
		upper, open = r.Top().(*Editor)
		return open
	})
	(&rig{Rig: r.Rig, Editor: upper}).drag(at(2, 12))
	r.stage.Close()
	if r.answer(1); r.closed || !upper.closed {
		t.Fatalf("after one answer, the first editor is closed: %v, and the second: %v", r.closed, upper.closed)
	}
	r.answer(0)
	if r.settle(); r.Top() != nil || r.file() == room {
		t.Errorf("%T is on top, and the file is\n%s", r.Top(), r.file())
	}
}
