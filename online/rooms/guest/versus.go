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
	if g.update.Frame = frame; g.Peer.Ended() {
		g.handOver()
	}
	return true
}

// handOver gives the round as Played, unless it has been given or this frame has another.
func (g *Guest) handOver() {
	if g.saved == g.Round.Number || g.update.Played != nil {
		return
	}
	if g.saved = g.Round.Number; g.Peer.Confirmed().World().Tick > 0 {
		g.update.Played = g.Peer.Confirmed().Replay()
	}
}

// finishOff lets go of a round of which the room will say no more. It hands over all that is final, if that has the end or a winner.
func (g *Guest) finishOff() {
	for behind := g.Peer != nil && g.saved != g.Round.Number; behind; {
		final := min(g.Peer.Final(), rollback.MaxRound)
		if !g.advance(final, domain.Controllers{}) {
			break
		}
		w := g.Peer.Confirmed().World()
		if behind = w.Tick < final; !behind && w.Finished() {
			g.handOver()
		}
	}
	g.Peer, g.update.Frame = nil, nil
}
