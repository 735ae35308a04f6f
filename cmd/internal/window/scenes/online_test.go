package scenes_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// reply waits for a question and types its answer.
func (f friends) reply(question, answer string) {
	f.T.Helper()
	f.WaitFor(question)
	f.Hold(ebiten.KeyControlLeft, ebiten.KeyA)()
	f.Type(answer)
	f.Tap(ebiten.KeyEnter)
}

// newMember is a game whose player, Ada, has joined a server and sends records.
func newMember(t *testing.T, server *hostingtest.Server) friends {
	f := newFriends(t)
	signUp(f.Rig, server)
	return f
}

func signUp(r *stagetest.Rig, server *hostingtest.Server) {
	account, err := accounts.Open(r.Home, server.Client)
	hostingtest.Must(r.T, err)
	account, err = account.SignUp(r.T.Context(), "Ada", "")
	hostingtest.Must(r.T, err)
	r.UseAccount(account)
	r.Settings.Name, r.Settings.SendRecords = "Ada", true
}

// crowdedLevel publishes a level whose board has a runner at every tenth tick of waiting, from the tenth.
func crowdedLevel(server *hostingtest.Server, level campaign.Track, runners int) protocol.Listing {
	listing := server.SignUp("Maker").Share(hostingtest.Walk(level, domain.Tick(10*runners)))
	for i := 1; i < runners; i++ {
		server.SignUp(fmt.Sprintf("Runner %02d", i)).Send(hostingtest.Walk(level, domain.Tick(10*i)))
	}
	return listing
}

func restart(t *testing.T, old *hostingtest.Server) *hostingtest.Server {
	return hostingtest.Start(t, func(o *hostingtest.Options) { o.Place, o.Listen = old.Place, strings.TrimPrefix(old.URL, "http://") })
}

func total(t *testing.T, server *hostingtest.Server, level protocol.Level) int {
	page, err := server.Client.Page(t.Context(), protocol.PageQuery{Level: level})
	hostingtest.Must(t, err)
	return page.Total
}

func TestANewcomerJoinsIsAskedBeforeAnyUploadMovesAndLeaves(t *testing.T) {
	server := hostingtest.Start(t, func(o *hostingtest.Options) { o.League.Invitation = "sesame" })
	f := newFriends(t)
	maker := server.Client.As(client.NewSecret())
	_, err := maker.SignUp(t.Context(), "Ada", "sesame")
	hostingtest.Must(t, err)
	listing, err := maker.Publish(t.Context(), f.codeOf(hostingtest.Walk(f.track, 50)))
	hostingtest.Must(t, err)
	librarytest.Save(t, f.Library, f.track, librarytest.Run(f.track, "Player", 9))

	f.ClickText("Race", "Online")
	f.Expect("online-offline", "Choose a server")
	f.Tap(ebiten.KeyEnter)
	f.reply("paste the address", server.URL)
	f.WaitFor("Join the boards?")
	f.Expect("online-join", "Your best runs of built-in", "Join and send my records")
	f.ClickText("Only look around")
	if f.WaitFor("A visitor"); total(t, server, listing.Level) != 1 {
		t.Fatal("a record was sent without leave")
	}
	f.ClickText("Join the boards", "Join and send my records")
	f.reply("Your name there", "Ada")
	f.reply("Invitation code", "barley")
	f.reply("That is not the code", "sesame")
	f.reply("Another player there has that name", "Bo")
	if f.WaitFor("Your records are sent"); total(t, server, listing.Level) != 2 {
		t.Fatal("an earlier record was not sent")
	}
	f.ClickText("Send my records")
	f.WaitFor("Your records stay")
	f.ClickText("Send my records")
	f.WaitFor("Send your records?")
	f.Expect("online-consent")
	f.Tap(ebiten.KeyEnter)
	f.WaitFor("Your records are sent")

	f.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	f.ClickText("Play on another device")
	f.WaitFor("It works once")
	f.Expect("online-move")
	f.ClickText("Copy the code")
	f.WaitFor("The code is copied")
	other := newFriends(t)
	other.PasteText(server.URL)
	other.ClickText("Go online there", "I play here on another device")
	other.reply("Your device's code", "AAAA")
	other.reply("That code is wrong", *f.Copied.Load())
	if other.ClickText("Not now"); other.Online.Player != f.Online.Player || other.Settings.Name != "Bo" {
		t.Fatalf("%v moved as %v", f.Online.Player, other.Online.Player)
	}

	other.ClickText("Send my records", "Not now")
	other.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	other.ClickText("Delete your player", "Delete it all")
	if other.WaitFor("A visitor"); total(t, server, listing.Level) != 1 {
		t.Error("a deleted player's time is still on the board")
	}
	f.Tap(ebiten.KeyEscape)
	f.ClickText("Online")
	f.WaitFor("A visitor")
}

