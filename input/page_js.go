package input

import "syscall/js"

// wheelNotch is what a browser reports for one notch, in pixels.
const wheelNotch = 100

// left is set when the page loses the keys. A hidden tab gets no Updates, so
// otherwise the game would never learn that it had been away.
var left bool

func init() {
	leave := js.FuncOf(func(js.Value, []js.Value) any {
		left = true
		return nil
	})
	js.Global().Call("addEventListener", "blur", leave)
	js.Global().Call("addEventListener", "visibilitychange", leave, true)
}

// wasAway reports whether the game has been out of sight since the last call.
func wasAway() bool {
	was := left
	left = false
	return was
}
