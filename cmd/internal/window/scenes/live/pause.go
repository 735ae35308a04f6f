package live

import (
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
)

// Pauser notices when play should stop: on request, on losing a pad, and on
// losing the focus, since the engine keeps updating a window in the background.
type Pauser struct {
	// Seated are the runners' devices in versus. A pad among them matters even while it
	// lies idle, and the keys of half a keyboard never pause or end a pause.
	Seated []*input.Device
	// Prompts are those on the screen. A click on that for pausing pauses.
	Prompts menu.Bar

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

// Entry is a button of the pause menu.
type Entry struct {
	menu.Item
	// pressed, if set, reports whether the button's own control has been pressed.
	pressed func(seated []*input.Device) bool
}

// Shortcut is an entry that shows the control for an action of play, and answers to it.
func Shortcut(s *stage.Stage, label string, action input.Action, do func()) Entry {
	e := Entry{menu.Button(label, do), func(seated []*input.Device) bool { return s.Input.PressedBeside(action, seated) }}
	if key := s.Input.Label(action); key != input.Unbound && !s.Input.Touching() {
		e.Value = key
	}
	return e
}

// Update opens the pause menu if it is due, and reports whether it did. items
// gives the entries that go between Resume and Options, and leave comes last.
func (p *Pauser) Update(s *stage.Stage, items func() []Entry, leave menu.Item) bool {
	note := ""
	switch {
	case p.padLost(s):
		note = "A pad was disconnected. Plug it back in to carry on with it."
	case s.Input.PressedBeside(input.Pause, p.Seated), s.Input.FocusLost(), p.Prompts.Clicked(s, input.Pause):
	default:
		return false
	}
	s.Sound.Cue(sound.Back)
	own, entries := items(), []menu.Item{menu.Button("Resume", nil)}
	for _, e := range own {
		entries = append(entries, e.Item)
	}
	// In play a pad has no button to spare for a toast's offer.
	entries = append(entries, menu.FolderButton(s, stage.OpenFolderLabel, s.OfferedFolder())...)
	entries = append(entries, menu.Button("Options", func() { s.Push(options.New(s)) }), leave)
	menu.Ask(s, "Paused", note, entries...)
	s.Replace(pauseMenu{s.Top(), own, p.Seated})
	return true
}

// pauseMenu is a dialog that the pause button closes too, and in which shortcuts work.
type pauseMenu struct {
	stage.Scene
	entries []Entry
	seated  []*input.Device
}

func (pauseMenu) Overlay() {}

func (pauseMenu) Controls() input.Context { return input.InPlay }

func (m pauseMenu) Update(s *stage.Stage) {
	// A player may have bound a menu's control to anything, and the menu comes first.
	menuControls := []input.Action{input.MenuUp, input.MenuDown, input.MenuConfirm, input.MenuBack}
	if slices.ContainsFunc(menuControls, s.Input.Pressed) {
		m.Scene.Update(s)
		return
	}
	chosen := slices.IndexFunc(m.entries, func(e Entry) bool { return e.pressed != nil && e.pressed(m.seated) })
	switch {
	case s.Input.PressedBeside(input.Pause, m.seated):
		s.Pop()
	case chosen >= 0:
		s.Pop()
		m.entries[chosen].Do()
	default:
		m.Scene.Update(s)
	}
}
