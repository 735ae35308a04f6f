// Package socket carries a room's messages over WebSocket, on a desktop or in a browser.
package socket

import (
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

// Dialer connects to rooms at a server's address, which begins with http:// or https://.
func Dialer(server string) guest.Dialer {
	return func(code string) guest.Line {
		return dial("ws" + strings.TrimPrefix(strings.TrimSuffix(server, "/"), "http") + wire.Path(code))
	}
}

// inbox holds what has arrived until a frame asks for it.
type inbox struct {
	mutex    sync.Mutex
	arrivals []arrival
	size     int
	err      error
}

type arrival struct {
	message []byte
	at      time.Time
}

// maxInbox is the bytes that may wait for a game that has stopped, as in a hidden tab.
// It will be told everything again when it comes back.
const maxInbox = 16 << 20

// put reports whether the line is still good.
func (in *inbox) put(message []byte) bool {
	const overhead = 64
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.size += len(message) + overhead; in.err == nil && (in.size > maxInbox || len(message) == 0 || len(message) > wire.MaxNoticeSize) {
		in.err = errors.New("it sent more than could be kept")
	}
	if in.err == nil {
		in.arrivals = append(in.arrivals, arrival{message, time.Now()})
	}
	return in.err == nil
}

func (in *inbox) fail(err error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.err == nil {
		in.err = err
	}
}

func (in *inbox) Next() ([]byte, time.Time, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if len(in.arrivals) == 0 {
		in.size = 0
		return nil, time.Time{}, in.err
	}
	first := in.arrivals[0]
	in.arrivals[0], in.arrivals = arrival{}, in.arrivals[1:]
	return first.message, first.at, nil
}
