package web_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

// friendsRun is a slow run of a corridor that holding right finishes.
func friendsRun(t *testing.T) []byte {
	track := librarytest.Track(t, t.TempDir(), "hall", librarytest.Corridor(".S.....C.....G."))
	return librarytest.Encode(t, librarytest.Run(track, "Ada", 600))
}

// raceFriend drops a run on the page and races it to the finish.
func raceFriend(t *testing.T, tab *webtest.Tab) {
	t.Helper()
	tab.DropFile("ada.replay", friendsRun(t))
	tab.WaitFor("Verified")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitGone("Verified")
	tab.Hold(ebiten.KeyArrowRight)
	tab.WaitFor("First finish!")
	tab.Release(ebiten.KeyArrowRight)
}

func TestAFinishByKeyboardIsKept(t *testing.T) {
	tab := webtest.Start(t)
	tab.WaitFor("Next up")
	tab.Shot("title")
	raceFriend(t, tab)
	tab.Shot("result")
	tab.Reload()
	tab.ClickText("Replays")
	tab.WaitFor("Ada")
	tab.Shot("replays")
}
