package input

import (
	"image"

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
	// Touches is what fingers did, in order. TouchFirst says that this is a phone or a tablet.
	Touches    []Touch
	TouchFirst bool
	// Unfocused is whether another window gets the keys.
	Unfocused bool
	// KeyName says what the keyboard's layout prints on a key. It is a function
	// because asking is slow. Nil stands for a US keyboard.
	KeyName func(ebiten.Key) string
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
	// Triggers is how far a standard pad's L2 and R2 are pulled, from 0 to 1.
	Triggers [2]float64
}

// hardware reads Snapshots from the engine into storage that it reuses.
type hardware struct {
	snapshot Snapshot
	padIDs   []ebiten.GamepadID
	// halfAxes is what the engine left out of the player's mappings, by GUID.
	halfAxes map[string]halfAxes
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
	s.Wheel /= wheelNotch
	s.Typed = ebiten.AppendInputChars(s.Typed[:0])
	s.Unfocused, s.KeyName = wasAway() || !ebiten.IsFocused(), ebiten.KeyName
	s.Pads = s.Pads[:0]
	h.padIDs = ebiten.AppendGamepadIDs(h.padIDs[:0])
	for _, id := range h.padIDs {
		if report := askEngine(id); report.isPad() {
			s.Pads = append(s.Pads, report.state(h.halfAxes))
		}
	}
	return s
}
