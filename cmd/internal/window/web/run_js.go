package web

import (
	"syscall/js"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound"
)

// Run plays the game on the page. It returns only if the game cannot go on.
func Run() error {
	home, err := storage.Open()
	if err != nil {
		return err
	}
	g := scenes.Open(home, sound.Open())
	if home.Fleeting {
		g.Warn("This browser refuses to keep saves. You can play, but your runs and levels go when this page does.")
	}
	// A page may go fullscreen only at a press, and always keeps in step with the screen.
	g.Settings.Fullscreen, g.Settings.VSync = false, true
	js.Global().Call("addEventListener", "focus", js.FuncOf(func(js.Value, []js.Value) any {
		g.Library.LookAgain() // the player may have been in another tab of the game
		return nil
	}))
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, event []js.Value) any {
		if g.AtStake() {
			event[0].Call("preventDefault") // which has the browser ask
		}
		return nil
	}))
	g.PushTitle()
	offerPages(g.Stage, g.Top())
	editor.OfferRecovery(g.Stage)
	uncoverWhenReady(g.Stage, g.Top())
	return g.Run()
}

// offerPages shows a server's link to its pages only over the title screen, so that it never covers play.
func offerPages(s *stage.Stage, title stage.Scene) {
	const everyMillis = 200
	link := js.Global().Get("document").Call("getElementById", "pages")
	if link.IsNull() {
		return
	}
	js.Global().Call("setInterval", js.FuncOf(func(js.Value, []js.Value) any {
		link.Set("hidden", s.Top() != title)
		return nil
	}), everyMillis)
}

// uncoverWhenReady keeps the loading bar up until the game has drawn, and for a few seconds
// more while a link opens, so that the title does not flash before what a friend has sent.
func uncoverWhenReady(s *stage.Stage, title stage.Scene) {
	const patience = 3 * domain.TicksPerSecond
	if s.Top() == title && s.Ticks < patience && stage.LeadsSomewhere(js.Global().Get("location").Get("href").String()) {
		inNextUpdate(s, func() { uncoverWhenReady(s, title) })
	} else {
		uncoverAfter(s, s.Frames)
	}
}

// uncoverAfter has the page take its loading bar away once a later frame than this has been drawn.
// An animation frame of the browser's would not do, since the first Draws are spread over several.
func uncoverAfter(s *stage.Stage, frame int) {
	if s.Frames <= frame {
		inNextUpdate(s, func() { uncoverAfter(s, frame) })
		return
	}
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("ghostline-ready"))
}

func inNextUpdate(s *stage.Stage, do func()) {
	stage.Do(s, func() error { return nil }, func(error) { do() })
}