func TestAFinishWaitsThroughAnOutageAndThenShowsItsRank(t *testing.T) {
	server := hostingtest.Start(t)
	f := newMember(t, server)
	listing := crowdedLevel(server, f.track, 5)
	f.Settings.Ghosts = library.GhostChoice{Ahead: true}
	f.PasteText(server.Client.ShortLink(listing))
	f.WaitFor("Next rank: Maker") // the last on the board is just ahead of a player with no time
	f.Expect("online-ahead")
	server.Stop()
	f.runRight("to be sent later")
	f.Expect("online-result-waiting")
	restart(t, server)
	f.Tick(60 * domain.TicksPerSecond)
	f.WaitFor("Rank 1 of 6")
	f.Expect("online-result", "of 6 online")
	f.ClickText("Rank 1 of 6")
	f.WaitFor("Runner 01")
}

func TestARecordReachesALevelThatIsPublishedLaterOrAgain(t *testing.T) {
	server := hostingtest.Start(t)
	f, maker := newMember(t, server), server.SignUp("Maker")
	librarytest.Save(t, f.Library, f.track, hostingtest.Walk(f.track, 0))
	f.Until("the refusal", func() bool { return f.Online.Fates[accounts.Key(f.track)].Refusal != nil })
	for range 2 {
		listing := maker.Share(hostingtest.Walk(f.track, 50))
		(&scenes.Game{Stage: f.Stage}).Play(f.track)
		f.WaitFor("Move to start")
		f.runRight("Rank 1 of 2") // with a finish that is no new record
		f.ClickText("Leave")
		hostingtest.Must(t, maker.Withdraw(t.Context(), listing.Level))
	}
}

func TestARefusedRecordIsMarkedInTheListAndItsBoardSaysWhy(t *testing.T) {
	server := hostingtest.Start(t)
	f := newMember(t, server)
	copied := librarytest.Marathon(t, campaign.Marathons()[0], "Ada", records.Gold, 30).Levels[0].Finish()
	level := campaign.TrackOf(copied)
	librarytest.Save(t, f.Library, level, copied)
	f.ClickText("Race", "Online")
	f.WaitFor("Refused")
	f.Expect("online-refused-list")
	f.ClickText("First Light")
	f.WaitFor("Your record was refused")
	f.Expect("online-refused")

	server.SignUp("Bodkin").Send(hostingtest.HumanRun(t, level, 5, 1))
	f.Tap(ebiten.KeyEscape)
	f.ClickText("First Light")
	f.WaitFor("Bodkin")
	f.Expect("online-refused-among-others", "Your record was refused")
}

func TestJoiningForAnotherPurposeSendsNoRecord(t *testing.T) {
	server, f := hostingtest.Start(t), newFriends(t)
	listing := crowdedLevel(server, f.track, 1)
	librarytest.Save(t, f.Library, f.track, librarytest.Run(f.track, "Player", 9))
	f.Settings.Server = server.URL
	f.Push(online.NewBoard(f.Stage, nav.Links{}, listing.Level))
	f.ClickText("Report this level")
	f.WaitFor("Join this server?")
	f.Tap(ebiten.KeyEnter)
	f.reply("Your name there", "Ada")
	if f.WaitFor("what is wrong"); f.SendsRecords() || total(t, server, listing.Level) != 1 {
		t.Error("records are sent without leave")
	}
}

