package lan_test

import (
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/lan"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestAHostAdmitsOnlyThoseInvitedAndListensOnlyWhileOpen(t *testing.T) {
	settings := wire.Settings{Rules: wire.Rules{Mode: wire.Versus}, Levels: roomstest.Codes(t, racetest.Lane(t))}
	host, err := lan.Open(netip.MustParseAddrPort("127.0.0.1:0"), roomstest.Shipped, settings)
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	code, site, err := wire.ParseCode(strings.ToLower(wire.Invitation(host.Address, host.Code)))
	if err != nil {
		t.Fatal(err)
	}
	until := func(g *guest.Guest, so func() bool) string {
		for !so() && g.Err == nil { // a guest gives up by itself
			g.Update(time.Now(), nil)
			time.Sleep(time.Millisecond)
		}
		if g.Err == nil {
			return "in"
		}
		return g.Err.Error()
	}
	visit := func(hello wire.Hello) (*guest.Guest, string) {
		hello.Runner.Name = "Ann"
		g := guest.New(time.Now(), roomstest.Shipped, hello, socket.Dialer(site))
		return g, until(g, g.Connected)
	}
	want := func(got, words string) {
		t.Helper()
		if !strings.Contains(got, words) {
			t.Errorf("got %q, want %q", got, words)
		}
	}
	friend, _ := visit(wire.Hello{Code: code})
	if friend.Err != nil {
		t.Fatal(friend.Err)
	}
	_, answer := visit(wire.Hello{Create: &settings})
	want(answer, "no room can be made here")
	for i := 0; i < 200 && !strings.Contains(answer, "too many"); i++ {
		_, answer = visit(wire.Hello{Code: "H000000"})
	}
	want(answer, "too many wrong codes")

	host.Close()
	want(until(friend, func() bool { return false }), "the host has closed the room")
	if conn, err := net.Dial("tcp", host.Address.String()); err == nil {
		conn.Close()
		t.Error("it still listens")
	}
}
