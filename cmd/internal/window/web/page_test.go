package web_test

import (
	"fmt"
	"image"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

func waitSaid(tab *webtest.Tab, words string) {
	tab.WaitUntil("the page to say "+words, func() bool { return strings.Contains(tab.PageText(), words) })
}

func TestABrowserWithoutWebGLOrWebAssemblyIsToldSoAndDownloadsNothing(t *testing.T) {
	tab, host := webtest.NewBrowser(t, chromedp.Flag("disable-3d-apis", true)).NewTab(), webtest.Serve(t)
	tab.Go(host.URL)
	waitSaid(tab, "Ghostline needs WebGL 2")
	tab.Shot("no-webgl")
	tab.Prepare("delete globalThis.WebAssembly")
	tab.Go(host.URL)
	waitSaid(tab, "Ghostline needs WebAssembly")
	if requests := strings.Join(host.Requests(), " "); strings.Contains(requests, "wasm") {
		t.Errorf("the host was asked for %s", requests)
	}
}

func TestADownloadShowsItsProgressAndSaysWhenItFails(t *testing.T) {
	files, cut := webtest.Site(t), make(chan struct{})
	host := webtest.ServeFiles(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name := programOf(files); r.URL.Path == "/"+name {
			_, _ = w.Write(files[name][:len(files[name])/2])
			select {
			case <-cut:
			case <-r.Context().Done():
			}
			return
		}
		files.ServeHTTP(w, r)
	}))
	tab := webtest.NewBrowser(t).NewTab()
	tab.Go(host.URL)
	tab.WaitUntil("the bar to be part of the way", func() bool {
		percent := webtest.Eval[int](tab, `Number(document.querySelector("[role=progressbar]").ariaValueNow)`)
		return percent > 30 && percent < 70
	})
	tab.Shot("loading")
	close(cut)
	waitSaid(tab, "Ghostline could not be loaded")
}

func TestACrashIsExplained(t *testing.T) {
	tab := webtest.Start(t)
	tab.MayFail = true
	// A drop of something that has no file behind it is no crash.
	tab.Run(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["x"], "picture.png"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer }));
	}`)
	tab.ClickText("Play")
	tab.WaitFor("First Light")
	tab.Run(`navigator.getGamepads = () => { throw new Error("the <b>browser</b> broke") }`)
	waitSaid(tab, "Ghostline had to stop")
	tab.Run(`document.querySelector("details").open = true`)
	waitSaid(tab, "the <b>browser</b> broke")
	tab.Shot("crash")
}

func TestNothingOfTheDesktopShowsAndKeysStayInTheGame(t *testing.T) {
	tab := webtest.Start(t)
	tab.Run(`globalThis.left = [];
	addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented || left.push(event.code)), true)`)
	if tab.WaitFor("Next up"); tab.Sees("Quit") {
		t.Error("the title offers Quit")
	}
	tab.ClickText("Race")
	if tab.WaitFor("Back"); !tab.Sees("Versus") || tab.Sees("Online") {
		t.Error("on a static host, Race must offer Versus and not Online")
	}
	tab.ClickText("Back")
	tab.ClickText("Options")
	if tab.WaitFor("Fullscreen"); tab.Sees("Window size") || tab.Sees("Vsync") || tab.Sees("folder") {
		t.Error("the options are the desktop's")
	}
	tab.Shot("options")
	tab.Tap(ebiten.KeyTab, ebiten.KeyPageDown, ebiten.KeyF1, ebiten.KeyF5, ebiten.KeyF12, ebiten.KeyBackspace)
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyR)
	if left := webtest.Eval[string](tab, "left.join()"); left != "F12" {
		t.Errorf("the browser was left %q, want only F12", left)
	}

	// The check that every test makes must be able to fire.
	tab.Run(`fetch("http://plain.test/").catch(() => {})`)
	tab.WaitUntil("a request to another host to be noticed", func() bool { return len(tab.TakeForeign()) > 0 })
}

func TestPixelsAreCrispOnADenseScreen(t *testing.T) {
	tab := webtest.NewBrowser(t).NewTab()
	tab.Resize(webtest.Screen{Width: 640, Height: 360, Density: 2, Touch: true})
	tab.Load(webtest.Serve(t).URL)
	tab.WaitFor("Next up")
	shot := tab.Screenshot()
	for y := range shot.Rect.Dy() {
		for x := range shot.Rect.Dx() {
			if shot.RGBAAt(x, y) != shot.RGBAAt(x&^1, y&^1) {
				t.Fatalf("the pixel at %d, %d is blended", x, y)
			}
		}
	}
}

// The outer page is of another site. One that lets a frame have no origin gives it no storage either.
func TestItPlaysInAnotherSitesFrame(t *testing.T) {
	files := webtest.Site(t)
	host := webtest.ServeFiles(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		files.ServeHTTP(w, r)
	}))
	for sandbox, want := range map[string]string{"": "Next up", `sandbox="allow-scripts"`: "refuses to keep saves"} {
		outer := fmt.Sprintf(`<body style="margin:0;height:200vh;overflow:hidden auto;scrollbar-width:none"><style>html{scrollbar-width:none}</style>`+
			`<iframe src=%q %s style="border:0;width:640px;height:360px"></iframe>`, host.URL, sandbox)
		t.Run(want, func(t *testing.T) {
			tab := webtest.NewBrowser(t).NewTab()
			tab.Go(webtest.ServeFiles(t, site.Files{"index.html": []byte(outer)}).PlainURL)
			tab.WaitFor(want)
			tab.Click(image.Pt(500, 100))
			tab.Tap(ebiten.KeyArrowDown, ebiten.KeySpace)
			tab.WaitFor("First Light")
			if scrolled := webtest.Eval[int](tab, "scrollY"); scrolled != 0 {
				t.Errorf("keys scrolled the outer page by %d", scrolled)
			}
			for _, request := range tab.TakeForeign() {
				if !strings.HasPrefix(request, host.URL) {
					t.Errorf("the page asked for %s", request)
				}
			}
		})
	}
}

func TestTheLoadingBarStaysUntilTheGameHasDrawn(t *testing.T) {
	tab := webtest.NewBrowser(t).NewTab()
	tab.Prepare(`globalThis.draws = 0
		const draw = WebGL2RenderingContext.prototype.drawElements
		WebGL2RenderingContext.prototype.drawElements = function (...args) { draws++; draw.apply(this, args) }
		addEventListener("` + webtest.ReadyEvent + `", () => globalThis.drawsUnderCover = draws)`)
	tab.Load(webtest.Serve(t).URL)
	if webtest.Eval[int](tab, "drawsUnderCover") == 0 {
		t.Error("the loading bar gave way to an empty page")
	}
}
