package menu

import (
	"cmp"
	"fmt"
	"image"
	"unicode"
	"unicode/utf8"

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
	// Text is what the field starts with. It is selected, so that typing replaces it,
	// unless Amend says that it is more likely to be added to.
	Text  string
	Amend bool
	// MaxLength is in characters, and is 255 if 0.
	MaxLength int
	// Length, if set, counts the characters of a text. Otherwise each code point is one.
	Length func(text string) int
	// Check, if set, can refuse the text. Its error is shown and the entry stays open.
	Check func(text string) error
	// Done is called after the entry closes, unless it was cancelled.
	Done func(text string)
}

// AskText opens a dialog in which text is typed, or picked from a grid of
// letters with a pad, the mouse or a finger.
func AskText(s *stage.Stage, entry Entry) {
	entry.MaxLength = cmp.Or(entry.MaxLength, defaultMaxLength)
	if entry.Length == nil {
		entry.Length = utf8.RuneCountInString
	}
	e := &textEntry{Entry: entry, line: line{text: []rune(font.Compose(entry.Text))}}
	e.move(len(e.text), !entry.Amend)
	e.grid = newLetterGrid(s.Input.Touching())
	e.grid.shifted = e.grid.finger && !entry.Amend
	e.body = ui.DialogBody(e.grid.area().Dx(), fieldHeight+noteHeight+tabsHeight+e.grid.area().Dy())
	e.grid.place(e.body.Min.Add(image.Pt(0, fieldHeight+noteHeight)))
	s.Push(e)
}

type textEntry struct {
	Entry
	line
	dragging bool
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

// entryBar returns the prompts for a device, and the action of the one that says Done.
func entryBar(device *input.Device) (bar Bar, done input.Action) {
	if device.IsPad() {
		return pickBar, input.Pause
	}
	return typingBar, input.MenuConfirm
}

func (e *textEntry) Update(s *stage.Stage) {
	bar, done := entryBar(s.Input.Shown())
	if bar.Back(s) {
		s.Pop()
		return
	}
	before := [...]int{e.anchor, e.caret, len(e.text)}
	e.typeKeys(s)
	e.point(s)
	picked := e.grid.update(s)
	switch picked {
	case noKey, doneKey:
	case eraseKey:
		e.erase(e.caret - 1)
	default:
		e.insert(s, picked)
	}
	if before != [...]int{e.anchor, e.caret, len(e.text)} {
		e.editedAt, e.problem = s.Ticks, ""
	}
	if picked == doneKey || s.Input.KeyPressed(ebiten.KeyEnter) || s.Input.KeyPressed(ebiten.KeyNumpadEnter) ||
		bar.Clicked(s, done) {
		e.finish(s)
	}
}

// typeKeys reads keys rather than actions, because letters and Space are bound to actions.
func (e *textEntry) typeKeys(s *stage.Stage) {
	in := s.Input
	for _, r := range in.Typed() {
		e.insert(s, r)
	}
	extend := in.KeyHeld(ebiten.KeyShift)
	from, to := e.selection()
	if from == to || extend {
		from, to = e.reach(in, -1), e.reach(in, 1)
	}
	switch {
	case s.Chord(ebiten.KeyA):
		e.selectAll()
	case s.Chord(ebiten.KeyC):
		e.copy(s)
	case s.Chord(ebiten.KeyX):
		e.copy(s)
		e.replace()
	case s.Chord(ebiten.KeyV):
		e.paste(s)
	case in.KeyRepeated(ebiten.KeyBackspace):
		e.erase(from)
	case in.KeyRepeated(ebiten.KeyDelete):
		e.erase(to)
	case in.KeyRepeated(ebiten.KeyArrowLeft):
		e.move(from, extend)
	case in.KeyRepeated(ebiten.KeyArrowRight):
		e.move(to, extend)
	case in.KeyPressed(ebiten.KeyHome):
		e.move(0, extend)
	case in.KeyPressed(ebiten.KeyEnd):
		e.move(len(e.text), extend)
	}
}

// reach is how far a key acts from the caret: a letter, a word with Ctrl or Alt,
// or to the end of the line with Command.
func (e *textEntry) reach(in *input.Devices, direction int) int {
	switch {
	case in.KeyHeld(ebiten.KeyMeta):
		return e.caret + direction*len(e.text)
	case in.KeyHeld(ebiten.KeyControl) || in.KeyHeld(ebiten.KeyAlt):
		return e.wordEdge(direction)
	}
	return e.caret + direction
}

// point lets a click place the caret, and a drag select.
func (e *textEntry) point(s *stage.Stage) {
	mouse := s.Input.Mouse()
	if mouse.Left.Pressed {
		e.dragging = mouse.At.In(e.field().Area)
	}
	if e.dragging && (mouse.Left.Pressed || mouse.Left.Held && mouse.Moved) {
		e.move(e.field().PlaceAt(mouse.At.X), !mouse.Left.Pressed || s.Input.KeyHeld(ebiten.KeyShift))
	}
}

// insert types a letter, and reports whether there was room.
func (e *textEntry) insert(s *stage.Stage, r rune) bool {
	switch {
	case unicode.IsControl(r):
	case e.anchor == e.caret && e.Length(string(e.text)+string(r)) > e.MaxLength:
		e.refuse(s, fmt.Sprintf("The limit is %d characters.", e.MaxLength))
		return false
	default:
		e.replace(r)
	}
	return true
}

func (e *textEntry) field() ui.Field {
	return ui.Field{Area: canvas.XYWH(e.body.Min.X, e.body.Min.Y, e.body.Dx(), fieldHeight), Text: e.text, Anchor: e.anchor, Caret: e.caret}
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
	field := e.field().Area
	s.UI.Field(e.field(), (s.Ticks-e.editedAt)/blinkTicks%2 == 0)
	note, ink := e.Hint, ui.Dim
	if e.problem != "" {
		note, ink = "⚠ "+e.problem, ui.Warn
	}
	for i, line := range font.WrapAtMost(nil, note, field.Dx(), 2) {
		s.Canvas.Text(line, field.Min.X, field.Max.Y+6+i*canvas.LineHeight, ink)
	}
	e.grid.draw(s)
	bar, _ := entryBar(s.Input.Last())
	bar.Draw(s)
}
