package menu

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	defaultMaxLength = 255
	fieldHeight      = 21
	noteHeight       = 2*canvas.LineHeight + 6
	blinkTicks       = 30
)

// Entry describes a line of text to ask for.
type Entry struct {
	Title string
	// Hint is shown under the text while there is no error to show.
	Hint string
	// Text is what the field starts with.
	Text string
	// MaxLength is in characters, and is 255 if 0.
	MaxLength int
	// Check, if set, can refuse the text. Its error is shown and the entry stays open.
	Check func(text string) error
	// Done is called after the entry closes, unless it was cancelled.
	Done func(text string)
}

// AskText opens a dialog in which text is typed, or picked from a grid of
// letters with a pad or the mouse.
func AskText(s *stage.Stage, entry Entry) {
	entry.MaxLength = cmp.Or(entry.MaxLength, defaultMaxLength)
	e := &textEntry{Entry: entry, text: []rune(font.Compose(entry.Text))}
	e.caret = len(e.text)
	e.body = ui.DialogBody(gridWidth, fieldHeight+noteHeight+gridHeight)
	e.grid = newLetterGrid(e.body.Min.Add(image.Pt(0, fieldHeight+noteHeight)))
	s.Push(e)
}

type textEntry struct {
	Entry
	text     []rune
	caret    int
	problem  string
	editedAt int // the tick at which the caret last started to blink
	body     image.Rectangle
	grid     letterGrid
}

var (
	typingBar = Bar{{input.MenuConfirm, "Done"}, {input.MenuBack, "Cancel"}}
	pickBar   = Bar{
		{input.MenuConfirm, "Type"}, {input.MenuDelete, "Erase"}, {input.MenuDetails, "Shift"},
		{input.Pause, "Done"}, {input.MenuBack, "Cancel"},
	}
)

func (*textEntry) Overlay() {}

func (*textEntry) bar(s *stage.Stage) Bar {
	if s.Input.Last().IsPad() {
		return pickBar
	}
	return typingBar
}

func (e *textEntry) Update(s *stage.Stage) {
	if e.bar(s).Back(s) {
		s.Pop()
		return
	}
	e.typeKeys(s)
	picked := e.grid.update(s)
	switch picked {
	case noKey, doneKey:
	case eraseKey:
		e.erase(s, e.caret-1, e.caret)
	default:
		e.insert(s, picked)
	}
	if picked == doneKey || s.Input.KeyPressed(ebiten.KeyEnter) || s.Input.KeyPressed(ebiten.KeyNumpadEnter) ||
		typingBar.clicked(s, input.MenuConfirm) {
		e.finish(s)
	}
}

// typeKeys reads keys rather than actions, because letters and Space are bound to actions.
func (e *textEntry) typeKeys(s *stage.Stage) {
	in := s.Input
	for _, r := range in.Typed() {
		e.insert(s, r)
	}
	switch {
	case in.KeyRepeated(ebiten.KeyBackspace) && (in.KeyHeld(ebiten.KeyControl) || in.KeyHeld(ebiten.KeyMeta)):
		e.erase(s, 0, e.caret)
	case in.KeyRepeated(ebiten.KeyBackspace):
		e.erase(s, e.caret-1, e.caret)
	case in.KeyRepeated(ebiten.KeyDelete):
		e.erase(s, e.caret, e.caret+1)
	case in.KeyRepeated(ebiten.KeyArrowLeft):
		e.moveCaret(s, e.caret-1)
	case in.KeyRepeated(ebiten.KeyArrowRight):
		e.moveCaret(s, e.caret+1)
	case in.KeyPressed(ebiten.KeyHome):
		e.moveCaret(s, 0)
	case in.KeyPressed(ebiten.KeyEnd):
		e.moveCaret(s, len(e.text))
	}
}

func (e *textEntry) moveCaret(s *stage.Stage, to int) {
	e.caret, e.editedAt, e.problem = clamp(to, 0, len(e.text)), s.Ticks, ""
}

func (e *textEntry) insert(s *stage.Stage, r rune) {
	switch {
	case unicode.IsControl(r):
	case len(e.text) >= e.MaxLength:
		e.refuse(s, fmt.Sprintf("The limit is %d characters.", e.MaxLength))
	default:
		e.text = slices.Insert(e.text, e.caret, r)
		e.moveCaret(s, e.caret+1)
	}
}

func (e *textEntry) erase(s *stage.Stage, from, to int) {
	if from >= 0 && to <= len(e.text) {
		e.text = slices.Delete(e.text, from, to)
		e.moveCaret(s, from)
	}
}

func (e *textEntry) refuse(s *stage.Stage, problem string) {
	e.problem = problem
	s.Sound.Cue(sound.Error)
}

func (e *textEntry) finish(s *stage.Stage) {
	text := string(e.text)
	if e.Check != nil {
		if err := e.Check(text); err != nil {
			e.refuse(s, err.Error())
			return
		}
	}
	s.Sound.Cue(sound.Confirm)
	s.Pop()
	e.Done(text)
}

func (e *textEntry) Draw(s *stage.Stage) {
	s.UI.Dialog(e.Title, e.body)
	field := canvas.XYWH(e.body.Min.X, e.body.Min.Y, e.body.Dx(), fieldHeight)
	s.UI.Field(field, string(e.text[:e.caret]), string(e.text[e.caret:]), (s.Ticks-e.editedAt)/blinkTicks%2 == 0)
	note, ink := e.Hint, ui.Dim
	if e.problem != "" {
		note, ink = "⚠ "+e.problem, ui.Warn
	}
	for i, line := range font.WrapAtMost(nil, note, field.Dx(), 2) {
		s.Canvas.Text(line, field.Min.X, field.Max.Y+6+i*canvas.LineHeight, ink)
	}
	e.grid.draw(s)
	e.bar(s).Draw(s)
}
