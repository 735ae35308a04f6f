package menu

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	dialogWidth     = 280
	wideDialogWidth = 460 // for a text that would be tall
	dialogMaxLines  = 12
	dialogMaxHeight = 260
)

// dialog is a question with a list of answers.
type dialog struct {
	title string
	lines []string
	body  image.Rectangle
	list  List
}

// Ask opens a dialog with an answer for each button, the first one selected. The
// dialog closes before the answer's Do is called. Going back closes it with no
// answer, so an answer that only cancels needs no Do.
func Ask(s *stage.Stage, title, text string, answers ...Item) {
	s.Push(newDialog(s, title, text, answers))
}

// Confirm asks before something that cannot be undone. Its answers are verb and
// Cancel, and Cancel is selected, so a stray press does no harm.
func Confirm(s *stage.Stage, title, text, verb string, do func()) {
	d := newDialog(s, title, text, []Item{Button(verb, do), Button("Cancel", nil)})
	d.list.Selected = 1
	s.Push(d)
}

// Tell shows a message until the player dismisses it.
func Tell(s *stage.Stage, title, text string) { Ask(s, title, text, Button("OK", nil)) }

func newDialog(s *stage.Stage, title, text string, answers []Item) *dialog {
	d := &dialog{title: title}
	width := dialogWidth
	if font.Width(text) > 4*dialogWidth || 2*font.Width(title) > dialogWidth {
		width = wideDialogWidth
	}
	textHeight := 0
	if text != "" {
		d.lines = font.WrapAtMost(nil, text, width, dialogMaxLines)
		textHeight = len(d.lines)*canvas.LineHeight + ui.Padding
	}
	rows := min(len(answers), (dialogMaxHeight-textHeight)/ui.RowHeight)
	d.body = ui.DialogBody(width, min(textHeight+rows*RowHeight(s), dialogMaxHeight))
	d.list.Area = d.body
	d.list.Area.Min.Y += textHeight
	for _, answer := range answers {
		if do := answer.Do; answer.kind == ui.PlainRow && !answer.stays {
			answer.Do = func() {
				s.Pop()
				call(do)
			}
		}
		d.list.Items = append(d.list.Items, answer)
	}
	return d
}

func (*dialog) Overlay() {}

func (d *dialog) Update(s *stage.Stage) {
	if SelectOrBack.Back(s) {
		s.Pop()
		return
	}
	d.list.Update(s)
}

func (d *dialog) Draw(s *stage.Stage) {
	s.UI.Dialog(d.title, d.body)
	for i, line := range d.lines {
		s.Canvas.Text(line, d.body.Min.X, d.body.Min.Y+2+i*canvas.LineHeight, ui.Ink)
	}
	d.list.Draw(s)
	SelectOrBack.Draw(s)
}
