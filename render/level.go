package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// Zoom is a magnification in doublings: 0 is life size, 1 is twice that, and
// -1 is half.
type Zoom int

// The limits of Zoom. At MinZoom the largest map fits on the screen.
const (
	MinZoom Zoom = -5
	MaxZoom Zoom = 2

	// Further out than this, a tile is one colour.
	minDetailedZoom Zoom = -2
)

// apply scales a coordinate, rounding down.
func (z Zoom) apply(v int) int {
	if z < 0 {
		return v >> -z
	}
	return v << z
}

func (z Zoom) point(p image.Point) image.Point { return image.Pt(z.apply(p.X), z.apply(p.Y)) }

func (z Zoom) rect(r image.Rectangle) image.Rectangle {
	return image.Rectangle{z.point(r.Min), z.point(r.Max)}
}

// Lens is a way of looking at a level.
type Lens struct {
	// Area is the part of the screen to draw in.
	Area image.Rectangle
	// Corner is the world pixel at the top left of Area. It may be off the map.
	Corner image.Point
	Zoom   Zoom
}

// ToScreen returns where a world pixel is drawn.
func (l Lens) ToScreen(world image.Point) image.Point {
	return l.Zoom.point(world).Sub(l.Zoom.point(l.Corner)).Add(l.Area.Min)
}

// ToWorld returns the world pixel that is drawn at a point of the screen.
func (l Lens) ToWorld(screen image.Point) image.Point {
	return (-l.Zoom).point(screen.Sub(l.Area.Min).Add(l.Zoom.point(l.Corner)))
}

// CellAt returns the cell that is drawn at a point of the screen.
func (l Lens) CellAt(screen image.Point) domain.Cell { return cellOf(l.ToWorld(screen)) }

// CellArea returns where a cell is drawn. At MinZoom that may be empty.
func (l Lens) CellArea(c domain.Cell) image.Rectangle {
	return image.Rectangle{l.ToScreen(cornerOf(c)), l.ToScreen(cornerOf(c).Add(image.Pt(tileSize, tileSize)))}
}

func (l Lens) mapArea(level *domain.Level) image.Rectangle {
	return image.Rectangle{l.ToScreen(image.Point{}), l.ToScreen(extentOf(level))}
}

// DrawLevel draws a level that need not be playable, as it is before a run.
// It leaves what lies outside the map untouched. beat animates the pieces.
func (a *Art) DrawLevel(level *domain.Level, lens Lens, beat int) {
	c, look := a.canvas, a.theme(level.Theme)
	c.PushClip(lens.mapArea(level).Intersect(lens.Area))
	if lens.Zoom < minDetailedZoom {
		a.drawOverview(level, look, lens)
		a.drawFixtureOverview(level, lens)
	} else {
		sky := a.backdrop(level, 1)
		if lens.Zoom < 0 { // full-size trees and towers would pass for the small rock
			c.Stretch(sky.sky.Sub(0, 0, 1, sky.sky.H*2/3), lens.Area, canvas.White)
		} else {
			a.drawBackdrop(sky, lens.Area, viewpoint{across: lens.Zoom.apply(lens.Corner.X), travel: lens.Zoom.apply(extentOf(level).X) - lens.Area.Dx(), tick: beat})
		}
		c.Fill(lens.Area, canvas.Alpha(ink, 0.2)) // quiet, so that the pieces stand out
		a.drawThrough(level, lens, beat)
	}
	c.Pop()
}

func (a *Art) drawThrough(level *domain.Level, lens Lens, beat int) {
	origin := lens.ToScreen(image.Point{})
	a.canvas.PushOffset(origin.X, origin.Y)
	s := &painter{
		Art: a, look: a.theme(level.Theme), level: level, beat: beat, zoom: lens.Zoom, daylight: a.backdrop(level, 1).Near,
		view: image.Rectangle{lens.ToWorld(lens.Area.Min), lens.ToWorld(lens.Area.Max).Add(image.Pt(1, 1))},
	}
	s.drawScenery()
	s.drawCourse()
	a.canvas.Pop()
}
