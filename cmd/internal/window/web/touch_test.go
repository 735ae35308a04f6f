package web_test

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
)

func TestALinkIsRacedWonAndAnsweredByTouch(t *testing.T) {
	b, host := webtest.NewBrowser(t), webtest.Serve(t)
	tab := b.NewTab()
	tab.Resize(webtest.Screen{Width: 320, Height: 546, Density: 2, Touch: true})
	tab.Go(friendsLink(t, host.URL))
	tab.WaitLoaded()
	tab.Run(`navigator.share = async data => { window.sent = data.url }`)
	b.WaitUntil("the controls to show before any touch", func() bool { return tab.Screenshot().Sees("Attack") })
	tab.Shot("touch-upright")

	tab.Resize(webtest.Screen{Width: 780, Height: 360, Density: 1, Touch: true})
	tab.WaitFor("Slide your left thumb")
	tab.Shot("touch-start")
	const left, right = 0, 1
	tab.Touch(left, image.Pt(675, 28)) // Pause, which a cancelled touch must not press
	tab.CancelTouches()
	tab.Touch(right, image.Pt(656, 298)) // Jump, in the bar beside the picture
	tab.WaitGone("Slide your left thumb")
	tab.Touch(left, image.Pt(-20, 180))
	tab.Touch(left, image.Pt(20, 180))
	tab.Lift(right)
	tab.WaitFor("You beat Ada by")
	tab.Lift(left)
	tab.Shot("touch-won")

	tab.TouchText("Send your answer")
	tab.WaitFor("your name?")
	for _, key := range []image.Point{{245, 242}, {445, 162}} { // B, O
		tab.Touch(left, key)
		tab.Lift(left)
	}
	tab.Shot("touch-name")
	tab.TouchText("Done")
	tab.WaitFor("The link is copied")
	tab.Shot("touch-copied")
	tab.TouchText("Send it with")
	b.WaitUntil("the link to be sent", func() bool { return webtest.Eval[bool](tab, "!!window.sent") })
	wantBosAnswer(t, webtest.Eval[string](tab, "window.sent"), host.URL)
}
