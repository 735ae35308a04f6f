//go:build !js

package room

import (
	"fmt"
	"net/netip"
	"os"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/rooms/lan"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

// addressVariable names an address to host on, in place of those that the game finds, such as a VPN's.
const addressVariable = "GHOSTLINE_HOST_ADDRESS"

// HostItems is the row that opens a room for the local network. A browser has none.
func HostItems(s *stage.Stage) []menu.Item {
	return []menu.Item{menu.Button("Host a local room", func() { Named(s, func() { chooseNetwork(s) }) }).
		WithHint("For friends on your own Wi-Fi or network. It needs no server.")}
}

func chooseNetwork(s *stage.Stage) {
	addresses, err := hostAddresses()
	switch {
	case err != nil:
		menu.Tell(s, "Cannot host", describe.Sentence(err.Error()))
	case len(addresses) == 0:
		menu.Tell(s, "No local network", "This computer is on no private network. Join the same Wi-Fi as your friends, or make a room on a server.")
	case len(addresses) == 1:
		host(s, addresses[0])
	default:
		var rows []menu.Item
		for _, address := range addresses {
			rows = append(rows, menu.Button(address.String(), func() { host(s, address) }))
		}
		menu.Ask(s, "Which network?", "This computer is on several. A home's is most often the first.", rows...)
	}
}

func hostAddresses() ([]netip.Addr, error) {
	text := os.Getenv(addressVariable)
	if text == "" {
		return lan.Addresses()
	}
	address, err := netip.ParseAddr(text)
	if err != nil || address.IsUnspecified() {
		return nil, fmt.Errorf("%s must be one of this computer's addresses, such as 192.168.1.20", addressVariable)
	}
	return []netip.Addr{address}, nil
}

func host(s *stage.Stage, address netip.Addr) {
	h, err := lan.Open(netip.AddrPortFrom(address, lan.Port), campaign.Shipped(), firstSettings())
	if err != nil {
		menu.Tell(s, "Cannot host", describe.Sentence(err.Error()))
		return
	}
	venue := At("http://" + h.Address.String())
	venue.Invite, venue.Close = func(code string) string { return wire.Invitation(h.Address, code) }, h.Close
	s.Push(New(s, venue, h.Code))
}
