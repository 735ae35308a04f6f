package pace

import (
	"sync"
	"syscall/js"
	"time"
)

const (
	// slice is short enough to leave every frame on time.
	slice      = 4 * time.Millisecond
	frameSlice = 12 * time.Millisecond
)

// There is one thread and nothing is pre-empted, so these need no lock.
var (
	deadline time.Time
	inFrame  bool
	waiting  []chan struct{}
)

// port sends a message that gives the first in line a slice. A message, unlike a
// timer, comes at once and also in a hidden tab. Only one is ever on its way, so
// the browser has a turn after each slice however many wait.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	sender := channel.Get("port2")
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		deadline = time.Now().Add(slice)
		close(waiting[0])
		if waiting = waiting[1:]; len(waiting) > 0 {
			sender.Call("postMessage", nil)
		}
		return nil
	}))
	return sender
})

// Yield gives the browser a turn if the caller has had the thread for long enough.
// Never call it from a function that JavaScript calls, which may not wait.
func Yield() {
	if time.Until(deadline) > 0 {
		return
	}
	turn := make(chan struct{})
	if waiting = append(waiting, turn); len(waiting) == 1 {
		port().Call("postMessage", nil)
	}
	<-turn
}

// InFrame is called before each part of a frame. It lets the game's own goroutine
// work for longer than others, so that an ordinary frame is never split, while one
// that has many ticks to catch up with does not starve the sound.
func InFrame() {
	if !inFrame {
		inFrame, deadline = true, time.Now().Add(frameSlice)
	}
	Yield()
}

// EndFrame ends what [InFrame] allowed.
func EndFrame() { inFrame, deadline = false, time.Time{} }
