package web_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

const longestTask = 50 * time.Millisecond

// longRun stands about on the last level, and is slow to verify.
func longRun(t *testing.T, hours domain.Tick) []byte {
	track, err := campaign.Level("last-light")
	check(t, err)
	const hour = 3600 * domain.TicksPerSecond
	return librarytest.Encode(t, replays.Record(librarytest.Setup(track, "Ada"), nil, hours*hour).Plain())
}

func watch(tab *webtest.Tab, run []byte) {
	tab.DropFile("hour.replay", run)
	tab.WaitFor("No finish")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Take over")
}

// outwait is WaitFor for the end of long work, which looking often would slow.
func outwait(t testing.TB, tab *webtest.Tab, text string) {
	t.Helper()
	for start := time.Now(); !tab.Sees(text); time.Sleep(3 * time.Second) {
		if time.Since(start) > 10*time.Minute {
			t.Fatalf("%q did not show", text)
		}
	}
}

func TestNoTaskHoldsTheMainThread(t *testing.T) {
	tab, run := webtest.NewBrowser(t).NewTab(), longRun(t, 1)
	// On request, a channel delivers within the task that posts, so yielding gives the browser no turn.
	tab.Prepare(`globalThis.MessageChannel = class extends MessageChannel {
		constructor() {
			super();
			const post = this.port2.postMessage.bind(this.port2);
			this.port2.postMessage = (data) => globalThis.greedy ? queueMicrotask(() => this.port1.onmessage()) : post(data);
		}
	}`)
	host := webtest.Serve(t)
	for _, scene := range []struct {
		name string
		use  func()
	}{
		{"title", func() {
			tab.Load(host.URL)
			tab.WaitFor("Next up")
			tab.Tap(ebiten.KeyArrowDown, ebiten.KeyArrowUp) // starts the sound
			time.Sleep(3 * time.Second)                     // a bot plans the backdrop's run
		}},
		{"attract", func() {
			outwait(t, tab, "Moss bot")
			time.Sleep(3 * time.Second) // the next race is planned behind this one
			tab.Shot("attract")
			tab.Tap(ebiten.KeyJ)
			tab.WaitFor("Next up")
		}},
		{"play", func() {
			tab.ClickText("Play")
			tab.WaitFor("First Light")
			tab.Hold(ebiten.KeyArrowRight)
			tab.Tap(ebiten.KeySpace, ebiten.KeySpace)
			time.Sleep(time.Second)
			tab.Release(ebiten.KeyArrowRight)
			tab.Tap(ebiten.KeyF8)
			tab.WaitDownload("bug-report-first-light.replay")
			tab.Tap(ebiten.KeyEscape)
			tab.ClickText("Leave")
			tab.WaitFor("Next up")
		}},
		{"levels and the daily", func() {
			tab.ClickText("Levels")
			tab.WaitFor("Tailwind")
			tab.Tap(ebiten.KeyEscape)
			tab.ClickText("Daily")
			tab.WaitFor("Not finished yet") // once its level has been generated
			tab.Tap(ebiten.KeyEscape)
			tab.WaitFor("Outrun yourself.")
		}},
		{"viewer", func() {
			watch(tab, run)
			tab.Tap(ebiten.KeyEnd, ebiten.KeyHome)
			tab.Shot("viewer")
			tab.Tap(ebiten.KeyEscape)
		}},
		{"editor", func() {
			tab.ClickText("Editor")
			tab.WaitFor("Untitled")
			tab.Tap(ebiten.KeyEscape)
			tab.ClickText("Copy a built-in level")
			tab.ClickText("Sun Gate")
			tab.WaitFor("finishable in")
			time.Sleep(2 * time.Second) // the bots go on to time the medals
			tab.Shot("editor")
			tab.Tap(ebiten.KeyEscape)
			tab.ClickText("Leave the editor")
		}},
		{"versus", func() {
			tab.ClickText("Race")
			tab.ClickText("Versus")
			tab.WaitFor("Bot skill")
			tab.Tap(ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
			tab.WaitFor("Bot 4")
			tab.ClickText("Start")
			time.Sleep(5 * time.Second) // the countdown, and the bots' first plans
			tab.Tap(ebiten.KeyEscape)
			tab.WaitFor("Leave the match")
		}},
	} {
		task := tab.LongestTask(scene.use)
		if t.Logf("%s: %v", scene.name, task); task.CPU > longestTask {
			t.Errorf("%s: that is over %v", scene.name, longestTask)
		}
	}

	run = longRun(t, 5)
	tab.Run("globalThis.greedy = true")
	task := tab.LongestTask(func() { watch(tab, run) })
	if t.Logf("the viewer, with no yielding: %v", task); task.CPU <= longestTask {
		t.Error("the check does not fire")
	}
}
