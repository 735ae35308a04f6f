package web_test

import (
	"maps"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/webgame"
)

// goOnline takes a tab from the title to the question of joining the page's server.
func goOnline(t *testing.T, tab *webtest.Tab) {
	t.Helper()
	tab.ClickText("Race")
	tab.ClickText("Online")
	tab.WaitFor("Go online")
	if webtest.Eval[bool](tab, `performance.getEntriesByType("resource").some(r => r.name.includes("/api/"))`) {
		t.Error("the game asked something of the server before the player went online")
	}
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Join this server?")
}

func TestATimeSetInOneBrowserIsRacedInAnother(t *testing.T) {
	files := maps.Clone(webtest.Site(t))
	files["index.html"] = webgame.Mark(files["index.html"])
	server := hostingtest.Start(t, func(o *hostingtest.Options) { o.Server.Game = files })
	hall := server.SignUp("Maker").Share(hostingtest.Walk(hostingtest.Corridor(t, "Hall", 12), 600))

	tab := webtest.NewBrowser(t).Open(server.URL)
	goOnline(t, tab)
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Your name there")
	tab.Type("Ada")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Send your records?")
	tab.Tap(ebiten.KeyEnter)
	tab.ClickText("Shared levels")
	tab.ClickText("by Maker")
	tab.WaitFor("Move to start")
	finishCorridor(tab)
	tab.WaitFor("Rank 1 of 2")
	tab.Shot("online-rank")
	tab.Close()
	board, err := server.Client.Page(t.Context(), protocol.PageQuery{Level: hall.Level})
	hostingtest.Must(t, err)
	time := board.Entries[0].Ticks.String()

	other := webtest.NewBrowser(t).Open(server.URL)
	goOnline(t, other)
	other.ClickText("Only look around")
	other.ClickText("Shared levels")
	other.WaitFor("2 runners")
	other.Tap(ebiten.KeyTab)
	other.WaitFor(time)
	other.Shot("online-board")
	other.Tap(ebiten.KeyEnter)
	other.WaitFor("Beat Ada: " + time)
}
