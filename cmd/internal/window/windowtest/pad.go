package windowtest

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Button is a standard pad's button, or the number of a raw pad's.
type Button = ebiten.StandardGamepadButton

// Axis is a standard pad's axis, or the number of a raw pad's.
type Axis = ebiten.StandardGamepadAxis

// Short names for a standard pad's controls.
const (
	FaceBottom = ebiten.StandardGamepadButtonRightBottom
	FaceRight  = ebiten.StandardGamepadButtonRightRight
	FaceLeft   = ebiten.StandardGamepadButtonRightLeft
	FaceTop    = ebiten.StandardGamepadButtonRightTop
	L1         = ebiten.StandardGamepadButtonFrontTopLeft
	R1         = ebiten.StandardGamepadButtonFrontTopRight
	L2         = ebiten.StandardGamepadButtonFrontBottomLeft
	R2         = ebiten.StandardGamepadButtonFrontBottomRight
	PadBack    = ebiten.StandardGamepadButtonCenterLeft
	PadStart   = ebiten.StandardGamepadButtonCenterRight
	DpadUp     = ebiten.StandardGamepadButtonLeftTop
	DpadDown   = ebiten.StandardGamepadButtonLeftBottom
	DpadLeft   = ebiten.StandardGamepadButtonLeftLeft
	DpadRight  = ebiten.StandardGamepadButtonLeftRight
	StickX     = ebiten.StandardGamepadAxisLeftStickHorizontal
	StickY     = ebiten.StandardGamepadAxisLeftStickVertical
)

// Pad is a simulated pad. Changes to it are seen at the game's next tick.
type Pad struct {
	game     *Game
	state    vmhost.GamepadState
	standard bool
	plugged  bool
	rumbles  []vmhost.GamepadVibration
}

// PlugPad connects a pad with the standard layout and runs a tick.
func (g *Game) PlugPad() *Pad {
	g.t.Helper()
	return g.plug(&Pad{standard: true, state: vmhost.GamepadState{
		SDLID:   "03000000fefe00000100000000000000",
		Name:    "Test pad",
		Buttons: make([]bool, ebiten.StandardGamepadButtonMax+1),
		Axes:    make([]float64, ebiten.StandardGamepadAxisMax+1),
	}})
}

// PlugRawPad connects a pad that has no mapping, with axes that rest at the
// given values, and runs a tick.
func (g *Game) PlugRawPad(buttons int, restingAxes ...float64) *Pad {
	g.t.Helper()
	return g.plug(&Pad{state: vmhost.GamepadState{
		SDLID:   "03000000fefe00000200000000000000",
		Name:    "Raw pad",
		Buttons: make([]bool, buttons),
		Axes:    slices.Clone(restingAxes),
	}})
}

func (g *Game) plug(p *Pad) *Pad {
	g.t.Helper()
	p.game, p.state.ID = g, ebiten.GamepadID(len(g.pads))
	g.pads = append(g.pads, p)
	p.Replug()
	return p
}

// Unplug disconnects the pad and runs a tick.
func (p *Pad) Unplug() { p.connect(false) }

// Replug connects the pad again and runs a tick.
func (p *Pad) Replug() { p.connect(true) }

func (p *Pad) connect(plugged bool) {
	p.plugged = plugged
	p.game.sendPads()
	p.game.Tick(1)
}

// Hold presses buttons until Release.
func (p *Pad) Hold(buttons ...Button) { p.set(buttons, true) }

// Release lets buttons go.
func (p *Pad) Release(buttons ...Button) { p.set(buttons, false) }

func (p *Pad) set(buttons []Button, down bool) {
	for _, button := range buttons {
		p.state.Buttons[button] = down
	}
	p.game.sendPads()
}

// Tap presses each button in turn, for one tick down and one up.
func (p *Pad) Tap(buttons ...Button) {
	p.game.t.Helper()
	for _, button := range buttons {
		p.Hold(button)
		p.game.Tick(1)
		p.Release(button)
		p.game.Tick(1)
	}
}

// Tilt holds an axis at a value from -1 to 1.
func (p *Pad) Tilt(axis Axis, value float64) {
	p.state.Axes[axis] = value
	p.game.sendPads()
}

// Rumbles returns every vibration that the game has asked of the pad.
func (p *Pad) Rumbles() []vmhost.GamepadVibration { return p.rumbles }

func (g *Game) rumbled(v vmhost.GamepadVibration) {
	pad := g.pads[v.GamepadID]
	pad.rumbles = append(pad.rumbles, v)
}

func (g *Game) sendPads() {
	var states []vmhost.GamepadState
	for _, p := range g.pads {
		if p.plugged {
			states = append(states, p.snapshot())
		}
	}
	g.session.UpdateGamepads(states)
}

func (p *Pad) snapshot() vmhost.GamepadState {
	state := p.state
	if !p.standard {
		return state
	}
	state.StandardAxes = map[Axis]float64{}
	for axis, value := range state.Axes {
		state.StandardAxes[Axis(axis)] = value
	}
	state.StandardButtons = map[Button]vmhost.GamepadStandardButtonState{}
	for button, down := range state.Buttons {
		held := vmhost.GamepadStandardButtonState{}
		if down {
			held = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
		}
		state.StandardButtons[Button(button)] = held
	}
	return state
}
