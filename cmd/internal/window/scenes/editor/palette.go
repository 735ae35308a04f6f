package editor

import (
	"fmt"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	paletteColumns = 3
	slotSize       = render.IconSize + 2
)

// paletteButtons has a button for each piece, and a last one for the list with names.
func (e *Editor) paletteButtons() []button {
	if e.tool == machineTool {
		return e.machineButtons()
	}
	var buttons []button
	for _, info := range palettePieces() {
		buttons = append(buttons, button{
			label: info.Name, hint: fmt.Sprintf("%s   ( %c in a level file )", info.Name, info.Tile),
			do: func() { e.usePiece(info.Tile) }, on: info.Tile == e.piece && e.tool.paints(),
		})
	}
	buttons = append(buttons, button{label: "All", hint: "All the pieces, with their names (Tab)", do: e.openPalette})
	for i := range buttons {
		buttons[i].area = canvas.XYWH(2+i%paletteColumns*slotSize, paletteArea.Min.Y+2+i/paletteColumns*slotSize, slotSize, slotSize)
	}
	return buttons
}

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func (e *Editor) drawPalette() {
	c, buttons := e.stage.Canvas, e.paletteButtons()
	c.Fill(paletteArea, ui.Slate)
	c.Rect(paletteArea.Max.X-1, paletteArea.Min.Y, 1, paletteArea.Dy(), ui.Edge)
	if e.tool == machineTool {
		e.drawMachinePalette()
		return
	}
	for i, info := range palettePieces() {
		b := buttons[i]
		c.Fill(b.area.Inset(1), ui.Raised)
		e.drawFace(b)
		e.stage.Art.DrawIcon(info.Tile, e.level().Theme, centreOf(b.area))
	}
	e.drawButtons(buttons[len(buttons)-1:])
}

// pieceList is the palette as a dialog, with every name showing.
type pieceList struct {
	editor   *Editor
	pieces   []domain.TileInfo
	selected int
	body     image.Rectangle
}

const (
	listRows        = 10
	listColumnWidth = 140
	listRowHeight   = slotSize
)

func (e *Editor) openPalette() {
	d := &pieceList{editor: e, pieces: domain.Tiles()}
	d.selected = slices.IndexFunc(d.pieces, func(info domain.TileInfo) bool { return info.Tile == e.piece })
	d.body = ui.DialogBody((len(d.pieces)+listRows-1)/listRows*listColumnWidth, listRows*listRowHeight)
	e.stage.Push(d)
}

func (*pieceList) Overlay() {}

func (d *pieceList) slot(i int) image.Rectangle {
	return canvas.XYWH(d.body.Min.X+i/listRows*listColumnWidth, d.body.Min.Y+i%listRows*listRowHeight, listColumnWidth-2, slotSize)
}

var listSteps = map[input.Action]int{input.MenuUp: -1, input.MenuDown: 1, input.MenuLeft: -listRows, input.MenuRight: listRows}

func (d *pieceList) Update(s *stage.Stage) {
	for action, step := range listSteps {
		if s.Input.Repeated(action) {
			d.selected = max(0, min(d.selected+step, len(d.pieces)-1))
		}
	}
	mouse, chosen := s.Input.Mouse(), menu.SelectOrBack.Pressed(s, input.MenuConfirm)
	for i := range d.pieces {
		if mouse.At.In(d.slot(i)) && (mouse.Moved || mouse.Left.Pressed) {
			d.selected, chosen = i, chosen || mouse.Left.Pressed
		}
	}
	if chosen {
		d.editor.usePiece(d.pieces[d.selected].Tile)
		s.Sound.Cue(sound.Confirm)
	}
	if chosen || s.Input.Pressed(input.MenuDetails) || menu.SelectOrBack.Back(s) {
		s.Pop()
	}
}

func (d *pieceList) Draw(s *stage.Stage) {
	s.UI.Dialog("Pieces", d.body)
	for i, info := range d.pieces {
		slot := d.slot(i)
		s.Canvas.Fill(slot, ui.Raised)
		d.editor.drawFace(button{area: slot, on: i == d.selected})
		s.Art.DrawIcon(info.Tile, d.editor.level().Theme, slot.Min.Add(image.Pt(slotSize/2+2, slotSize/2)))
		slot.Min.X, slot.Max.X = slot.Min.X+slotSize+6, slot.Max.X-5
		s.UI.Label(slot, info.Name, ui.Bright, canvas.Left)
		s.UI.Label(slot, string(rune(info.Tile)), ui.Dim, canvas.Right)
	}
	menu.SelectOrBack.Draw(s)
}
