package socket

import (
	"errors"
	"syscall/js"

	"github.com/ghostline-game/ghostline/online/rooms/guest"
)

// line uses the browser's WebSocket directly, since the library's wrapper would link net/http.
type line struct {
	inbox
	socket   js.Value
	open     bool
	waiting  [][]byte
	listener js.Func
}

func dial(url string) guest.Line {
	l := &line{socket: js.Global().Get("WebSocket").New(url)}
	l.socket.Set("binaryType", "arraybuffer")
	l.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		l.hear(args[0])
		return nil
	})
	for _, event := range []string{"onopen", "onmessage", "onclose"} {
		l.socket.Set(event, l.listener)
	}
	return l
}

func (l *line) hear(event js.Value) {
	switch event.Get("type").String() {
	case "open":
		l.open = true
		for _, message := range l.waiting {
			l.Send(message)
		}
	case "message":
		data := js.Global().Get("Uint8Array").New(event.Get("data"))
		message := make([]byte, data.Length())
		if js.CopyBytesToGo(message, data); !l.put(message) {
			l.Close()
		}
	case "close":
		l.open = false
		l.fail(errors.New("the connection closed"))
		l.listener.Release()
	}
}

func (l *line) Send(message []byte) {
	if !l.open {
		l.waiting = append(l.waiting, message)
		return
	}
	data := js.Global().Get("Uint8Array").New(len(message))
	js.CopyBytesToJS(data, message)
	l.socket.Call("send", data)
}

func (l *line) Close() { l.socket.Call("close") }

// Flush has nothing to wait for, since the browser does the sending.
func Flush(guest.Line) {}
