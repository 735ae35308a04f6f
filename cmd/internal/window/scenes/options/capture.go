package options

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

// captureTicks is how long the game waits for a control. Waiting is how a pad
// cancels, since any of its buttons could be the answer.
const captureTicks = 5 * 60

var captureBody = ui.DialogBody(280, 50)

// capture is the dialog that waits for the control to put in a slot.
type capture struct {
	table     *rebinding
	action    input.Action
	old       input.Control
	waiting   *input.Capture
	chosen    input.Control
	ticksLeft int
	problem   string
}

func (r *rebinding) askForControl(s *stage.Stage) {
	a, column, old := r.selected()
	r.column = column
	s.Push(&capture{table: r, action: a, old: old, waiting: s.Input.Capture(r.model), ticksLeft: captureTicks})
}

func (*capture) Overlay() {}

func (c *capture) Update(s *stage.Stage) {
	c.ticksLeft--
	if c.chosen == 0 {
		if c.ticksLeft <= 0 || c.cancelled(s) {
			s.Sound.Cue(sound.Back)
			s.Pop()
			return
		}
		c.listen(s)
	}
	// A direction still held would go on to scroll the table.
	steering := slices.ContainsFunc([]input.Action{input.MenuUp, input.MenuDown, input.MenuLeft, input.MenuRight}, s.Input.Held)
	if c.chosen != 0 && (!steering || c.ticksLeft <= 0) {
		s.Pop()
		c.table.bind(s, c.action, c.old, c.chosen)
	}
}

func (c *capture) cancelled(s *stage.Stage) bool {
	mouse, back := s.Input.Mouse(), s.Input.PressedBy(input.MenuBack)
	return mouse.Left.Pressed || mouse.Right.Pressed || s.Input.KeyPressed(ebiten.KeyEscape) ||
		back != nil && !c.table.model.Covers(back.Model())
}

func (c *capture) listen(s *stage.Stage) {
	control, ok := c.waiting.Control()
	if !ok {
		return
	}
	if err := c.table.scheme.Allows(c.action, control); err != nil {
		c.problem, c.ticksLeft = "⚠ "+c.table.refusal(s, control, err), captureTicks
		s.Sound.Cue(sound.Error)
		return
	}
	c.chosen = control
	s.Sound.Cue(sound.Confirm)
}

func (c *capture) Draw(s *stage.Stage) {
	s.UI.Dialog(c.action.Title(), captureBody)
	request, note, ink := "Press a button or move a stick.", "To cancel, wait.", ui.Dim
	if c.table.model.Layout == input.Keys {
		request, note = "Press a key.", "To cancel, wait or press Esc."
	}
	switch {
	case c.chosen != 0:
		note, ink = c.table.label(s, c.chosen), ui.Accent
	case c.problem != "":
		note, ink = c.problem, ui.Warn
	}
	at := captureBody.Min
	s.Canvas.Text(request, at.X, at.Y+4, ui.Bright)
	s.Canvas.Text(note, at.X, at.Y+8+canvas.LineHeight, ink)
	s.UI.Progress(canvas.XYWH(at.X, captureBody.Max.Y-5, captureBody.Dx(), 3), float32(c.ticksLeft)/captureTicks)
	s.UI.PromptBar(nil, -1)
}

// bind puts the control in the slot, and first asks what to do if another action has it.
func (r *rebinding) bind(s *stage.Stage, a input.Action, old, control input.Control) {
	others := r.scheme.Conflicts(a, control)
	resolve := func(losers []input.Action, inExchange input.Control) func() {
		return func() { r.reassign(s, a, old, control, losers, inExchange) }
	}
	if s.Settings.Input.Bindings.OtherHalfHas(r.model, control) {
		menu.Confirm(s, "Already in use", r.label(s, control)+" belongs to the other half of the keyboard.", "Take it", resolve(nil, 0))
		return
	}
	if len(others) == 0 {
		resolve(nil, 0)()
		return
	}
	var answers []menu.Item
	if old != 0 && old != control {
		answers = append(answers, menu.Button(fmt.Sprintf("Swap: %s gets %s", titles(others), r.label(s, old)), resolve(others, old)))
	}
	answers = append(answers,
		menu.Button("Take it from "+titles(others), resolve(others, 0)),
		menu.Button("Use it for both", resolve(nil, 0)),
		menu.Button("Cancel", nil))
	menu.Ask(s, "Already in use", fmt.Sprintf("%s is bound to %s.", r.label(s, control), titles(others)), answers...)
}

// reassign makes the whole change or, if the scheme refuses a part, none of it.
func (r *rebinding) reassign(s *stage.Stage, a input.Action, old, control input.Control, losers []input.Action, inExchange input.Control) {
	scheme := r.scheme
	err := scheme.Replace(a, old, control)
	for _, loser := range losers {
		if err == nil {
			err = scheme.Replace(loser, control, inExchange)
		}
	}
	if err != nil {
		s.Warn(r.refusal(s, control, err))
		return
	}
	r.save(s, scheme)
}

// OwnsPaste lets Ctrl and V be bound.
func (*capture) OwnsPaste() bool { return true }
