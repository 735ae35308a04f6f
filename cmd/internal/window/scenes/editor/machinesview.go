package editor

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// machineButtons is the palette while the machine tool is in use: a row for each
// kind, and a last one that leads back to the tiles.
func (e *Editor) machineButtons() []button {
	var buttons []button
	for i := range fixtureKinds {
		info := &fixtureKinds[i]
		buttons = append(buttons, button{label: string(info.Kind), hint: info.Help, do: func() { e.useKind(info) }, on: info.Kind == e.stencil.Kind})
	}
	buttons = append(buttons, button{label: "◀ Tiles", hint: "Back to the brush and its tiles (B)", do: func() { e.useTool(brushTool) }})
	height := min(slotSize, (paletteArea.Dy()-4)/len(buttons))
	for i := range buttons {
		buttons[i].area = canvas.XYWH(2, paletteArea.Min.Y+2+i*height, paletteArea.Dx()-4, height)
	}
	return buttons
}

func (e *Editor) drawMachinePalette() {
	buttons := e.machineButtons()
	for i := range fixtureKinds {
		b := buttons[i]
		e.stage.Canvas.Fill(b.area.Inset(1), ui.Raised)
		e.drawFace(b)
		e.stage.Art.DrawFixtureIcon(&fixtureKinds[i], image.Pt(b.area.Min.X+slotSize/2+1, centreOf(b.area).Y))
		b.area.Min.X += slotSize + 3
		e.stage.UI.Label(b.area, b.label, ui.Bright, canvas.Left)
	}
	e.drawButtons(buttons[len(fixtureKinds):])
}

// drawFixtureHandles outlines the fixtures that a click would take, and gives the chosen one its grips.
func (e *Editor) drawFixtureHandles() {
	c := e.stage.Canvas
	for _, f := range e.level().Fixtures {
		if r := e.view.areaOf(e.footprint(f)); r.Overlaps(mapArea) && (f.Kind == e.stencil.Kind || !spacious(fixtureKinds.Of(f.Kind))) {
			c.Outline(r, canvas.Alpha(ui.Violet, 0.7))
		}
	}
	f, ok := e.chosenFixture()
	if !ok {
		return
	}
	e.drawWired(f.Wire)
	c.Outline(e.view.areaOf(e.footprint(f)), ui.Accent)
	for _, g := range e.gripsOf(f) {
		c.Rect(g.at.X-3, g.at.Y-3, 6, 6, ui.Night)
		c.Rect(g.at.X-2, g.at.Y-2, 4, 4, ui.Accent)
	}
}

// drawWired frames everything on a wire, since cables join only the nearest.
func (e *Editor) drawWired(wire domain.Wire) {
	if wire == domain.NoWire {
		return
	}
	frame := func(a edit.Area) { e.stage.Canvas.Outline(e.view.areaOf(a).Inset(-3), render.WireColor(wire)) }
	for _, f := range e.level().Fixtures {
		if f.Wire == wire {
			frame(e.footprint(f))
		}
	}
	for _, kind := range []edit.MoverKind{edit.Platform, edit.Saw} {
		for _, m := range kind.Of(e.level()) {
			if m.Wire == wire {
				frame(edit.Area{Col: m.Path[0].Col, Row: m.Path[0].Row, Width: max(m.Width, 1), Height: 1})
			}
		}
	}
}

// drawWaits labels the points at which a mover waits, and marks the chosen point.
func (e *Editor) drawWaits(m domain.Mover, chosen bool) {
	for i, point := range m.Path {
		at := e.view.middleOf(point)
		if !at.In(mapArea) {
			continue
		}
		if chosen && i+1 == e.chosenPoint {
			e.stage.Canvas.Outline(canvas.XYWH(at.X-6, at.Y-6, 13, 13), ui.Bright)
		}
		if i < len(m.Waits) && m.Waits[i] > 0 {
			e.tag(levelfile.FormatSeconds(m.Waits[i])+" s", at.Add(image.Pt(-12, -22)), ui.Bright)
		}
	}
}
