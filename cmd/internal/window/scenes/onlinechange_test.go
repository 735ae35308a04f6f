package scenes_test

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func TestTheFrontPageFollowsTheDailyPastMidnight(t *testing.T) {
	var now atomic.Int64
	now.Store(time.Date(2090, 5, 1, 23, 59, 59, 0, time.UTC).Unix())
	server := hostingtest.Start(t, func(o *hostingtest.Options) { o.League.Now = func() time.Time { return time.Unix(now.Load(), 0) } })
	f := newMember(t, server)
	f.ClickText("Race", "Online")
	f.WaitFor("Test server")
	now.Add(1)
	_, err := f.Online.Client.Publish(t.Context(), f.codeOf(hostingtest.Walk(f.track, 0))) // which shows when the page has asked again
	hostingtest.Must(t, err)
	today, err := server.Client.Page(t.Context(), protocol.PageQuery{Level: "daily"})
	hostingtest.Must(t, err)
	f.Tick(60 * domain.TicksPerSecond)
	f.WaitFor("on 1 board")
	f.ClickText("Today's daily")
	f.WaitFor("Nobody has a time")
	f.Expect("online-midnight", today.Title)
}

func TestABoardScrollsOnPastAPlayerWhoHasGone(t *testing.T) {
	server := hostingtest.Start(t)
	f, leaver := newMember(t, server), server.SignUp("Leaver")
	level := crowdedLevel(server, f.track, 33).Level
	leaver.Send(hostingtest.Walk(f.track, 295)) // the last of the first page
	f.Push(online.NewBoard(f.Stage, nav.Links{}, level))
	f.WaitFor("Runner 01")
	hostingtest.Must(t, leaver.DeleteMe(t.Context()))
	f.Until("the last of the board", func() bool {
		f.Tap(ebiten.KeyPageDown)
		return f.Frame().Sees("Runner 32")
	})
}

func TestALevelPublishedMeanwhileDoublesNoneInTheList(t *testing.T) {
	server := hostingtest.Start(t)
	f, maker := newMember(t, server), server.SignUp("Maker")
	publish := func(i int) {
		maker.Share(hostingtest.Walk(hostingtest.Corridor(t, fmt.Sprintf("Hall %02d", i), i+1), 0))
	}
	for i := range 37 { // a page, and one that begins a row
		publish(i)
	}
	f.ClickText("Race", "Online", "Shared levels")
	left := f.WaitFor("Hall 36").Min.X
	publish(37)
	f.Until("the last of the list", func() bool {
		f.Tap(ebiten.KeyPageDown)
		return f.Frame().Sees("Hall 00")
	})
	if f.WaitFor("Hall 00").Min.X != left {
		t.Error("a level is listed twice")
	}
}

// memberOfTwo has the same name and number on two servers, and has chosen the first.
func memberOfTwo(t *testing.T) (f friends, first, second *hostingtest.Server) {
	first, second = hostingtest.Start(t), hostingtest.Start(t)
	f = newMember(t, second)
	signUp(f.Rig, first)
	return f, first, second
}

// visit follows a link to another server, and comes back to the screen that it was pasted in.
func (f friends) visit(server *hostingtest.Server) {
	f.PasteText(server.URL)
	f.ClickText("Go online there", "Not now")
	f.WaitFor("Your records stay")
	f.Tap(ebiten.KeyEscape)
}

func TestWhatAServerShowedDoesNotOutlastAChangeOfServer(t *testing.T) {
	gone := func(f friends, text string) {
		if f.T.Helper(); f.Frame().Sees(text) {
			f.T.Errorf("%q is still shown", text)
		}
	}
	t.Run("a board", func(t *testing.T) {
		f, first, second := memberOfTwo(t)
		f.Push(online.NewBoard(f.Stage, nav.Links{}, crowdedLevel(first, f.track, 2).Level))
		f.WaitFor("Runner 01")
		f.visit(second)
		gone(f, "Runner 01")
	})
	t.Run("a rank and a rival", func(t *testing.T) {
		f, first, second := memberOfTwo(t)
		first.SignUp("Maker").Share(hostingtest.Walk(f.track, 0))
		f.Settings.Ghosts = library.GhostChoice{Ahead: true}
		(&scenes.Game{Stage: f.Stage}).Play(f.track)
		f.WaitFor("Next rank: Maker")
		f.Tap(ebiten.KeyArrowLeft)
		f.runRight("Rank 2 of 2")
		f.visit(second)
		gone(f, "Rank 2 of 2")
		f.Tap(ebiten.KeyBackspace)
		f.Until("the rival to go", func() bool { return !f.Frame().Sees("Next rank: Maker") })
	})
	t.Run("a question", func(t *testing.T) {
		f, _, second := memberOfTwo(t)
		f.ClickText("Race", "Online")
		f.WaitFor("Your records are sent")
		f.Tap(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyEnter)
		f.ClickText("Delete your player")
		f.WaitFor("Delete it all")
		f.visit(second)
		gone(f, "Delete it all")
	})
}
