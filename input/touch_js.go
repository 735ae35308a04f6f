package input

import (
	"image"
	"math"
	"syscall/js"
)

// touches is what fingers have done since the last Update. The engine's own list
// would miss a tap between two frames, and keeps a cancelled touch for ever.
var touches []Touch

// touchFirst is whether a finger is this device's main way to point.
var touchFirst bool

func init() {
	window := js.Global()
	if window.Get("document").IsUndefined() { // tests under Node
		return
	}
	touchFirst = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	for phase, name := range [...]string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		window.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			noteTouches(TouchPhase(phase), args[0].Get("changedTouches"))
			return nil
		}), true)
	}
}

func noteTouches(phase TouchPhase, changed js.Value) {
	for i := range changed.Length() {
		touch := changed.Index(i)
		target := touch.Get("target")
		if target.Get("tagName").String() != "CANVAS" {
			continue
		}
		width, height := target.Get("clientWidth").Float(), target.Get("clientHeight").Float()
		scale := max(pictureWidth/width, pictureHeight/height)
		touches = append(touches, Touch{Finger: touch.Get("identifier").Int(), Phase: phase, At: image.Pt(
			int(math.Floor(pictureWidth/2+(touch.Get("clientX").Float()-width/2)*scale)),
			int(math.Floor(pictureHeight/2+(touch.Get("clientY").Float()-height/2)*scale)))})
	}
}

func takeTouches(s *Snapshot) {
	s.TouchFirst, s.Touches, touches = touchFirst, touches, s.Touches[:0]
}
