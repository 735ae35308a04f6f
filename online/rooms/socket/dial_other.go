//go:build !js

package socket

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

const dialTimeout = 10 * time.Second

// direct follows no redirect, which would take the Hello and its secrets to another server.
var direct = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

type line struct {
	inbox
	*Outbox
}

func dial(url string) guest.Line {
	l := &line{Outbox: NewOutbox()}
	go func() { l.fail(l.run(url)) }()
	return l
}

func (l *line) run(url string) error {
	ctx, cancel := context.WithTimeout(context.Background(), dialTimeout)
	defer cancel()
	conn, response, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: direct})
	if err != nil {
		close(l.done)
		if response != nil {
			return fmt.Errorf("%s: %.200s", response.Status, reasonIn(response))
		}
		return err
	}
	defer conn.CloseNow() //nolint:errcheck // it has broken or been closed by then
	conn.SetReadLimit(wire.MaxNoticeSize)
	go l.Drain(conn)
	for {
		if _, message, err := conn.Read(context.Background()); err != nil || !l.put(message) {
			return err
		}
	}
}

func reasonIn(refusal *http.Response) string {
	if strings.HasPrefix(refusal.Header.Get("Content-Type"), "text/html") {
		return "that address is a web page; give the server's own"
	}
	reason, _ := io.ReadAll(refusal.Body) // the library has kept its first kilobyte
	return strings.TrimSpace(string(reason))
}

// Flush waits until a closed line has sent the last of its messages, or has had its [Farewell].
func Flush(closed guest.Line) {
	if l, ours := closed.(*line); ours {
		select {
		case <-l.Done():
		case <-l.abort.Done():
		}
	}
}
