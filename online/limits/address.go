package limits

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the addresses whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// ParseProxies reads addresses, and ranges such as 10.0.0.0/8.
func ParseProxies(texts []string) (proxies Proxies, err error) {
	for _, text := range texts {
		prefix, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%.60q is neither an IP address nor a range such as 10.0.0.0/8", text)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}

func (p Proxies) has(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// Caller is whom a request counts against: its peer or, if that is a proxy, the last address in
// X-Forwarded-For that is not one. Whatever comes before that is the caller's own word.
// An IPv6 caller is its /64, since one household has all of it.
func (p Proxies) Caller(r *http.Request) netip.Addr {
	caller, _ := parseHop(r.RemoteAddr)
	if p.has(caller) {
		for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			next, ok := parseHop(strings.TrimSpace(hop))
			if !ok || !p.has(caller) {
				break
			}
			caller = next
		}
	}
	if caller.Is6() {
		return netip.PrefixFrom(caller, 64).Masked().Addr()
	}
	return caller
}

// parseHop reads an address, with or without a port.
func parseHop(text string) (netip.Addr, bool) {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, err = netip.ParseAddr(text)
	}
	return address.Unmap().WithZone(""), err == nil
}
