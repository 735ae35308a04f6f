package editor

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// maxRoutePoints bounds the cost of drawing a long run.
const maxRoutePoints = 5000

func (e *Editor) drawProof() {
	if e.hideRoute {
		return
	}
	a := e.prover.Answer()
	if a.Verdict == proof.NoRoute {
		e.shade(a.Reached, canvas.Alpha(ui.Accent, 0.2))
	}
	if a.Finish != nil {
		e.drawRoute(a.Finish.Route, ui.Good)
	}
	if a.Finish == nil || a.Finish.By != proof.You || len(a.Finish.Route) != len(e.playtestPath) {
		e.drawRoute(proof.Route(e.playtestPath), ui.Warn)
	}
	if len(a.Broken) > 0 {
		broken := a.Broken
		if a.Finish != nil { // The whole of it would hide the new route.
			broken = broken[max(len(broken)-domain.TicksPerSecond/2, 0):]
		}
		e.drawRoute(broken, ui.Bad)
		e.drawCross(e.view.pointOf(a.Broken[len(a.Broken)-1]), ui.Bad)
	}
}

func (e *Editor) drawRoute(route proof.Route, ink canvas.Color) {
	stride := 1 + len(route)/maxRoutePoints
	for i := 0; i < len(route)-1; i += stride {
		from, to := route[i], route[min(i+stride, len(route)-1)]
		switch {
		case from == proof.Gap:
		case to == proof.Gap:
			e.tagDeath(e.view.pointOf(from), ink)
		default:
			a, b := e.view.pointOf(from), e.view.pointOf(to)
			e.line(a.Add(image.Pt(1, 1)), b.Add(image.Pt(1, 1)), ui.Night)
			e.line(a, b, ink)
		}
	}
}

func (e *Editor) tagDeath(at image.Point, ink canvas.Color) {
	e.stage.Canvas.TextStyled("☠", at.X, at.Y-3, canvas.TextStyle{Color: ink, Outline: ui.Night, Align: canvas.Center})
}

func (e *Editor) drawCross(at image.Point, ink canvas.Color) {
	e.stage.Canvas.TextStyled("✗", at.X, at.Y-7, canvas.TextStyle{Color: ink, Outline: ui.Night, Align: canvas.Center, Scale: 2})
}

// shade tints some cells, a run at a time. From
// afar it samples about one cell for every 4 pixels.
func (e *Editor) shade(contains func(domain.Cell) bool, tint canvas.Color) {
	cells, step := e.view.visible(e.level()), 1<<max(0, -2-e.view.Zoom)
	for row := cells.Row / step * step; row < cells.Row+cells.Height; row += step {
		run := edit.Area{Row: row, Height: step}
		for col := cells.Col / step * step; col < cells.Col+cells.Width+step; col += step {
			if col < cells.Col+cells.Width && contains(domain.Cell{Col: col, Row: row}) {
				run.Col, run.Width = col-run.Width, run.Width+step
			} else if run.Width > 0 {
				e.stage.Canvas.Fill(e.view.areaOf(run), tint)
				run.Width = 0
			}
		}
	}
}

// arcView shows leaps from the cursor, towards one side.
type arcView struct {
	facing domain.Direction // 0 while hidden
	arcs   []proof.Arc
}

func (e *Editor) cycleArcs() {
	if e.arcs.arcs == nil {
		e.arcs.arcs = proof.Arcs()
	}
	e.arcs.facing = (e.arcs.facing+2)%3 - 1
	e.say([...]string{"Arcs to the left", "Arcs off", "Arcs to the right"}[e.arcs.facing+1])
}

// drawArcs draws each leap of the feet from the floor of a cell, until it meets a wall.
func (e *Editor) drawArcs(cell domain.Cell) {
	if e.arcs.facing == 0 {
		return
	}
	box := e.outOfRock(cell).Box()
	takeOff := domain.Vec{X: box.Centre().X, Y: box.Bottom - 1}
	inks := [...]canvas.Color{ui.Bright, ui.Accent, ui.Shard.Color(), ui.Warn}
	for i := len(e.arcs.arcs) - 1; i >= 0; i-- {
		arc, ink := e.arcs.arcs[i], inks[i%len(inks)]
		for _, feet := range arc.Feet {
			at := takeOff.Add(domain.Vec{X: feet.X * domain.Fixed(e.arcs.facing), Y: feet.Y})
			if tile := e.level().At(at.Cell()); tiles.Solid(tile) || tiles.Sloped(tile) {
				break
			}
			p := e.view.pointOf(at)
			e.stage.Canvas.Rect(p.X-1, p.Y, 3, 2, ui.Night)
			e.stage.Canvas.Rect(p.X-1, p.Y-1, 2, 2, ink)
		}
		e.tag(arc.Name, image.Pt(mapArea.Max.X, mapArea.Min.Y+i*(canvas.LineHeight+1)), ink)
	}
}
