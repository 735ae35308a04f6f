package stage

import "syscall/js"

// CanFullscreen reports whether to offer fullscreen. An iPhone has none, and a frame needs the outer page's leave.
func CanFullscreen() bool { return js.Global().Get("document").Get("fullscreenEnabled").Truthy() }
