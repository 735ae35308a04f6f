package hub_test

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/hub"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// node is a hub on loopback.
type node struct {
	*hub.Hub
	url string
}

func serve(t *testing.T) *node {
	n := &node{Hub: hub.New(hub.Config{Shipped: roomstest.Shipped, Node: 'B', Caller: func(*http.Request) netip.Addr { return netip.IPv6Loopback() }})}
	server := httptest.NewServer(n)
	t.Cleanup(func() {
		n.Close("the test is over")
		server.Close()
	})
	n.url = server.URL
	return n
}

// visit waits until the guest is in, or has been refused.
func visit(t *testing.T, url string, hello wire.Hello) *guest.Guest {
	hello.Runner = replays.Runner{Name: "Ann"}
	g := guest.New(time.Now(), roomstest.Shipped, hello, socket.Dialer(url))
	until(t, g, g.Connected)
	return g
}

func until(t *testing.T, g *guest.Guest, so func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !so() && g.Err == nil; time.Sleep(time.Millisecond) {
		if g.Update(time.Now(), nil); time.Now().After(end) {
			t.Fatal("gave up waiting")
		}
	}
}

func newRoom(t *testing.T) wire.Hello {
	return wire.Hello{Create: &wire.Settings{Rules: wire.Rules{Mode: wire.Versus}, Levels: roomstest.Codes(t, racetest.Lane(t))}}
}

func wantEnd(t *testing.T, g *guest.Guest, words string) {
	t.Helper()
	if g.Err == nil || !strings.Contains(g.Err.Error(), words) {
		t.Errorf("the visit ended with %v, want %q", g.Err, words)
	}
}

func TestARoomAdmitsOnlyThoseWithItsCodeAndSaysWhyItCloses(t *testing.T) {
	n := serve(t)
	maker := visit(t, n.url, newRoom(t))
	for range 3 {
		if g := visit(t, n.url, wire.Hello{Code: maker.Code}); g.Err != nil || g.Code[0] != 'B' {
			t.Fatalf("joining %s: %v", maker.Code, g.Err)
		}
	}
	wantEnd(t, visit(t, n.url, wire.Hello{Code: "B000000"}), "no room with that code")
	wantEnd(t, visit(t, n.url, wire.Hello{Code: "C" + maker.Code[1:]}), "node other than this one")
	until(t, maker, func() bool { return len(maker.Members) == 4 })
	n.Close("the server is stopping")
	until(t, maker, func() bool { return false })
	wantEnd(t, maker, "the server is stopping")
}

func TestGuessingCodesIsStoppedButAMemberCanStillReturn(t *testing.T) {
	const refusal = "too many wrong codes"
	n := serve(t)
	maker := visit(t, n.url, newRoom(t))
	for guesses := 0; !strings.Contains(visit(t, n.url, wire.Hello{Code: "B000000"}).Err.Error(), refusal); guesses++ {
		if guesses == 200 {
			t.Fatal("200 guesses were answered")
		}
	}
	if back := visit(t, n.url, wire.Hello{Code: maker.Code, Token: maker.Token()}); back.Err != nil || back.You != maker.You {
		t.Errorf("the maker came back as %d, with %v", back.You, back.Err)
	}
}

func TestAPageOfAnotherSiteCannotConnect(t *testing.T) {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.example"}}}
	if _, response, err := websocket.Dial(t.Context(), serve(t).url+wire.Path(""), options); err == nil || response.StatusCode != http.StatusForbidden {
		t.Errorf("got %v", err)
	}
}

func TestAGuestFollowsNoRedirect(t *testing.T) {
	n := serve(t)
	redirect := httptest.NewServer(http.RedirectHandler(n.url, http.StatusTemporaryRedirect))
	defer redirect.Close()
	wantEnd(t, visit(t, redirect.URL, newRoom(t)), "307")
}

func TestAWebPageIsNamedAndNotQuoted(t *testing.T) {
	page := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!DOCTYPE html>")) }))
	defer page.Close()
	wantEnd(t, visit(t, page.URL, newRoom(t)), "is a web page")
}
