package web_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

func TestTheEditorSavesOpensDownloadsAndDeletes(t *testing.T) {
	tab := webtest.Start(t)
	tab.DropFile("hall.toml", []byte("# a comment\n"+corridor))
	tab.WaitFor("by r")
	tab.WaitFor("100%")
	if tab.Wheel(image.Pt(320, 120), -0.5); !tab.Sees("100%") { // a browser gives pixels
		t.Error("half a notch of the wheel zoomed")
	}
	tab.Wheel(image.Pt(320, 120), -0.5)
	tab.WaitGone("100%")
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyS)
	tab.WaitFor("Save as")
	tab.Shot("save-as")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Saved hall.toml in this browser")

	tab.Reload()
	tab.ClickText("Editor")
	tab.WaitFor("Untitled")
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyO)
	tab.WaitFor("hall.toml")
	tab.Shot("open")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitGone("Open a level")
	tab.WaitFor("hall.toml")
	tab.Tap(ebiten.KeyEscape)
	tab.WaitFor("Download")
	tab.Shot("file-menu")
	tab.ClickText("Download")
	if _, text := tab.WaitDownload("hall.toml"); !strings.Contains(string(text), "# a comment\n") || !strings.Contains(string(text), ".S.....C.....G.") {
		t.Errorf("the download is\n%s", text)
	}

	tab.Tap(ebiten.KeyEscape)
	tab.ClickText("Delete this level")
	tab.WaitFor("gone for good")
	tab.ClickText("Delete")
	tab.ClickText("Editor")
	tab.WaitFor("Untitled")
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyO)
	tab.WaitFor("No levels here")
}

// The editor's journal is locked for as long as it is open, so this is a test of locks between real tabs.
func TestUnsavedWorkIsOfferedBackOnlyOnceItsTabHasGone(t *testing.T) {
	b, host := webtest.NewBrowser(t), webtest.Serve(t)
	first := b.NewTab(inOneWindow)
	first.Load(host.PlainURL)
	first.ClickText("Editor")
	first.WaitFor("Untitled")
	first.Click(image.Pt(320, 120))
	waitStored(first, "/saves/editor/", ".json")

	second := b.NewTab(inOneWindow)
	second.Prepare(`const remove = IDBFactory.prototype.deleteDatabase;
	IDBFactory.prototype.deleteDatabase = function (name) { globalThis.asked = performance.now(); return remove.call(this, name); }`)
	second.Load(host.PlainURL)
	second.WaitUntil("the first tab to be asked after", func() bool {
		return webtest.Eval[bool](second, "performance.now() > globalThis.asked + 3000")
	})
	if second.Sees("Unsaved work") {
		t.Error("work that is open in one tab was offered in another")
	}
	first.Close()
	second.Reload()
	second.ClickText("Recover it")
	second.WaitFor("Untitled")
}

// waitStored waits until the browser holds a file with a path that starts and ends so.
func waitStored(tab *webtest.Tab, start, end string) {
	tab.WaitUntil("a file in "+start, func() bool {
		paths := webtest.Eval[[]string](tab, `new Promise((resolve) => indexedDB.open("ghostline").onsuccess = ({ target: { result: db } }) =>
			db.transaction("info").objectStore("info").getAllKeys().onsuccess = ({ target }) => resolve(target.result))`)
		return slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(path, start) && strings.HasSuffix(path, end) })
	})
}
