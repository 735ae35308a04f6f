package fence

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// The game's requests and its rooms' sockets all go through the default transport, or a clone of it.
func init() {
	server, fenced := os.LookupEnv(Variable)
	if !fenced {
		return
	}
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		panic("the game tried to look up a name")
	}}
	transport := http.DefaultTransport.(*http.Transport)
	transport.Proxy = nil
	transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if !slices.Contains(append(ownAddresses(), server), address) {
			return nil, errors.New(Refusal)
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}
}

// ownAddresses are where this process listens. It panics if one is beyond loopback,
// which is found at once, since a host joins its own room.
func ownAddresses() (addresses []string) {
	files, _ := os.ReadDir("/proc/self/fd") // with none, the game is only fenced more tightly
	for _, file := range files {
		fd, _ := strconv.Atoi(file.Name())
		if listening, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_ACCEPTCONN); listening != 1 {
			continue
		}
		var own netip.AddrPort
		switch name, _ := unix.Getsockname(fd); name := name.(type) {
		case *unix.SockaddrInet4:
			own = netip.AddrPortFrom(netip.AddrFrom4(name.Addr), uint16(name.Port))
		case *unix.SockaddrInet6:
			own = netip.AddrPortFrom(netip.AddrFrom16(name.Addr), uint16(name.Port))
		default:
			continue
		}
		if !own.Addr().IsLoopback() {
			panic("the game listens on " + own.String())
		}
		addresses = append(addresses, own.String())
	}
	return addresses
}
