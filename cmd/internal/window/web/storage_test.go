package web_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

func TestTheStoresOwnTestsPassOnAPageWithoutHTTPS(t *testing.T) {
	tab := webtest.NewBrowser(t).NewTab()
	tests, goSupport, err := site.Compile("test", "test", "-c", "../../headless/storage")
	check(t, err)
	files, err := site.Assemble(tests, goSupport)
	check(t, err)
	tab.Go(webtest.ServeFiles(t, files).PlainURL)
	tab.WaitUntil("the tests to end", func() bool { return strings.Contains(tab.PageText(), "Reload") })
	if secure := webtest.Eval[bool](tab, "isSecureContext"); secure || !slices.Equal(tab.Console(), []string{"PASS"}) {
		t.Errorf("they did not just pass (secure: %t)", secure)
	}
}

func TestRefusedStorageIsToldAndTheGamePlaysOn(t *testing.T) {
	tab := webtest.NewBrowser(t).NewTab()
	tab.Prepare(`IDBFactory.prototype.open = () => { throw new DOMException("access is denied", "SecurityError") }`)
	tab.Load(webtest.Serve(t).URL)
	tab.WaitFor("refuses to keep saves")
	tab.Shot("refused")
	startRace(t, tab)
	finishCorridor(tab)
	tab.WaitFor("First finish!")
}

func TestFullStorageIsToldAndDeletingStillWorks(t *testing.T) {
	tab, host := webtest.NewBrowser(t).NewTab(), webtest.Serve(t)
	address, err := url.Parse(host.PlainURL)
	check(t, err)
	webtest.Call(tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: "http://" + address.Host, QuotaSize: new(500e3)})
	tab.Load(host.PlainURL)
	startRace(t, tab)
	tab.Run(`new Promise((resolve) => {
		const request = indexedDB.open("ballast");
		request.onupgradeneeded = () => request.result.createObjectStore("rows", { autoIncrement: true });
		const fill = (bytes) => {
			const transaction = request.result.transaction("rows", "readwrite");
			transaction.objectStore("rows").put(crypto.getRandomValues(new Uint8Array(bytes)));
			transaction.oncomplete = () => fill(bytes);
			transaction.onabort = () => bytes > 1 ? fill(bytes >> 2) : resolve();
		};
		request.onsuccess = () => fill(65536);
	})`)
	finishCorridor(tab)
	tab.WaitFor("storage is full")
	tab.WaitFor("could not be saved")
	tab.Shot("full")
	tab.Reload()
	tab.ClickText("Profile")
	tab.ClickText("Replays")
	tab.WaitFor("Ada")
	tab.Tap(ebiten.KeyDelete)
	tab.WaitFor("Delete this run?")
	tab.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	tab.WaitGone("Delete this run?")
	tab.WaitGone("Ada")
}
