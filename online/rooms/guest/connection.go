package guest

import (
	"errors"
	"fmt"
	"time"

	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

// Line is a connection to a room that keeps messages in order. No method blocks.
type Line interface {
	// Send may be called before the connection is made.
	Send(message []byte)
	// Next returns the oldest message not yet returned and when it arrived, or nil if
	// there is none. The error comes after the last message of a line that has broken.
	Next() (message []byte, at time.Time, err error)
	// Close ends the line once what was sent has gone.
	Close()
}

// Dialer begins a connection to the room with a code, or with none to a server that can make one.
type Dialer func(code string) Line

const (
	pingEvery = time.Second
	// firstPings are sent closer together, to set the clock before a countdown ends.
	firstPings = 5
	// maxSilence is when a line counts as broken. A shorter stall is ridden out.
	maxSilence = 5 * time.Second
	redialWait = time.Second
	// maxOutage is how long a guest tries to come back for.
	maxOutage = 2 * time.Minute
)

// connection is the state of the line.
type connection struct {
	hello wire.Hello
	dial  Dialer
	line  Line // nil while it is down
	open  bool // the room has answered on it

	began, heardAt time.Time
	downAt         time.Time // the first failure since it was last open
	nextAt         time.Time // when to dial or to ping
	pings          int
	clock          rollback.Clock
}

// Connected reports whether the room is answering.
func (c *connection) Connected() bool { return c.open }

// Token is the secret with which a new Guest can take this one's place.
func (c *connection) Token() string { return c.hello.Token }

// Silence is how long it is since the room last said anything.
func (c *connection) Silence(now time.Time) time.Duration { return now.Sub(c.heardAt) }

// RoundTrip is how long a message takes to the room and back.
func (c *connection) RoundTrip() time.Duration { return c.clock.RoundTrip() }

func (c *connection) send(message []byte) {
	if c.open {
		c.line.Send(message)
	}
}

func (c *connection) hangUp() {
	if c.line != nil {
		c.line.Close()
	}
	c.line, c.open = nil, false
}

// welcomed has later connections ask for the same place.
func (c *connection) welcomed(w *wire.Welcome) {
	c.hello.Code, c.hello.Token, c.hello.Create = w.Code, w.Token, nil
	c.open, c.pings, c.downAt, c.nextAt = true, 0, time.Time{}, time.Time{}
}

func (g *Guest) keepConnected(now time.Time) {
	if g.line == nil && !now.Before(g.nextAt) {
		g.line, g.heardAt = g.dial(g.hello.Code), now
		g.line.Send(wire.Request{Hello: &g.hello}.Bytes())
		g.hello.Redials++
	}
	for g.line != nil {
		message, at, err := g.line.Next()
		if message == nil {
			if err == nil && g.Silence(now) > maxSilence {
				err = errors.New("it does not answer")
			}
			if err != nil {
				g.broke(now, err)
			}
			break
		}
		g.heardAt = at
		if err := g.receive(message, at); err != nil {
			g.end(err)
		}
	}
	if g.open && !now.Before(g.nextAt) {
		g.send(wire.Ping{Asked: now.Sub(g.began)}.Bytes())
		if g.pings, g.nextAt = g.pings+1, now.Add(pingEvery); g.pings < firstPings {
			g.nextAt = now.Add(pingEvery / firstPings)
		}
	}
}

// broke tries again at once, and then at intervals.
func (g *Guest) broke(now time.Time, cause error) {
	g.hangUp()
	switch g.nextAt = now.Add(redialWait); {
	case g.You == 0:
		g.end(fmt.Errorf("cannot reach the room: %w", cause))
	case g.downAt.IsZero():
		g.downAt, g.nextAt = now, now
	case now.Sub(g.downAt) > maxOutage:
		g.end(fmt.Errorf("lost the room: %w", cause))
	}
}
