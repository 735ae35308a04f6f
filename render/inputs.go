package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// The size in pixels of what DrawInputs draws.
const (
	InputsWidth  = InputsHeight + 2 + len(buttons)*(slotSize+2)
	InputsHeight = 26
)

// pressTicks is how long a press stays lit, since one tick is too short to see.
const pressTicks = 10

var buttons = [...]struct {
	icon string
	kind domain.Kind
	arg  domain.Arg // NoArg matches any
}{
	{"icon_jump", domain.Jump, domain.Press},
	{"icon_dash", domain.UseAbility, domain.Dash},
	{"icon_attack", domain.Attack, domain.NoArg},
	{"bolt", domain.UseAbility, domain.Frost},
	{"bomb", domain.UseItem, domain.NoArg},
	{"icon_interact", domain.Interact, domain.NoArg},
}

// pressed reports which buttons an actor holds or has just pressed.
func pressed(w *domain.World, actor domain.Actor, commands []domain.Command) (lit [len(buttons)]bool) {
	lit[0] = w.Runners[actor].JumpHeld
	for _, c := range commands[domain.FirstAt(commands, w.Tick-pressTicks):domain.FirstAt(commands, w.Tick)] {
		for i, b := range buttons {
			lit[i] = lit[i] || c.Actor == actor && c.Kind == b.kind && (b.arg == domain.NoArg || c.Arg == b.arg)
		}
	}
	return lit
}

// DrawInputs shows an actor's stick and buttons, with its top left corner at a
// point. commands are sorted: a whole replay's, or just the latest.
func (a *Art) DrawInputs(w *domain.World, actor domain.Actor, commands []domain.Command, at image.Point) {
	const radius = InputsHeight / 2
	r, hub := &w.Runners[actor], at.Add(image.Pt(radius, radius))
	a.ring(hub, radius, radius, canvas.Alpha(ink, 0.8))
	a.ring(hub, radius-1, 1, slate)
	tilt, knob := vec{float32(r.StickX), float32(r.StickY)}, silver
	if tilt.length() > 0 {
		knob = cyan
	}
	a.ring(hub.Add(tilt.times(7/max(tilt.length(), float32(domain.FullTilt))).pixel()), 4, 4, knob)
	for i, lit := range pressed(w, actor, commands) {
		corner := at.Add(image.Pt(InputsHeight+4+i*(slotSize+2), (InputsHeight-slotSize)/2))
		if lit {
			a.plate(canvas.XYWH(corner.X, corner.Y, slotSize, slotSize).Inset(-1), cyan)
			a.slot(corner, buttons[i].icon, 1, white)
		} else {
			a.slot(corner, buttons[i].icon, 0, slate)
		}
	}
}
