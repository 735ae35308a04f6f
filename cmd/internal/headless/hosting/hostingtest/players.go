package hostingtest

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// Player has signed up on a server.
type Player struct {
	client.Client
	protocol.Player
	Secret string

	t testing.TB
}

// SignUp makes a player.
func (s *Server) SignUp(name string) Player {
	s.t.Helper()
	return SignUp(s.t, s.Client, name)
}

// SignUp makes a player on any server.
func SignUp(t testing.TB, server client.Client, name string) (p Player) {
	t.Helper()
	p.Secret, p.t = client.NewSecret(), t
	p.Client = server.As(p.Secret)
	var err error
	p.Player, err = p.SignUp(t.Context(), name, "")
	Must(t, err)
	return p
}

// Code is a run's code, whether or not the run is true.
func Code(t testing.TB, run *replays.Replay) string {
	t.Helper()
	code, err := campaign.Shipped().ClaimCode(run)
	Must(t, err)
	return code
}

// Offer uploads a run, which may be refused.
func (p Player) Offer(run *replays.Replay) (protocol.Receipt, error) {
	return p.Upload(p.t.Context(), protocol.Upload{Code: Code(p.t, run)})
}

// Send uploads a run that must be accepted.
func (p Player) Send(run *replays.Replay) protocol.Receipt {
	p.t.Helper()
	receipt, err := p.Offer(run)
	Must(p.t, err)
	return receipt
}

// Share publishes the level of a run, which must be accepted.
func (p Player) Share(proof *replays.Replay) protocol.Listing {
	p.t.Helper()
	listing, err := p.Publish(p.t.Context(), Code(p.t, proof))
	Must(p.t, err)
	return listing
}
