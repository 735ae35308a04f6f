package webtest

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// Screen is the size of a tab in CSS pixels, each of which is Density real ones.
type Screen struct {
	Width, Height int
	Density       float64
	// Touch makes it a phone's.
	Touch bool
}

// Screens. Every pixel is drawn in software, so the larger ones are slow.
var (
	Small   = Screen{Width: canvas.Width, Height: canvas.Height, Density: 1}
	Desktop = Screen{Width: 1440, Height: 790, Density: 1}
	Phone   = Screen{Width: 844, Height: 390, Density: 2, Touch: true}
)

// Tab is a page in a window of its own.
type Tab struct {
	*Browser
	// MayFail lets the page throw errors and the game crash without failing the test.
	MayFail bool

	ctx       context.Context
	close     func()
	screen    Screen
	modifiers int64
	fingers   fingers

	mutex   sync.Mutex // guards the rest
	host    string
	console []string
	faults  []string
	foreign []string
}

// Open loads the game in a new tab.
func (b *Browser) Open(address string) *Tab {
	b.t.Helper()
	tab := b.NewTab()
	tab.Load(address)
	return tab
}

// NewTab opens an empty tab with a [Small] screen, to be prepared before [Tab.Go].
func (b *Browser) NewTab(options ...chromedp.ContextOption) *Tab {
	b.t.Helper()
	tab := &Tab{Browser: b, fingers: fingers{}}
	tab.ctx, tab.close = chromedp.NewContext(b.ctx, options...)
	b.must(chromedp.Listen(tab.ctx, tab.hear))
	b.t.Cleanup(tab.Close)
	tab.Resize(Small)
	tab.Prepare(countFrames)
	return tab
}

// Call sends a command of the DevTools protocol to a tab.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	tab.must(err)
	return result
}

// Eval returns the value of some JavaScript, or of the promise that it makes.
func Eval[T any](tab *Tab, script string) T {
	tab.t.Helper()
	return run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	tab.must(err)
	return result
}

// Run is Eval for a script whose value is not wanted.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	Eval[chromedp.Void](tab, script)
}

// Prepare runs some JavaScript at the start of every later page, to make the browser another kind.
func (tab *Tab) Prepare(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize gives the tab another screen. The engine reads the density only as it starts.
func (tab *Tab) Resize(to Screen) {
	tab.t.Helper()
	tab.screen = to
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(to.Width), Height: int64(to.Height), DeviceScaleFactor: to.Density, Mobile: to.Touch,
	})
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: to.Touch, MaxTouchPoints: 5})
}

// Go opens an address. It does not wait for the game.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	parsed, err := url.Parse(address)
	tab.must(err)
	tab.mutex.Lock()
	tab.host = parsed.Host
	tab.mutex.Unlock()
	run(tab, chromedp.Navigate(address))
}

// Load opens an address, and waits for the game.
func (tab *Tab) Load(address string) {
	tab.t.Helper()
	tab.Go(address)
	tab.WaitLoaded()
}

// Reload loads the page again, and waits for the game.
func (tab *Tab) Reload() {
	tab.t.Helper()
	run(tab, chromedp.Reload())
	tab.WaitLoaded()
}

// WaitLoaded waits for the loading bar to give way to the game.
func (tab *Tab) WaitLoaded() {
	tab.t.Helper()
	tab.WaitUntil("the game to load", func() bool {
		if failure := Eval[string](tab, `document.querySelector("#failure:not([hidden])")?.textContent ?? ""`); failure != "" {
			tab.t.Fatal("the game did not load:", failure)
		}
		return Eval[bool](tab, `document.querySelector("#cover")?.hidden === true`)
	})
}

// PageText is the words of the page itself, outside the game's picture.
func (tab *Tab) PageText() string {
	tab.t.Helper()
	return Eval[string](tab, "document.body.innerText")
}

// Console is the lines that the page has logged, which include all that Go prints.
func (tab *Tab) Console() []string {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	return slices.Clone(tab.console)
}

// TakeForeign returns what has been asked of other hosts, which then does not fail the test.
func (tab *Tab) TakeForeign() (requests []string) {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	requests, tab.foreign = tab.foreign, nil
	return requests
}

func (tab *Tab) hear(event any) {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if to, err := url.Parse(e.Request.URL); err != nil || to.Host != "" && to.Host != tab.host {
			tab.foreign = append(tab.foreign, e.Request.URL)
		}
	case *log.EventEntryAdded: // the page's policy stops a request before it is sent
		if strings.Contains(e.Entry.Text, "Content Security Policy") {
			tab.foreign = append(tab.foreign, e.Entry.Text)
		}
	case *runtime.EventExceptionThrown:
		tab.faults = append(tab.faults, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		line := consoleText(e)
		if tab.console = append(tab.console, line); strings.HasPrefix(line, "panic:") || strings.HasPrefix(line, "fatal error:") {
			tab.faults = append(tab.faults, line)
		}
	}
}

// Close closes the tab as a player would, with no chance for the game to save.
func (tab *Tab) Close() {
	tab.t.Helper()
	if tab.ctx.Err() != nil {
		return
	}
	defer tab.close()
	if foreign := tab.TakeForeign(); len(foreign) > 0 {
		tab.t.Errorf("the page turned to another host: %q", foreign)
	}
	tab.mutex.Lock()
	faults := tab.faults
	tab.mutex.Unlock()
	if len(faults) > 0 && !tab.MayFail {
		tab.t.Errorf("the page failed: %q", faults)
	}
	if tab.t.Failed() {
		tab.t.Log("the console:\n" + strings.Join(tab.Console(), "\n"))
		tab.saveFailure()
	}
}

func consoleText(e *runtime.EventConsoleAPICalled) string {
	words := make([]string, len(e.Args))
	for i, arg := range e.Args {
		if json.Unmarshal(arg.Value, &words[i]) != nil {
			words[i] = string(arg.Value)
		}
	}
	return strings.Join(words, " ")
}
