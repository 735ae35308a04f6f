package web_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzhttp"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

// waitKept waits until the browser keeps this release for offline play, and no other.
func waitKept(tab *webtest.Tab, files site.Files) {
	tab.WaitUntil(programOf(files)+" to be kept", func() bool {
		return webtest.Eval[bool](tab, `(async () => (await navigator.serviceWorker.ready).active.state === "activated" &&
			(await caches.keys()).length === 1 && Boolean(await caches.match("`+programOf(files)+`")))()`)
	})
}

func TestItPlaysOfflineAndPicksUpAWholeNewRelease(t *testing.T) {
	old, host := webtest.Site(t), webtest.Serve(t)
	tab := webtest.NewBrowser(t).Open(host.URL)
	waitKept(tab, old)
	if requests := strings.Join(host.Requests(), " "); strings.Count(requests, programOf(old)) != 1 {
		t.Errorf("the first visit asked for %s", requests)
	}
	next, err := site.Build("test-2")
	check(t, err)

	// Only the new worker has been uploaded so far.
	half := maps.Clone(old)
	half["offline.js"], half[programOf(next)] = next["offline.js"], next[programOf(next)]
	host.Publish(half)
	state := webtest.Eval[string](tab, `(async () => {
		const worker = (await (await navigator.serviceWorker.ready).update()).installing;
		while (worker?.state === "installing") await new Promise((resolve) => worker.onstatechange = resolve);
		return worker?.state ?? "redundant";
	})()`)
	if state != "redundant" {
		t.Errorf("a worker for half of a release is %s", state)
	}
	host.Publish(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	tab.Reload()
	tab.WaitFor(webtest.Version)

	host.Publish(gzhttp.GzipHandler(next)) // as most hosts do
	tab.Reload()
	tab.WaitFor("test-2")
	waitKept(tab, next)

	host.Stop()
	tab.Load(host.URL + "index.html?from=a-friend")
	tab.WaitFor("test-2")
}
