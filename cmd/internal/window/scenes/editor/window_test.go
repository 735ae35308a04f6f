package editor

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

// onScreen is where a cell of a new level shows.
func onScreen(col, row int) image.Point {
	v := newView(document.New(storage.Home{}).Level())
	return v.middleOf(at(col, row))
}

func TestAHillAndAnAnchorAreDrawnAndSavedInTheWindow(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home)
	g.ClickText("Editor")
	g.WaitFor("finishable in")
	for name, drag := range map[string][2]image.Point{
		"slope up": {onScreen(8, 12), onScreen(11, 9)}, "shallow down, high": {onScreen(12, 9), onScreen(19, 12)}, "anchor": {onScreen(22, 7), onScreen(22, 7)},
	} {
		g.Tap(ebiten.KeyTab)
		g.Shot("editor-pieces")
		g.ClickText(name)
		g.Drag(ebiten.MouseButtonLeft, drag[0], drag[1])
	}
	g.WaitFor("finishable in")
	g.Shot("editor-slopes")
	g.Chord(ebiten.KeyControlLeft, ebiten.KeyS)
	g.ClickText("Save in this folder")
	g.Chord(ebiten.KeyControlLeft, ebiten.KeyA)
	g.Type("Hill")
	g.Tap(ebiten.KeyEnter)
	g.WaitFor("Saved")
	text, err := os.ReadFile(filepath.Join(home, "levels", "Hill.toml"))
	if err != nil || !strings.Contains(string(text), "./#########])..") || !strings.Contains(string(text), ".@.") {
		t.Fatalf("saved %v:\n%s", err, text)
	}
}

func TestALevelIsBuiltProvedSavedAndFinishedInTheWindow(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home)
	g.ClickText("Editor")
	g.WaitFor("finishable in")

	g.Drag(ebiten.MouseButtonLeft, onScreen(8, 12), onScreen(14, 12))
	g.Tap(ebiten.KeyTab)
	g.ClickText("shard")
	g.Click(onScreen(10, 11))
	g.Tap(ebiten.KeyTab)
	g.ClickText("solid")
	g.ClickText("Rect")
	g.Drag(ebiten.MouseButtonLeft, onScreen(20, 0), onScreen(21, 16))
	g.WaitFor("no route found")
	g.Shot("editor-no-route")
	g.Chord(ebiten.KeyControlLeft, ebiten.KeyZ)
	g.WaitFor("finishable in")

	g.Chord(ebiten.KeyControlLeft, ebiten.KeyS)
	g.ClickText("Save in this folder")
	g.Chord(ebiten.KeyControlLeft, ebiten.KeyA)
	g.Type("Shortcut")
	g.Tap(ebiten.KeyEnter)
	g.WaitFor("Saved")
	text, err := os.ReadFile(filepath.Join(filepath.Join(home, "levels"), "Shortcut.toml"))
	if err != nil || !strings.Contains(string(text), "\n..........$.............................\n........#######.....") {
		t.Fatalf("saved %v:\n%s", err, text)
	}

	g.Tap(ebiten.KeyEnter)
	g.Hold(ebiten.KeyArrowRight)
	g.WaitFor("by you")
	g.Release(ebiten.KeyArrowRight)
	g.Shot("editor-proved")

	g.ClickText("File")
	g.ClickText("Leave the editor")
	g.Tick(15)
	g.ClickText("Levels")
	g.Tick(15)
	g.ClickText("Your levels")
	g.WaitFor("Shortcut")
}

func TestAfterAKillTheNextStartOffersTheWorkWithItsHistory(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home, "edit", filepath.Join(home, "cave.toml"))
	g.Drag(ebiten.MouseButtonLeft, onScreen(20, 0), onScreen(20, 16))
	g.WaitUntil("the journal", func() bool {
		notes, _ := filepath.Glob(filepath.Join(home, "editor", "*.json"))
		return len(notes) > 0
	})
	g.Kill()

	g = windowtest.Start(t, home)
	g.WaitFor("cave.toml")
	g.ClickText("Recover it")
	g.WaitFor("no route found")
	g.Chord(ebiten.KeyControlLeft, ebiten.KeyZ)
	g.WaitFor("finishable in")
}

func TestEditingAFileWithAMistakeNamesItsLine(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "bad.toml")
	if err := os.WriteFile(path, []byte("\nnome = 'x'"), 0o644); err != nil {
		t.Fatal(err)
	}
	if result := windowtest.Run(t, home, "edit", path); result.Status != 2 || !strings.Contains(result.Stderr, `bad.toml:2: unknown key "nome"`) {
		t.Errorf("got %+v", result)
	}
}
