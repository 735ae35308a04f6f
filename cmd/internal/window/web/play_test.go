package web_test

import (
	"bytes"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/replays"
)

// inOneWindow opens a tab that hides the one before it.
var inOneWindow = chromedp.WithNewWindow(false)

// corridor is finished by holding right.
var corridor = librarytest.Corridor(".S.....C.....G.")

// friendsRun is a slow run of the corridor.
func friendsRun(t *testing.T) []byte {
	return librarytest.Encode(t, librarytest.Run(librarytest.Track(t, t.TempDir(), "hall", corridor), "Ada", 600))
}

// startRace drops a friend's run on the page and takes it on.
func startRace(t *testing.T, tab *webtest.Tab) {
	t.Helper()
	tab.DropFile("ada.replay", friendsRun(t))
	tab.WaitFor("Verified")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Beat Ada")
}

func finishCorridor(tab *webtest.Tab) {
	tab.Hold(ebiten.KeyArrowRight)
	tab.WaitFor("Attempts")
	tab.Release(ebiten.KeyArrowRight)
}

func TestARecordIsThereInAnotherTabAndAfterAReload(t *testing.T) {
	b, host := webtest.NewBrowser(t), webtest.Serve(t)
	other := b.NewTab(inOneWindow)
	other.Load(host.URL)
	other.ClickText("Profile")
	other.ClickText("Replays")
	other.WaitFor("Friends")

	tab := b.NewTab(inOneWindow)
	tab.Load(host.URL)
	startRace(t, tab)
	finishCorridor(tab)
	tab.WaitFor("First finish!")
	tab.Shot("result")

	webtest.Call(other, page.BringToFront, cdp.Empty{})
	other.WaitFor("Player")
	other.Shot("replays")
	other.Close()

	tab.Reload()
	startRace(t, tab)
	finishCorridor(tab)
	tab.WaitFor("Level with your best.")
}

func TestAHiddenTabPausesAndGoesQuiet(t *testing.T) {
	b := webtest.NewBrowser(t)
	tab := b.NewTab(inOneWindow)
	// The game's last word to the speakers is kept, and whether it has made any sound.
	tab.Prepare(`globalThis.AudioContext = class extends AudioContext {
		constructor(options) { super(options); globalThis.speakers = this; }
	};
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (data, options) {
		globalThis.sounded ||= data instanceof Float32Array && data.some((sample) => sample !== 0);
		post.call(this, data, options);
	}`)
	tab.Load(webtest.Serve(t).URL)
	is := func(script string) func() bool { return func() bool { return webtest.Eval[bool](tab, script) } }
	if tab.WaitFor("Next up"); is("globalThis.sounded === true")() {
		t.Error("there was sound before the first key")
	}
	tab.Run(`for (const press of [1, 2]) document.dispatchEvent(Object.assign(new Event("touchend"), { changedTouches: [] }))`) // each asks for sound
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("First Light")
	tab.Tap(ebiten.KeyArrowRight)
	tab.WaitUntil("sound", is("globalThis.sounded === true"))
	if slices.Contains(tab.Console(), "call to released function") {
		t.Error("the sound library was answered twice")
	}

	b.NewTab(inOneWindow)
	tab.WaitUntil("silence", is(`document.hidden && speakers.state === "suspended"`))
	webtest.Call(tab, page.BringToFront, cdp.Empty{})
	tab.WaitFor("Paused")
	tab.WaitUntil("sound again", is(`speakers.state === "running"`))
}

func TestAPadFinishesARunAndJoinsVersus(t *testing.T) {
	tab := webtest.NewBrowser(t).NewTab()
	tab.Prepare(`globalThis.pad = {
		id: "Test pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)", index: 0, mapping: "standard", connected: true,
		axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
	};
	navigator.getGamepads = () => [pad];`)
	tab.Load(webtest.Serve(t).URL)
	const faceBottom, faceRight, dpadDown = "0", "1", "13"
	press := func(buttons ...string) {
		for _, button := range buttons {
			for _, state := range []string{"{ pressed: true, value: 1 }", "{ pressed: false, value: 0 }"} {
				tab.Run("pad.buttons[" + button + "] = " + state)
				tab.Settle()
			}
		}
	}
	tab.WaitFor("Next up")
	tab.DropFile("ada.replay", friendsRun(t))
	tab.WaitFor("Verified")
	press(faceBottom)
	tab.WaitFor("Beat Ada")
	tab.Run("pad.axes[0] = 1")
	tab.WaitFor("First finish!")
	tab.Run("pad.axes[0] = 0")
	press(faceRight)
	tab.WaitFor("Outrun yourself.")
	press(dpadDown, dpadDown, dpadDown, faceBottom, dpadDown, faceBottom)
	tab.WaitFor("Player 1")
}

func TestClipsFramesAndBugReportsAreDownloaded(t *testing.T) {
	tab := webtest.Start(t)
	startRace(t, tab)
	tab.Tap(ebiten.KeyArrowRight, ebiten.KeyF8)
	_, data := tab.WaitDownload("bug-report-hall.replay")
	report, err := replays.Decode(data)
	check(t, err)
	if err := replays.Verify(report); err != nil || !report.Traced() {
		t.Errorf("the report is traced: %t; verifying gives %v", report.Traced(), err)
	}

	short := librarytest.Run(librarytest.Track(t, t.TempDir(), "step", librarytest.Corridor(".S..G.")), "Bo", 0)
	tab.DropFile("bo.replay", librarytest.Encode(t, short))
	tab.ClickText("Watch")
	tab.WaitFor("1×")
	tab.Tap(ebiten.KeyP)
	_, data = tab.WaitDownload("step-*.png")
	if picture, err := png.Decode(bytes.NewReader(data)); err != nil || picture.Bounds().Dx() != 640 {
		t.Errorf("the frame cannot be used: %v", err)
	}
	tab.WaitFor("Downloaded step-")
	tab.Tap(ebiten.KeyG)
	_, data = tab.WaitDownload("step-*.gif")
	if clip, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(clip.Image) < 2 {
		t.Errorf("the clip cannot be used: %v", err)
	}
}
