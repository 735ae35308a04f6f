package editor

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Draw draws the map and everything around it.
func (e *Editor) Draw(s *stage.Stage) {
	c := s.Canvas
	c.PushClip(mapArea)
	c.Fill(mapArea, ui.Night)
	e.stage.Art.DrawLevel(e.level(), e.view.Lens, s.Ticks)
	e.drawGrid()
	e.drawHeat()
	e.drawProof()
	e.drawProblems()
	e.drawHandles()
	e.drawFrames()
	e.drawScrollMarks()
	if e.active() && e.overMap() {
		e.drawCursor()
	}
	if area := e.inspectorArea(); !area.Empty() {
		s.UI.Panel(area)
		e.drawButtons(e.inspector())
	}
	c.Pop()
	e.drawPalette()
	c.Fill(toolbarArea, ui.Slate)
	c.Rect(0, toolbarArea.Max.Y-1, toolbarArea.Dx(), 1, ui.Edge)
	e.drawButtons(e.toolbar())
	e.drawHint()
	e.drawStatus()
}

// active reports whether the editor has the input, with no dialog over it.
func (e *Editor) active() bool { return e.stage.Top() == stage.Scene(e) }

// drawScrollMarks shows along two edges which part of a large map is in view.
func (e *Editor) drawScrollMarks() {
	l, c, ink := e.level(), e.stage.Canvas, canvas.Alpha(ui.Accent, 0.7)
	shown, room := e.view.visible(l), mapArea.Size()
	if shown.Width < l.Width {
		c.Rect(mapArea.Min.X, mapArea.Max.Y-2, room.X, 2, ui.Night)
		c.Rect(mapArea.Min.X+shown.Col*room.X/l.Width, mapArea.Max.Y-2, shown.Width*room.X/l.Width+2, 2, ink)
	}
	if shown.Height < l.Height {
		c.Rect(mapArea.Max.X-2, mapArea.Min.Y, 2, room.Y, ui.Night)
		c.Rect(mapArea.Max.X-2, mapArea.Min.Y+shown.Row*room.Y/l.Height, 2, shown.Height*room.Y/l.Height+2, ink)
	}
}

func (e *Editor) drawGrid() {
	const majorEvery = 8
	c, v := e.stage.Canvas, &e.view
	whole, cells := v.areaOf(edit.Bounds(e.level())), v.visible(e.level())
	c.Outline(whole.Inset(-1), ui.Faint)
	if e.hideGrid || v.Zoom < -1 {
		return
	}
	ink := func(line int) canvas.Color {
		if line%majorEvery == 0 {
			return canvas.Alpha(ui.Bright, 0.12)
		}
		return canvas.Alpha(ui.Bright, 0.05)
	}
	for col := cells.Col; col < cells.Col+cells.Width; col++ {
		c.Rect(v.CellArea(domain.Cell{Col: col}).Min.X, whole.Min.Y, 1, whole.Dy(), ink(col))
	}
	for row := cells.Row; row < cells.Row+cells.Height; row++ {
		c.Rect(whole.Min.X, v.CellArea(domain.Cell{Row: row}).Min.Y, whole.Dx(), 1, ink(row))
	}
}

// drawHandles marks the paths, fixtures or signs that the tool can change.
func (e *Editor) drawHandles() {
	kind := edit.Platform
	c := e.stage.Canvas
	switch e.tool {
	case platformTool:
	case sawTool:
		kind = edit.Saw
	case machineTool:
		e.drawFixtureHandles()
		return
	case signTool:
		for _, sign := range e.level().Signs {
			c.Outline(e.view.CellArea(sign.At).Inset(-1), ui.Accent)
		}
		return
	default:
		return
	}
	for i, m := range kind.Of(e.level()) {
		ink := ui.Violet
		if e.chosen == (moverRef{kind, i}) {
			ink = ui.Accent
			e.drawWired(m.Wire)
			last := m.Path[len(m.Path)-1]
			c.Outline(e.view.areaOf(edit.Area{Col: last.Col, Row: last.Row, Width: m.Width, Height: min(m.Width, 1)}), canvas.Alpha(ink, 0.5))
		}
		for j := 1; j < len(m.Path); j++ {
			e.line(e.view.middleOf(m.Path[j-1]), e.view.middleOf(m.Path[j]), ink)
		}
		for _, point := range m.Path {
			if at := e.view.middleOf(point); at.In(mapArea) {
				c.Rect(at.X-4, at.Y-4, 9, 9, ui.Night)
				c.Rect(at.X-3, at.Y-3, 7, 7, ink)
			}
		}
		e.drawWaits(m, e.chosen == moverRef{kind, i})
	}
}

