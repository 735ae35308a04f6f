package web_test

import (
	"maps"
	"strings"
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
	wantNothingAsked(t, tab)
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Join the boards?")
}

func wantNothingAsked(t *testing.T, tab *webtest.Tab) {
	t.Helper()
	if webtest.Eval[bool](tab, `performance.getEntriesByType("resource").some(r => r.name.includes("/api/"))`) {
		t.Error("the game asked something of the server before the player went online")
	}
}

// startServer serves the game beside its boards and rooms.
func startServer(t testing.TB) *hostingtest.Server {
	files := maps.Clone(webtest.Site(t))
	files["index.html"] = webgame.Mark(files["index.html"])
	return hostingtest.Start(t, func(o *hostingtest.Options) { o.Server.Game = files })
}

func TestATimeSetInOneBrowserIsRacedInAnother(t *testing.T) {
	server := startServer(t)
	hall := server.SignUp("Maker").Share(hostingtest.Walk(hostingtest.Corridor(t, "Hall", 12), 600))

	// A stranger comes by the level's link, and joins from their result.
	tab := webtest.NewBrowser(t).NewTab()
	tab.Go(server.Client.ShortLink(hall))
	tab.Load(webtest.Eval[string](tab, `document.querySelector("main a.go").href`))
	tab.WaitFor("Move to start")
	finishCorridor(tab)
	tab.ClickText("Join the boards")
	tab.WaitFor("Join the boards?")
	wantNothingAsked(t, tab)
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Your name there")
	tab.Type("Ada")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("Rank 1 of 2")
	tab.Shot("online-rank")
	tab.Close()
	board, err := server.Client.Page(t.Context(), protocol.PageQuery{Level: hall.Level})
	hostingtest.Must(t, err)
	time := board.Entries[0].Ticks.String()

	// Another profile finds the time on the board's page, and races it from there.
	other := webtest.NewBrowser(t).NewTab()
	other.Go(server.Client.ShortLink(hall))
	other.WaitUntil("the board's page", func() bool { return webtest.Eval[bool](other, `document.querySelector("tbody tr") != null`) })
	if row := webtest.Eval[string](other, `document.querySelector("tbody tr").innerText`); !strings.Contains(row, "Ada") || !strings.Contains(row, time) {
		t.Errorf("the board's page begins with %q, and not with Ada's %s", row, time)
	}
	if !webtest.Eval[bool](other, `document.fonts.load("20px Ghostline").then(faces => faces.length == 1)`) {
		t.Error("the page has not got its style sheet and font")
	}
	other.Shot("online-page")
	other.Load(webtest.Eval[string](other, `[...document.querySelectorAll("tbody tr a")].find(a => a.innerText == "Race").href`))
	other.WaitFor("Beat Ada: " + time)
	offersPages := func() bool { return webtest.Eval[bool](other, `document.querySelector("#pages").checkVisibility()`) }
	other.WaitUntil("the link to the pages to give way to play", func() bool { return !offersPages() })

	other.Load(server.URL)
	other.WaitUntil("the title's link to the pages", offersPages)
	other.Shot("online-title")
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
