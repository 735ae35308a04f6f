package menu

import (
	"image"
	"unicode"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	gridColumns = 12
	letterRows  = 4 // a row of wide keys follows them
	tabsHeight  = ui.RowHeight + 4
)

// What the grid's keys give besides letters.
const (
	noKey rune = -iota
	shiftKey
	eraseKey
	doneKey
)

var (
	alphabetNames = []string{"Latin", "Accents", "Ελληνικά", "Кириллица"}
	alphabets     = [...][]rune{
		[]rune("abcdefghijklmnopqrstuvwxyz0123456789.,-_'!?:/{}&"),
		[]rune("àáâãäåąæçćčďèéêëęěğìíîïıłñńňòóôõöőøřśšşßùúûüůýżž"),
		[]rune("αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ0123456789.,-_"),
		[]rune("абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ.,-_"),
	}
	// typewriter is the first alphabet as thumbs know it.
	typewriter = []rune("1234567890-_qwertyuiop'!asdfghjkl:?/zxcvbnm,.{}&")
	wideKeys   = [...]struct {
		label string
		gives rune
	}{{"⇧ Shift", shiftKey}, {"Space", ' '}, {"⌫ Erase", eraseKey}, {"✓ Done", doneKey}}
)

const wideKeyColumns = gridColumns / len(wideKeys)

// letterGrid is the on-screen keyboard.
type letterGrid struct {
	tabs    Tabs
	origin  image.Point
	cursor  image.Point // a column and a row
	shifted bool
	keySize image.Point
	// finger makes it a phone's keyboard: large, in the usual order, and shifted for one letter at a time.
	finger bool
}

func newLetterGrid(finger bool) letterGrid {
	g := letterGrid{tabs: Tabs{Labels: alphabetNames}, keySize: image.Pt(28, 21), finger: finger}
	if finger {
		g.keySize, g.cursor = image.Pt(50, 40), image.Pt(0, 1)
	}
	return g
}

// place puts the tabs at a point, and the keys beneath them.
func (g *letterGrid) place(at image.Point) {
	g.origin = at.Add(image.Pt(0, tabsHeight))
	g.tabs.Area = canvas.XYWH(at.X, at.Y, g.area().Dx(), ui.RowHeight)
}

// update returns the key picked in this tick, or noKey.
func (g *letterGrid) update(s *stage.Stage) rune {
	picked, turn := noKey, 0
	if pad := s.Input.Last(); pad.HasButtons() {
		picked, turn = g.readPad(s, pad), Direction(pad.Pressed, input.MenuPreviousTab, input.MenuNextTab)
	}
	g.tabs.turn(s, turn)
	if mouse := s.Input.Mouse(); (mouse.Moved || mouse.Left.Pressed) && mouse.At.In(g.area()) {
		g.cursor = g.cellAt(mouse.At)
		if mouse.Left.Pressed {
			picked = g.key(g.cursor)
		}
	}
	if picked != noKey && picked != doneKey {
		s.Sound.Cue(sound.MenuMove)
	}
	if picked == shiftKey {
		g.shifted = !g.shifted
		return noKey
	}
	g.shifted = g.shifted && (!g.finger || picked <= noKey)
	return picked
}

func (g *letterGrid) readPad(s *stage.Stage, pad *input.Device) rune {
	step := image.Pt(Direction(pad.Repeated, input.MenuLeft, input.MenuRight), Direction(pad.Repeated, input.MenuUp, input.MenuDown))
	if g.cursor.Y == letterRows {
		step.X *= wideKeyColumns
	}
	if step != (image.Point{}) {
		g.cursor = g.cursor.Add(step).Mod(image.Rect(0, 0, gridColumns, letterRows+1))
		s.Sound.Cue(sound.MenuMove)
	}
	switch {
	case pad.Pressed(input.MenuConfirm):
		return g.key(g.cursor)
	case pad.Repeated(input.MenuDelete):
		return eraseKey
	case pad.Pressed(input.MenuDetails):
		return shiftKey
	case pad.Pressed(input.Pause):
		return doneKey
	}
	return noKey
}

func (g *letterGrid) key(at image.Point) rune {
	if at.Y == letterRows {
		return wideKeys[at.X/wideKeyColumns].gives
	}
	letter := alphabets[g.tabs.Selected][at.Y*gridColumns+at.X]
	if g.finger && g.tabs.Selected == 0 {
		letter = typewriter[at.Y*gridColumns+at.X]
	}
	if g.shifted {
		return unicode.ToUpper(letter)
	}
	return letter
}

func (g *letterGrid) cellAt(at image.Point) image.Point {
	at = at.Sub(g.origin)
	return image.Pt(at.X/g.keySize.X, at.Y/g.keySize.Y)
}

func (g *letterGrid) area() image.Rectangle {
	return canvas.XYWH(g.origin.X, g.origin.Y, gridColumns*g.keySize.X, (letterRows+1)*g.keySize.Y)
}

func (g *letterGrid) draw(s *stage.Stage) {
	cursor, pointing := g.cursor, true
	if s.Input.Last().HasButtons() {
		g.tabs.Draw(s)
	} else { // Q and E type letters here, so they are not offered
		s.UI.Tabs(g.tabs.strip(), g.tabs.Labels, g.tabs.Selected)
		mouse := s.Input.Mouse().At
		cursor, pointing = g.cellAt(mouse), mouse.In(g.area())
	}
	button := func(cells image.Rectangle, label string) {
		w, h := g.keySize.X, g.keySize.Y
		r := image.Rect(cells.Min.X*w, cells.Min.Y*h, cells.Max.X*w, cells.Max.Y*h).Add(g.origin).Inset(1)
		if lit := pointing && cursor.In(cells); g.finger {
			s.UI.Button(r, "", lit)
			s.UI.LargeLabel(r, label, ui.Bright)
		} else {
			s.UI.Button(r, label, lit)
		}
	}
	for i := range letterRows * gridColumns {
		at := image.Pt(i%gridColumns, i/gridColumns)
		button(canvas.XYWH(at.X, at.Y, 1, 1), string(g.key(at)))
	}
	for i, key := range wideKeys {
		button(canvas.XYWH(i*wideKeyColumns, letterRows, wideKeyColumns, 1), key.label)
	}
}
