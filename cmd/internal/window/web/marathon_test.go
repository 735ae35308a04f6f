package web_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestThePageAsksBeforeClosingOnlyWhileAMarathonIsUnderWay(t *testing.T) {
	tab, m := webtest.Start(t), librarytest.Marathon(t, campaign.Marathons()[0], "Bo", records.Gold, 90)
	asks := func() bool {
		return webtest.Eval[bool](tab, `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`)
	}
	tab.DropFile("bo.marathon", librarytest.EncodeMarathon(t, m))
	tab.WaitFor("Verified")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Bo " + m.Time().String())
	before := asks()
	tab.Hold(ebiten.KeyArrowRight)
	tab.WaitGone("Move to start")
	tab.Release(ebiten.KeyArrowRight)
	during := asks()
	tab.Tap(ebiten.KeyEscape)
	tab.ClickText("Leave the marathon")
	tab.ClickText("Leave for now")
	tab.WaitFor("Outrun yourself.")
	if after := asks(); before || !during || after {
		t.Errorf("it asks before the start: %t, under way: %t, after leaving: %t", before, during, after)
	}
}