func (e *Editor) line(from, to image.Point, ink canvas.Color) {
	if (image.Rectangle{Min: from, Max: to}).Canon().Inset(-1).Overlaps(mapArea) {
		e.stage.Canvas.Line(from.X, from.Y, to.X, to.Y, ink)
	}
}

// drawFrames outlines the selection, a drag's rectangle, the map's edges while
// they can be dragged, and the place of a mistake.
func (e *Editor) drawFrames() {
	c := e.stage.Canvas
	frame := func(a edit.Area, ink canvas.Color) {
		r := e.view.areaOf(a)
		c.Fill(r, canvas.Alpha(ink, 0.12))
		c.Outline(r.Inset(-1), ui.Night)
		c.Outline(r, ink)
	}
	if !e.selection.Empty() {
		frame(e.selection, ui.Accent)
	}
	if g := e.gesture; g != nil && g.frame != nil && !g.frame.Empty() {
		frame(*g.frame, ui.Accent)
		e.tag(sizeText(*g.frame), e.mouse().Add(image.Pt(12, 12)), ui.Bright)
	} else if e.tool == resizeTool {
		e.drawEdges()
	}
	if at, ok := e.nextTrouble(); ok && e.prover.Answer().Verdict == proof.Unplayable {
		frame(edit.Span(at, at), ui.Warn)
	}
}

func (e *Editor) drawEdges() {
	c, r := e.stage.Canvas, e.view.areaOf(edit.Bounds(e.level()))
	var lit image.Point
	if e.overMap() {
		lit = e.edgesAt(e.mouse())
	}
	edge := func(area image.Rectangle, on bool) {
		if on {
			c.Fill(area.Inset(-1), ui.Accent)
		} else {
			c.Fill(area, ui.Violet)
		}
	}
	edge(canvas.XYWH(r.Min.X-1, r.Min.Y, 2, r.Dy()), lit.X < 0)
	edge(canvas.XYWH(r.Max.X-1, r.Min.Y, 2, r.Dy()), lit.X > 0)
	edge(canvas.XYWH(r.Min.X, r.Min.Y-1, r.Dx(), 2), lit.Y < 0)
	edge(canvas.XYWH(r.Min.X, r.Max.Y-1, r.Dx(), 2), lit.Y > 0)
}

func (e *Editor) drawCursor() {
	cell := e.cursor()
	if !e.level().Contains(cell) || e.tool == resizeTool {
		return
	}
	e.drawArcs(cell)
	r := e.view.CellArea(cell)
	ink := ui.Bright
	if e.tool == eraserTool {
		ink = ui.Bad
	}
	e.stage.Canvas.Outline(r.Inset(-2), canvas.Alpha(ui.Night, 0.6))
	e.stage.Canvas.Outline(r.Inset(-1), ink)
	if e.gesture != nil {
		return
	}
	if e.tool.paints() && e.view.Zoom == 0 && e.level().At(cell) != e.piece {
		e.stage.Art.DrawIcon(e.piece, e.level().Theme, centreOf(r))
	}
	if e.tool == machineTool && e.view.Zoom == 0 && e.fixtureAt(cell, e.stencil.Kind) < 0 {
		e.stage.Art.DrawFixtureIcon(fixtureKinds.Of(e.stencil.Kind), centreOf(r))
	}
	if i := e.signAt(cell); i >= 0 {
		e.tag(e.stage.Input.Expand(e.level().Signs[i].Text), r.Min.Sub(image.Pt(0, 20)), ui.Bright)
	}
}

// tag draws a line of text on a dark ground, as near a point as the view allows.
func (e *Editor) tag(text string, at image.Point, ink canvas.Color) {
	text = font.Ellipsis(text, mapArea.Dx()-8)
	w, h := canvas.TextWidth(text)+6, canvas.LineHeight+1
	r := canvas.XYWH(max(mapArea.Min.X, min(at.X, mapArea.Max.X-w)), max(mapArea.Min.Y, min(at.Y, mapArea.Max.Y-h)), w, h)
	e.stage.Canvas.Fill(r, canvas.Alpha(ui.Night, 0.8))
	e.stage.UI.Label(r, text, ink, canvas.Center)
}
