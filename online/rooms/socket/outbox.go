//go:build !js

package socket

import (
	"context"
	"time"

	"github.com/coder/websocket"
)

const (
	// outboxSize is the messages that may wait for a slow reader, which is several seconds of them.
	outboxSize = 512
	// Farewell is how long a closed line has to send the last of them.
	Farewell = 2 * time.Second
)

// Outbox lets either end send without waiting for the network. Send and
// Close are for one goroutine at a time.
type Outbox struct {
	queue  chan []byte
	closed bool
	abort  context.Context
	stop   context.CancelFunc
	done   chan struct{}
}

// NewOutbox returns one that keeps messages until it is drained.
func NewOutbox() *Outbox {
	o := &Outbox{queue: make(chan []byte, outboxSize), done: make(chan struct{})}
	o.abort, o.stop = context.WithCancel(context.Background())
	return o
}

// Send breaks a line whose reader has fallen too far behind, so that nobody waits for them.
func (o *Outbox) Send(message []byte) {
	if o.closed {
		return
	}
	select {
	case o.queue <- message:
	default:
		o.Close()
		o.stop()
	}
}

// Close ends the line once what was sent has gone.
func (o *Outbox) Close() {
	if !o.closed {
		o.closed = true
		close(o.queue)
		time.AfterFunc(Farewell, o.stop)
	}
}

// Done is closed when nothing more will be sent.
func (o *Outbox) Done() <-chan struct{} { return o.done }

// Drain writes the messages to a connection until the line is closed or breaks.
func (o *Outbox) Drain(conn *websocket.Conn) {
	defer close(o.done)
	context.AfterFunc(o.abort, func() { _ = conn.CloseNow() })
	for message := range o.queue {
		if conn.Write(context.Background(), websocket.MessageBinary, message) != nil {
			o.stop()
			return
		}
	}
	_ = conn.Close(websocket.StatusNormalClosure, "")
}
