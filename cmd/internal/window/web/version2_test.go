package web_test

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

// restoreDatabase is a JavaScript function that makes a database of its dump.
const restoreDatabase = `({ name, version, stores }) => new Promise((resolve, reject) => {
	const request = indexedDB.open(name, version);
	request.onupgradeneeded = () => {
		for (const [storeName, rows] of Object.entries(stores)) {
			const store = request.result.createObjectStore(storeName);
			for (const [key, value] of rows) {
				store.put(value.bytes === undefined ? value : Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt(0)), key);
			}
		}
	};
	request.onsuccess = () => resolve(request.result.close());
	request.onerror = () => reject(request.error);
})`

// The sample is frozen: see the note beside it.
func TestWhatRelease2KeptInABrowserComesBack(t *testing.T) {
	dump, err := os.ReadFile("testdata/v2/indexeddb.json")
	check(t, err)
	b, host := webtest.NewBrowser(t), webtest.Serve(t)
	tab := b.NewTab()
	tab.Go(host.URL + "no-game-here")
	tab.Run("(" + restoreDatabase + ")(" + string(dump) + ")")

	tab.Load(host.URL)
	tab.ClickText("Recover it")
	tab.WaitGone("Recover it")
	tab.WaitFor("yard.toml")
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyS)
	tab.WaitFor("Saved yard.toml")
	tab.Tap(ebiten.KeyEscape)
	tab.ClickText("Download")
	if _, text := tab.WaitDownload("yard.toml"); !strings.Contains(string(text), "\n....#.#.....\n") || !strings.Contains(string(text), `"Yard"`) {
		t.Errorf("the level with its unsaved edits is\n%s", text)
	}

	tab.Run(`location.href = "` + friendsLink(t, host.URL) + `"`)
	tab.WaitFor("Your best 0:01.03")
}
