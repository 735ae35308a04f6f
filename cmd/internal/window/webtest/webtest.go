// Package webtest drives the real site in a real Chromium, as windowtest drives the
// desktop game. Text is read from the page's pixels, so the game needs no hooks.
//
//	func TestOptionsOpen(t *testing.T) {
//		tab := webtest.Start(t)
//		tab.ClickText("Options")
//		tab.WaitFor("Controls")
//		tab.Shot("options") // written to $GHOSTLINE_SHOTS, if that is set
//	}
//
// Unlike windowtest's, this game runs by the real clock. Every test also fails if
// the game crashes or asks for anything from another host. With no Chromium on
// PATH the tests are skipped, or fail if CI is set.
package webtest

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/ghostline-game/ghostline/cmd/need"
)

// patience bounds each wait. It is long because machines are busy.
const patience = 60 * time.Second

// Browser is a Chromium with an empty profile, which ends with the test.
// Methods fail the test rather than return errors.
type Browser struct {
	t         testing.TB
	ctx       context.Context
	downloads string
}

// Start opens the game in a new browser from a new host, and waits until it has loaded.
func Start(t testing.TB) *Tab {
	t.Helper()
	b := NewBrowser(t)
	return b.Open(Serve(t).URL)
}

// NewBrowser starts Chromium with any further flags.
func NewBrowser(t testing.TB, flags ...chromedp.ExecAllocatorOption) *Browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(chromium(t)),
		chromedp.StartTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
		chromedp.Flag("use-gl", "angle"),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// No name is looked up, so nothing can leave this machine.
		chromedp.Flag("host-resolver-rules", "MAP "+plainName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	}, flags)
	b := &Browser{t: t, downloads: t.TempDir()}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	b.ctx, stop = chromedp.NewContext(allocator)
	t.Cleanup(stop)
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	})
	b.must(err)
	return b
}

func chromium(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	return need.Program(t, "chromium", "chromium-browser", "google-chrome")
}

func (b *Browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// WaitUntil asks until done returns true, and fails the test, naming what was awaited, after a minute.
func (b *Browser) WaitUntil(what string, done func() bool) {
	b.t.Helper()
	for start := time.Now(); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Since(start) > patience {
			b.t.Fatalf("waited %v for %s", patience, what)
		}
	}
}
