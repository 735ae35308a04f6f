package editor

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
)

const (
	tilePixels = int(domain.TileSize / domain.Pixel)
	panSpeed   = 6  // screen pixels a tick
	keptInView = 48 // screen pixels of the map that cannot be panned away
)

// The parts of the screen.
var (
	toolbarArea = image.Rect(0, 0, canvas.Width, 19)
	hintArea    = image.Rect(0, canvas.Height-30, canvas.Width, canvas.Height-16)
	statusArea  = image.Rect(0, hintArea.Max.Y, canvas.Width, canvas.Height)
	paletteArea = image.Rect(0, toolbarArea.Max.Y, 88, hintArea.Min.Y)
	mapArea     = image.Rect(paletteArea.Max.X, toolbarArea.Max.Y, canvas.Width, hintArea.Min.Y)
	mapMiddle   = mapArea.Min.Add(mapArea.Size().Div(2))
)

// view is the part of the map that shows.
type view struct {
	render.Lens
	// grip is the world pixel that the mouse is dragging the map by, if any.
	grip *image.Point
	// panning says for each of the directions whether its key is at work.
	panning [len(directions)]bool
}

// newView looks at the start, at life size.
func newView(l *domain.Level) view {
	v := view{Lens: render.Lens{Area: mapArea}}
	start, _ := edit.Find(l, domain.Start)
	v.place(pixelOf(start.Box().Centre()), mapMiddle)
	size, room := extentOf(l), mapArea.Size()
	settle := func(corner, size, room int) int {
		if size <= room {
			return (size - room) / 2
		}
		return max(0, min(corner, size-room))
	}
	v.Corner = image.Pt(settle(v.Corner.X, size.X, room.X), settle(v.Corner.Y, size.Y, room.Y))
	return v
}

func pixelOf(v domain.Vec) image.Point { return image.Pt(v.X.Pixels(), v.Y.Pixels()) }

func extentOf(l *domain.Level) image.Point { return image.Pt(l.Width, l.Height).Mul(tilePixels) }

func (v *view) pan(world image.Point) { v.Corner = v.Corner.Add(world) }

// place puts a world pixel at a point of the screen.
func (v *view) place(world, screen image.Point) { v.pan(world.Sub(v.ToWorld(screen))) }

// slide pans by screen pixels.
func (v *view) slide(by image.Point) { v.place(v.ToWorld(mapMiddle.Add(by)), mapMiddle) }

func (v *view) zoom(steps int, about image.Point) {
	world := v.ToWorld(about)
	v.Zoom = max(render.MinZoom, min(v.Zoom+render.Zoom(steps), render.MaxZoom))
	v.place(world, about)
}

// fit shows the whole map, at no more than life size.
func (v *view) fit(l *domain.Level) {
	for v.Zoom = 0; v.Zoom > render.MinZoom; v.Zoom-- {
		if size := v.areaOf(edit.Bounds(l)).Size(); size.X <= mapArea.Dx() && size.Y <= mapArea.Dy() {
			break
		}
	}
	v.place(extentOf(l).Div(2), mapMiddle)
}

// keep stops the map from being lost off the screen.
func (v *view) keep(l *domain.Level) {
	shown, room := v.areaOf(edit.Bounds(l)), mapArea.Inset(keptInView)
	v.slide(image.Pt(
		max(shown.Min.X-room.Max.X, 0)+min(shown.Max.X-room.Min.X, 0),
		max(shown.Min.Y-room.Max.Y, 0)+min(shown.Max.Y-room.Min.Y, 0)))
}

// areaOf is where some cells are drawn.
func (v *view) areaOf(a edit.Area) image.Rectangle {
	return image.Rectangle{Min: v.CellArea(a.Corner()).Min, Max: v.CellArea(a.Last()).Max}
}

func (v *view) middleOf(c domain.Cell) image.Point { return v.pointOf(c.Box().Centre()) }

func (v *view) pointOf(at domain.Vec) image.Point { return v.ToScreen(pixelOf(at)) }

// visible is the cells of the map that show.
func (v *view) visible(l *domain.Level) edit.Area {
	return edit.Span(v.CellAt(mapArea.Min), v.CellAt(mapArea.Max)).Intersect(edit.Bounds(l))
}

func (e *Editor) mouse() image.Point { return e.stage.Input.Mouse().At }

// cursor is the cell under the mouse, or the nearest that shows. It may be off the map.
func (e *Editor) cursor() domain.Cell {
	at := e.mouse()
	return e.view.CellAt(image.Pt(max(mapArea.Min.X, min(at.X, mapArea.Max.X-1)), max(mapArea.Min.Y, min(at.Y, mapArea.Max.Y-1))))
}

// overMap reports whether the mouse is on the map's part of the screen, and not on a button there.
func (e *Editor) overMap() bool { return e.mouse().In(mapArea) && !e.mouse().In(e.inspectorArea()) }

func (e *Editor) zoomBy(steps int) {
	if e.overMap() {
		e.view.zoom(steps, e.mouse())
	} else {
		e.view.zoom(steps, mapMiddle)
	}
}

// steerView pans and zooms, which goes on even during a drag.
func (e *Editor) steerView() {
	in, v := e.stage.Input, &e.view
	mouse := in.Mouse()
	switch grabbing := mouse.Middle.Held || mouse.Left.Held && in.KeyHeld(ebiten.KeySpace) && e.gesture == nil; {
	case !grabbing:
		v.grip = nil
	case v.grip != nil:
		v.place(*v.grip, mouse.At)
	case e.overMap():
		v.grip = new(v.ToWorld(mouse.At))
	}
	if mouse.Wheel != 0 && mouse.At.In(paletteArea) {
		e.stepPiece(-mouse.Wheel)
	} else if mouse.Wheel != 0 {
		e.zoomBy(max(-1, min(mouse.Wheel, 1)))
	}
	if by := e.panKeys().Add(e.edgePush()); by != (image.Point{}) {
		v.slide(by.Mul(panSpeed))
	}
	v.keep(e.level())
}

func (e *Editor) panKeys() (by image.Point) {
	in := e.stage.Input
	for i, d := range panDirections(in) {
		// Only a fresh press pans, so the S of Ctrl+S and a key held from a playtest do not.
		pressed := !commandHeld(in) && (in.KeyPressed(d.letter) || in.KeyPressed(d.arrow) && e.selection.Empty())
		if e.view.panning[i] = pressed || e.view.panning[i] && (in.KeyHeld(d.letter) || in.KeyHeld(d.arrow)); e.view.panning[i] {
			by = by.Add(image.Pt(d.step.Col, d.step.Row))
		}
	}
	if in.KeyHeld(ebiten.KeyShift) {
		return by.Mul(3)
	}
	return by
}

// edgePush scrolls towards a drag that has left the view.
func (e *Editor) edgePush() (by image.Point) {
	if e.gesture == nil || !e.gesture.scrolls {
		return by
	}
	push := func(at, least, most int) int { return min(max(at-most, 0), 1) - min(max(least-at, 0), 1) }
	at, inner := e.mouse(), mapArea.Inset(2)
	return image.Pt(push(at.X, inner.Min.X, inner.Max.X-1), push(at.Y, inner.Min.Y, inner.Max.Y-1))
}
