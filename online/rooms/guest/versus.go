package guest

import (
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

// spectatorDelay is how far behind a spectator watches, so that they have nothing to predict.
const spectatorDelay = time.Second / 2

func (g *Guest) race(c domain.Controller) {
	since := g.now - g.Round.Start
	if g.Actor() == domain.Nobody {
		since -= spectatorDelay
	}
	var to domain.Tick
	to, g.update.Short = g.pace.Next(since)
	if !g.advance(to, c) {
		return
	}
	if in, due := g.Peer.Report(); due {
		g.send(wire.Input{Round: g.Round.Number, Input: in}.Bytes())
	}
}

// advance reports whether the Peer still agrees with the room. If not, the room's word
// stands, and the guest asks for the round afresh. Only a fault in the game gets it that far.
func (g *Guest) advance(to domain.Tick, c domain.Controller) bool {
	frame, err := g.Peer.Advance(to, c)
	if err != nil {
		g.update.Disputed, g.Peer = g.Peer.Confirmed().Traced(), nil
		if g.hangUp(); g.disputed == g.Round.Number {
			g.end(err)
		}
		g.disputed, g.nextAt = g.Round.Number, time.Time{}
		return false
	}
	if g.update.Frame = frame; g.Peer.Ended() && g.saved != g.Round.Number {
		if g.saved = g.Round.Number; g.Peer.Confirmed().World().Tick > 0 {
			g.update.Played = g.Peer.Confirmed().Replay()
		}
	}
	return true
}

// finishOff completes a round that has ended, if the room moves on before the Peer has shown it all.
func (g *Guest) finishOff() {
	for g.Round.Phase == wire.Results && g.saved != g.Round.Number && g.Peer.World().Tick < rollback.MaxRound {
		before := g.Peer.World().Tick
		if !g.advance(rollback.MaxRound, domain.Controllers{}) || g.Peer.World().Tick == before {
			break
		}
	}
	g.update.Frame = nil
}
