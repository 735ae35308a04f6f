package web

import (
	"syscall/js"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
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
	g.PushTitle()
	editor.OfferRecovery(g.Stage)
	// A job's result comes in an Update, so the engine is running by then.
	stage.Do(g.Stage, func() error { return nil }, func(error) { uncover() })
	return g.Run()
}

// uncover has the page take its loading bar away once this frame has been drawn.
func uncover() {
	window := js.Global()
	window.Call("requestAnimationFrame", window.Get("dispatchEvent").Call("bind", window, window.Get("Event").New("ghostline-ready")))
}
