package input

import (
	"fmt"
	"image"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Snapshot is the hardware during one Update, as plain data.
type Snapshot struct {
	// Keys is indexed by ebiten.Key.
	Keys [keyCount]Switch
	// MouseButtons is indexed by ebiten.MouseButton.
	MouseButtons [ebiten.MouseButtonMax + 1]Switch
	Cursor       image.Point
	// Wheel is positive when rolled away from the player.
	Wheel float64
	Typed []rune
	Pads  []PadState
	// Focused is whether the window is the one that gets the keys.
	Focused bool
}

// Switch is a key or button during one Update. A tap shorter than an Update is
// Struck but not Down.
type Switch struct {
	// Down is whether it is held at the end of the Update.
	Down bool
	// Struck is whether it went down during the Update.
	Struck bool
}

// PadState is one connected pad. On a [StandardPad], buttons and axes are
// indexed by ebiten.StandardGamepadButton and ebiten.StandardGamepadAxis.
type PadState struct {
	ID      ebiten.GamepadID
	Model   Model
	Buttons [MaxButtons]bool
	Axes    [MaxAxes]float64
}

// LoadPadMappings teaches the engine the pads described in
// $SDL_GAMECONTROLLERCONFIG, which Steam and pad mapping tools set.
func LoadPadMappings() error {
	if _, err := ebiten.UpdateStandardGamepadLayoutMappings(os.Getenv("SDL_GAMECONTROLLERCONFIG")); err != nil {
		return fmt.Errorf("SDL_GAMECONTROLLERCONFIG: %w", err)
	}
	return nil
}

// hardware reads Snapshots from the engine into storage that it reuses.
type hardware struct {
	snapshot Snapshot
	padIDs   []ebiten.GamepadID
}

func (h *hardware) read() *Snapshot {
	s := &h.snapshot
	for i := range s.Keys {
		// A duration, unlike IsKeyPressed, is zero for a tap that has already ended.
		if key := ebiten.Key(i); !eitherSide(key) {
			s.Keys[i] = Switch{inpututil.KeyPressDuration(key) > 0, inpututil.IsKeyJustPressed(key)}
		}
	}
	for i := range s.MouseButtons {
		button := ebiten.MouseButton(i)
		s.MouseButtons[i] = Switch{inpututil.MouseButtonPressDuration(button) > 0, inpututil.IsMouseButtonJustPressed(button)}
	}
	s.Cursor = image.Pt(ebiten.CursorPosition())
	_, s.Wheel = ebiten.Wheel()
	s.Typed = ebiten.AppendInputChars(s.Typed[:0])
	s.Focused = ebiten.IsFocused()
	s.Pads = s.Pads[:0]
	h.padIDs = ebiten.AppendGamepadIDs(h.padIDs[:0])
	for _, id := range h.padIDs {
		s.Pads = append(s.Pads, readPad(id))
	}
	return s
}

func readPad(id ebiten.GamepadID) PadState {
	pad := PadState{ID: id, Model: Model{RawPad, ebiten.GamepadSDLID(id), ebiten.GamepadName(id)}}
	if ebiten.IsStandardGamepadLayoutAvailable(id) {
		pad.Model.Layout = StandardPad
		for i := range len(buttonNames) {
			pad.Buttons[i] = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i))
		}
		for i := range len(stickNames) / 2 {
			pad.Axes[i] = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(i))
		}
		return pad
	}
	for i := range min(ebiten.GamepadButtonCount(id), MaxButtons) {
		pad.Buttons[i] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i))
	}
	for i := range min(ebiten.GamepadAxisCount(id), MaxAxes) {
		pad.Axes[i] = ebiten.GamepadAxisValue(id, i)
	}
	return pad
}
