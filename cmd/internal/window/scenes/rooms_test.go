package scenes_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

func atTitleAs(t *testing.T, name, server string) *stagetest.Rig {
	r := stagetest.New(t)
	r.Settings.Name, r.Settings.Server = name, server
	scenes.New(r.Stage).PushTitle()
	return r
}

func TestARoomIsMadeOnTheChosenServerAndJoinedByItsTypedCode(t *testing.T) {
	server := hostingtest.Start(t)
	ada, bo := atTitleAs(t, "Ada", server.URL), atTitleAs(t, "Bo", server.URL)
	ada.ClickText("Race", "Online")
	ada.Expect("online-rooms", "Join a room", "Host")
	ada.ClickText("Make a room", "Copy the link")
	ada.Until("the link", func() bool { return *ada.Copied.Load() != "" })
	code, site, err := wire.ParseCode(*ada.Copied.Load())
	if err != nil || site != server.URL+"/" {
		t.Fatalf("the link is %q: %v", *ada.Copied.Load(), err)
	}
	bo.BeforeTick = func() { ada.Tick(1) }
	bo.ClickText("Race", "Online")
	for _, try := range [][2]string{{"A12", "is not a room's code"}, {"A000000", "There is no room with that code"}} {
		bo.ClickText("Join a room")
		bo.Type(try[0])
		bo.Tap(ebiten.KeyEnter)
		bo.WaitFor(try[1])
		bo.Tap(ebiten.KeyEscape)
	}
	bo.ClickText("Join a room")
	bo.Type(strings.ToLower(code))
	bo.Tap(ebiten.KeyEnter)
	bo.WaitFor("2 players")
	bo.Expect("room-guest", "Ada", "The room's maker starts it.")
}

func TestALinkToARoomElsewhereIsNamedAndNotContactedUntilThePlayerAgrees(t *testing.T) {
	var asked atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		http.NotFound(w, r)
	}))
	defer elsewhere.Close()
	r := atTitleAs(t, "Ada", "")
	r.PasteText("Come and race: " + wire.Link(elsewhere.URL+"/", "A234567"))
	r.WaitFor(elsewhere.URL)
	r.ClickText("Cancel")
	r.PasteText(strings.TrimPrefix(elsewhere.URL, "http://") + "/H234567")
	if r.WaitFor(elsewhere.URL); asked.Load() != 0 {
		t.Fatal("it was contacted before the player agreed")
	}
	r.Tap(ebiten.KeyEnter)
	if r.WaitFor("Cannot reach the room"); asked.Load() != 1 || r.Server() != "" {
		t.Errorf("it was asked %d times, and the chosen server is %q", asked.Load(), r.Server())
	}
}

func TestALinkIsFollowedHoweverItsFileWasSaved(t *testing.T) {
	const site = "http://127.0.0.1:9" // named, and never contacted
	room, level := wire.Link(site+"/", "A234567"), site+"/l/abc234"
	for name, file := range map[string]string{
		"note.txt":       "See https://example.org/ first, then come: " + room + ".\r\n",
		"invitation.txt": "127.0.0.1:9/H234567\n",
		"room.url":       "[InternetShortcut]\r\nURL=" + room + "\r\n",
		"level.rtf":      `{\rtf1\ansi\f0 ` + level + `\par}`,
		"level.webloc":   `<?xml version="1.0"?><!DOCTYPE plist "http://example.org/plist.dtd"><string>` + level + "</string>",
		"run.html":       `<html><a href="` + site + `/#race=12">` + site + "/#race=12</a></html>",
	} {
		t.Run(name, func(t *testing.T) {
			r := atTitleAs(t, "Ada", "")
			r.Drop(fstest.MapFS{name: {Data: []byte(file)}})
			r.WaitFor(site)
		})
	}
	r := atTitleAs(t, "Ada", "")
	r.Drop(fstest.MapFS{"two.txt": {Data: []byte(room + "\n" + level)}})
	r.WaitFor("two.txt: there is more than one link")
}
