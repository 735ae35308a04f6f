package live

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/menu"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
)

// Pauser notices when play should stop: on request, on losing a pad, and on
// losing the focus, since the engine keeps updating a window in the background.
type Pauser struct {
	// Seated are pads that matter even while they lie idle, as in versus.
	Seated []*input.Device

	focused   bool
	unplugged int // of Seated
}

func (p *Pauser) padLost(s *stage.Stage) bool {
	before := p.unplugged
	p.unplugged = 0
	for _, device := range p.Seated {
		if !device.Connected() {
			p.unplugged++
		}
	}
	return s.Input.PadLost() || p.unplugged > before
}

// Update opens the pause menu if it is due, and reports whether it did. items
// gives the entries that go between Resume and Options, and leave comes last.
func (p *Pauser) Update(s *stage.Stage, items func() []menu.Item, leave menu.Item) bool {
	wasFocused := p.focused
	p.focused = ebiten.IsFocused()
	note := ""
	switch {
	case p.padLost(s):
		note = "A pad was disconnected. Plug it back in to carry on with it."
	case s.Input.Pressed(input.Pause), wasFocused && !p.focused:
	default:
		return false
	}
	s.Sound.Cue(sound.Back)
	entries := append([]menu.Item{menu.Button("Resume", nil)}, items()...)
	entries = append(entries, menu.Button("Options", func() { s.Push(options.New(s)) }), leave)
	menu.Ask(s, "Paused", note, entries...)
	s.Replace(pauseMenu{s.Top()})
	return true
}

// pauseMenu is a dialog that the pause button closes too.
type pauseMenu struct{ stage.Scene }

func (pauseMenu) Overlay() {}

func (m pauseMenu) Update(s *stage.Stage) {
	if s.Input.Pressed(input.Pause) && !s.Input.Pressed(input.MenuUp) && !s.Input.Pressed(input.MenuDown) {
		s.Pop()
		return
	}
	m.Scene.Update(s)
}
