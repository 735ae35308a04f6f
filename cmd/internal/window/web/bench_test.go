package web_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

// threadTime is the CPU time that the page's main thread has used, in milliseconds.
func threadTime(b *testing.B, tab *webtest.Tab) float64 {
	webtest.Call(tab, performance.Enable, performance.EnableParams{})
	for _, metric := range webtest.Call(tab, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "ThreadTime" {
			return metric.Value * 1000
		}
	}
	b.Fatal("the browser does not give its thread's time")
	return 0
}

// BenchmarkFirstVisit loads the site from loopback into a new browser.
func BenchmarkFirstVisit(b *testing.B) {
	files, host := webtest.Site(b), webtest.Serve(b)
	var wall, cpu float64
	for b.Loop() {
		tab := webtest.NewBrowser(b).NewTab()
		tab.Prepare(`addEventListener("` + webtest.ReadyEvent + `", () => globalThis.firstFrame = performance.now())`)
		before := threadTime(b, tab)
		tab.Load(host.URL)
		cpu += threadTime(b, tab) - before
		wall += webtest.Eval[float64](tab, "firstFrame")
		tab.Close()
	}
	served := 0
	for _, data := range files {
		served += len(data)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(wall/float64(b.N), "first-frame-ms")
	b.ReportMetric(cpu/float64(b.N), "thread-cpu-ms")
	b.ReportMetric(float64(served)/1e6, "served-MB")
	b.ReportMetric(float64(brotliSize(b, files))/1e6, "brotli-MB")
}

// store puts the files of a data folder in the browser's storage, for the next page to find.
func store(b *testing.B, tab *webtest.Tab, folder string) {
	files := map[string][]byte{}
	check(b, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path, "cache/") {
			files["/saves/"+path], err = os.ReadFile(filepath.Join(folder, path))
		}
		return err
	}))
	text, err := json.Marshal(files)
	check(b, err)
	tab.Run(fmt.Sprintf(`new Promise((resolve) => indexedDB.open("ghostline").onsuccess = ({ target }) => {
		const transaction = target.result.transaction(["info", "parts"], "readwrite");
		for (const [path, text] of Object.entries(%s)) {
			const data = Uint8Array.from(atob(text), (c) => c.charCodeAt());
			transaction.objectStore("info").put([path, data.length, 1e12], path);
			transaction.objectStore("parts").put(data, [path, 0]);
		}
		transaction.oncomplete = () => resolve();
	})`, text))
}

// BenchmarkThousandsOfRuns opens Replays on a large library: first with every run to verify, and then with the cache.
func BenchmarkThousandsOfRuns(b *testing.B) {
	const runs = 3000
	track, err := campaign.Level("first-light")
	check(b, err)
	home := b.TempDir()
	librarytest.ManyRuns(b, library.New(storage.OnDisk(home)), []campaign.Track{track}, runs)
	for b.Loop() {
		tab := webtest.Start(b)
		store(b, tab, home)
		for _, state := range []string{"uncached", "cached"} {
			tab.Reload()
			task := tab.LongestTask(func() {
				start := time.Now()
				tab.ClickText("Profile")
				tab.ClickText("Replays")
				tab.WaitFor(fmt.Sprint(runs, " runs"))
				b.ReportMetric(time.Since(start).Seconds(), state+"-s")
			})
			b.ReportMetric(task.CPU.Seconds()*1000, state+"-task-ms")
		}
		tab.Close()
	}
	b.ReportMetric(0, "ns/op")
}