func TestAVisitorJoinsFromTheResultAndSeesTheirRank(t *testing.T) {
	server, f := hostingtest.Start(t), newFriends(t)
	f.Settings.Server = server.URL
	f.PasteText(server.Client.ShortLink(crowdedLevel(server, f.track, 3)))
	f.WaitFor("Move to start")
	release := f.Hold(ebiten.KeyArrowRight)
	f.WaitFor("Join the boards")
	release()
	f.Tick(60)
	f.ClickText("Join the boards", "Join and send my records")
	f.reply("Your name there", "Ada")
	f.WaitFor("Rank 1 of 4")
}

func TestALevelsPageShowsEveryChoiceWithAServerToo(t *testing.T) {
	f := newMember(t, hostingtest.Start(t))
	f.ClickText("Levels")
	f.WaitFor("Tailwind")
	f.Tap(ebiten.KeyTab)
	f.WaitFor("Online board")
	f.Expect("online-page", "Friends", "Next rank online")
}

func TestABoardScrollsRacesWatchesFollowsAndReports(t *testing.T) {
	server := hostingtest.Start(t)
	f := newMember(t, server)
	crowdedLevel(server, f.track, 45)
	librarytest.Save(t, f.Library, f.track, librarytest.Run(f.track, "Ada", 205))
	f.ClickText("Race", "Online")
	f.WaitFor("on 1 board")
	f.ClickText("Shared levels")
	f.WaitFor("46 runners")
	f.Tap(ebiten.KeyTab)
	f.WaitFor("Runner 01")
	f.Until("the last of the board", func() bool {
		f.Tap(ebiten.KeyPageDown)
		return f.Frame().Sees("Runner 44")
	})

	f.ClickText("Around you")
	f.WaitFor("Runner 21")
	f.Expect("online-around")
	f.TapPad(ebiten.StandardGamepadButtonRightBottom)
	f.WaitFor("Beat Runner 20")
	f.Pop()
	f.Tap(ebiten.KeyArrowUp, ebiten.KeyTab)
	f.WaitFor("Take over")
	f.Pop()
	f.Tap(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyEnter)
	f.Expect("online-entry")
	f.ClickText("Follow Runner 19")
	f.WaitFor("You follow")
	f.Tap(ebiten.KeyEnter)
	f.ClickText("Report this run")
	f.reply("what is wrong", "Too good")
	f.WaitFor("has your report")
	f.ClickText("Following")
	if f.WaitFor("Runner 19"); f.Frame().Sees("Runner 20") {
		t.Error("Following has a player who is not followed")
	}
	f.ClickText("Tools board")
	f.WaitFor("Tools board, 0 runners")

	f.ClickText("Tools board", "Top")
	f.Phone(844, 390)
	f.TouchText("Runner 02")
	f.WaitFor("Beat Runner 02")
}

func TestAMarathonIsRacedFromItsBoardAndWatchedFromALink(t *testing.T) {
	server := hostingtest.Start(t)
	m := librarytest.Marathon(t, campaign.Marathons()[0], "Bot", records.Gold, 30)
	for _, tries := range m.Levels {
		for _, try := range tries {
			try.Runners = []replays.Runner{{Name: "Bot", Driver: replays.Bot}}
		}
	}
	receipt, err := server.SignUp("Robo").Upload(t.Context(), protocol.Upload{Marathon: librarytest.EncodeMarathon(t, m)})
	hostingtest.Must(t, err)
	f := newMember(t, server)
	f.PasteText(fmt.Sprintf("%s/#watch=%d", server.URL, receipt.Run))
	f.WaitFor("1/9")
	f.Pop()
	f.ClickText("Race", "Marathon", "Online board", "Tools board", "Robo")
	f.WaitFor("First Light")
	if listing, err := f.Library.Marathons(t.Context(), campaign.Marathons()[0]); err != nil || len(listing.Friends) != 1 {
		t.Errorf("the marathon that is raced was not kept: %v", err)
	}
}

