package sound

import (
	"syscall/js"

	"github.com/ebitengine/oto/v3"
)

// pauseWhileHidden stops the sound for as long as the tab is out of sight, as the game does.
func pauseWhileHidden(device *oto.Context) {
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			_ = device.Suspend() // neither can fail in a browser
		} else {
			_ = device.Resume()
		}
		return nil
	}))
}
