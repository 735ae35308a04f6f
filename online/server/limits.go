package server

import (
	"net/http"
	"net/netip"
	"time"

	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/limits"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// callerLimits allow a whole school behind one address, and a player who sends years of records at once.
type callerLimits struct {
	requests, joins, work    *limits.Limit[netip.Addr]
	uploads, levels, changes *limits.Limit[protocol.PlayerID]
}

func newCallerLimits() callerLimits {
	byAddress, byPlayer := limits.New[netip.Addr], limits.New[protocol.PlayerID]
	return callerLimits{
		requests: byAddress(limits.Rule{What: "too many requests from your address", Burst: 5000, Every: 5 * time.Millisecond}),
		joins:    byAddress(limits.Rule{What: "too many tries to sign up or move from your address", Burst: 200, Every: 15 * time.Second}),
		work:     byAddress(limits.Rule{What: "too much work for your address", Burst: 100_000_000, Every: 400 * time.Nanosecond}),
		uploads:  byPlayer(limits.Rule{What: "too many uploads", Burst: 2000, Every: 500 * time.Millisecond}),
		levels:   byPlayer(limits.Rule{What: "too many levels published", Burst: 30, Every: 5 * time.Minute}),
		changes:  byPlayer(limits.Rule{What: "too many changes", Burst: 300, Every: 5 * time.Second}),
	}
}

// What requests cost beyond their simulation, in the unit of a [league.Budget].
const (
	workPerByte = 20 // of a body, which also bounds those that one address can have waiting in memory
	WorkPerRow  = 500
	WorkPerScan = 50_000 // a search, or a profile with all its ranks
)

// Caller is the address that a request counts against.
func (s *Server) Caller(r *http.Request) netip.Addr { return s.options.Proxies.Caller(r) }

// Budget is the simulation that a request's address can afford.
func (s *Server) Budget(r *http.Request) league.Budget {
	caller := s.Caller(r)
	return func(work int) error { return s.limits.work.Spend(caller, work) }
}