func TestALevelIsPublishedWithItsMakersFinishFoundAndWithdrawn(t *testing.T) {
	server := hostingtest.Start(t)
	server.SignUp("Bo").Share(hostingtest.Walk(hostingtest.Corridor(t, "Elsewhere", 40), 0))
	f := newMember(t, server)
	editor.Start(f.Stage, editor.File(f.track.Path))
	f.ClickText("File", "Publish…")
	f.WaitFor("Finish it first")
	f.Tap(ebiten.KeyEnter)
	f.runRight("Undo")
	f.ClickText("File", "Publish…")
	f.WaitFor("Publish this level?")
	f.Expect("online-publish")
	f.Tap(ebiten.KeyEnter)
	f.ClickText("Copy the link")
	f.WaitFor("The link is copied")

	friend := newFriends(t)
	friend.PasteText(*f.Copied.Load())
	friend.WaitFor("Use this server?")
	friend.Expect("online-propose", server.URL)
	friend.ClickText("Only fetch this")
	if friend.WaitFor("Sprint"); friend.Server() != "" {
		t.Errorf("fetching a level chose %s", friend.Server())
	}

	f.ClickText("File", "Leave the editor", "Race", "Online", "Shared levels")
	f.WaitFor("Elsewhere")
	f.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	f.reply("Words in a level's name", "ada")
	if f.WaitFor("by Ada"); f.Frame().Sees("Elsewhere") {
		t.Error("the search found another author's level")
	}
	f.Tap(ebiten.KeyTab)
	f.ClickText("Withdraw it")
	f.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	f.WaitFor("No level here has those words")
}

func TestAServerIsNotContactedUnaskedAndIsNotBelieved(t *testing.T) {
	f := newFriends(t)
	var requests atomic.Int32
	var outdated atomic.Bool
	endless := "Mal\x1b[2J\n" + strings.Repeat("W", 1<<20)
	entry := protocol.Entry{Rank: -5, Player: endless, PlayerID: 9, Ticks: 1, Run: 1, Set: 1 << 62, Code: f.codeOf(librarytest.Run(f.track, "Mal", 0))}
	liar := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var answer any = protocol.Page{Standings: protocol.Standings{Title: endless, Total: -1}, Entries: []protocol.Entry{entry}}
		switch requests.Add(1); {
		case strings.HasSuffix(r.URL.Path, "/info"):
			answer = protocol.Info{Name: endless, Release: "9", Daily: "daily:never"}
		case outdated.Load():
			w.WriteHeader(http.StatusUpgradeRequired)
			answer = protocol.Refusal{Reason: protocol.UpdateClient}
		case strings.HasSuffix(r.URL.Path, "/boards"):
			answer = []protocol.Standings{}
		}
		_ = json.NewEncoder(w).Encode(answer) // the game may have hung up
	}))
	defer liar.Close()
	f.PasteText(liar.URL + "/l/abcdefg")
	f.ClickText("Cancel")
	f.PasteText(liar.URL)
	if f.WaitFor("Use this server?"); requests.Load() != 0 {
		t.Fatal("a link's server was contacted before the player agreed")
	}
	f.ClickText("Go online there", "Only look around", "Today's daily")
	f.WaitFor(`Mal\x1b[2J\nWWW`)
	f.Expect("online-liar")
	f.Tap(ebiten.KeyEnter)
	f.ClickText("does not match")
	outdated.Store(true)
	f.Tap(ebiten.KeyEnter, ebiten.KeyEscape)
	f.WaitFor("Update the game")
}

func TestShareLinksLeadToTheChosenServer(t *testing.T) {
	f := newFriends(t)
	f.Settings.Name, f.Settings.Server = "Ada", "https://club.example" // nothing here contacts it
	share.Run(f.Stage, library.Ghost{Replay: librarytest.Run(f.track, "Ada", 0)})
	if f.copied("The link is copied"); !strings.HasPrefix(*f.Copied.Load(), "https://club.example/#ghostline:") {
		t.Fatalf("the link is %s", *f.Copied.Load())
	}
	f.Tap(ebiten.KeyEnter)
	f.PasteText(*f.Copied.Load() + "&watch")
	f.WaitFor("Take over")
}

func TestAFinishStillProvesALevelThatHasSinceGainedALook(t *testing.T) {
	f := newMember(t, hostingtest.Start(t))
	level := f.track.Course.Level().Clone()
	level.Look.Light = "dusk"
	online.Publish(f.Stage, level, hostingtest.Walk(f.track, 0), nil)
	f.WaitFor("Publish this level?")
}
