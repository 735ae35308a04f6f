// Package lan lets a player's own game hold one room for the local network, with no server.
// It listens on one address, only while the room is open, and answers nothing but guests who have its code.
package lan

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/online/rooms/hub"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// Port is the usual one, so that a firewall can allow it.
const Port = 47600

// Addresses are this machine's on private networks, the likeliest to be a home's first.
func Addresses() (private []netip.Addr, err error) {
	all, err := net.InterfaceAddrs()
	for _, a := range all {
		if prefix, err := netip.ParsePrefix(a.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
			private = append(private, prefix.Addr())
		}
	}
	// 192.168 comes first, and 172, which containers use, last.
	slices.SortStableFunc(private, func(a, b netip.Addr) int { return int(a.As4()[0]-192) - int(b.As4()[0]-192) })
	return private, err
}

// Host is an open room.
type Host struct {
	Address netip.AddrPort
	Code    string

	hub    *hub.Hub
	server *http.Server
}

// Open makes the room and listens, on any free port if this one is taken, as by a second game.
// The room's first person to join, who should be the caller, is its maker.
func Open(address netip.AddrPort, shipped replays.Shipped, settings wire.Settings) (*Host, error) {
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(address))
	if err != nil {
		listener, err = net.ListenTCP("tcp", net.TCPAddrFromAddrPort(netip.AddrPortFrom(address.Addr(), 0)))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open a room on %v: %w", address.Addr(), err)
	}
	h := &Host{Address: netip.MustParseAddrPort(listener.Addr().String()), hub: hub.New(hub.Config{Shipped: shipped, Node: 'H', OnlyJoin: true, Caller: caller})}
	if h.Code, err = h.hub.Open(settings); err != nil {
		_ = listener.Close()
		return nil, err
	}
	const patience = 10 * time.Second
	h.server = &http.Server{
		Handler: h.hub, ReadHeaderTimeout: patience, IdleTimeout: patience, MaxHeaderBytes: 8 << 10,
		ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
	}
	go func() { _ = h.server.Serve(listener) }() // until Close
	return h, nil
}

func caller(request *http.Request) netip.Addr {
	from, _ := netip.ParseAddrPort(request.RemoteAddr)
	return from.Addr()
}

// Close stops listening, and waits until the guests have been told.
func (h *Host) Close() {
	_ = h.server.Close()
	h.hub.Close("the host has closed the room")
}
