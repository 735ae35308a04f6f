package render

import (
	"cmp"
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// painter draws one picture of a level, in world pixels. The canvas's origin
// must be the corner of the map.
type painter struct {
	*Art
	look  *theme
	level *domain.Level
	world *domain.World // nil shows the level as it is before a run
	actor domain.Actor  // whose pickups are shown
	beat  int           // the time for animation
	zoom  Zoom
	// daylight is the tint of the level's light, and wash is that while what takes it is drawn.
	daylight, wash canvas.Color
	// earlier is how many ticks before the world's own the picture is.
	earlier float32
	// view is the part of the world to draw.
	view image.Rectangle
	// springs, and launchers, were touched a moment ago.
	springs []sprungSpring
	// icon leaves out what reaches beyond a fixture's own tile.
	icon bool
	// gateWires is the level's, once a picture with no world has needed them.
	gateWires  []uint8
	gatesFound bool
}

// cells returns the columns and rows in view, and margin more all round.
func (s *painter) cells(margin int) image.Rectangle {
	first, last := cellOf(s.view.Min), cellOf(s.view.Max)
	return image.Rect(first.Col, first.Row, last.Col+1, last.Row+1).Inset(-margin)
}

func (s *painter) put(sprite canvas.Sprite, x, y int) {
	s.tinted(sprite, x, y, cmp.Or(s.wash, canvas.White))
}

// inDaylight tints what draw puts. That is only ground and scenery: pieces keep their colours in any light.
func (s *painter) inDaylight(draw func()) {
	s.wash = s.daylight
	draw()
	s.wash = canvas.Color{}
}

func (s *painter) tinted(sprite canvas.Sprite, x, y int, tint canvas.Color) {
	s.canvas.Stretch(sprite, s.zoom.rect(canvas.XYWH(x, y, sprite.W, sprite.H)), tint)
}

// lay is tinted for one of a row of tiles; see [canvas.Canvas.Lay].
func (s *painter) lay(tile canvas.Sprite, x, y int, tint canvas.Color) {
	s.canvas.Lay(tile, s.zoom.rect(canvas.XYWH(x, y, tile.W, tile.H)), tint)
}

// stand puts a sprite on the floor of the tile whose corner is given. An
// outlined sprite is sunk by its outline.
func (s *painter) stand(sprite canvas.Sprite, corner image.Point, sunk int) {
	s.put(sprite, corner.X+(tileSize-sprite.W)/2, corner.Y+tileSize-sprite.H+sunk)
}

func (s *painter) centre(sprite canvas.Sprite, at image.Point) {
	s.put(sprite, at.X-sprite.W/2, at.Y-sprite.H/2)
}

func (s *painter) fill(x, y, w, h int, color canvas.Color) {
	s.canvas.Fill(s.zoom.rect(canvas.XYWH(x, y, w, h)), color)
}

// cable is a line with dark edges, which shows against any sky.
func (s *painter) cable(from, to image.Point, color canvas.Color) {
	from, to = s.zoom.point(from), s.zoom.point(to)
	side := image.Pt(0, 1)
	if span := (image.Rectangle{from, to}).Canon(); span.Dy() > span.Dx() {
		side = image.Pt(1, 0)
	}
	for _, edge := range [...]image.Point{side, side.Mul(-1)} {
		s.canvas.Line(from.X+edge.X, from.Y+edge.Y, to.X+edge.X, to.Y+edge.Y, canvas.Alpha(ink, 0.7))
	}
	s.canvas.Line(from.X, from.Y, to.X, to.Y, color)
}

func (s *painter) light(at image.Point, radius int, color canvas.Color, strength float32) {
	s.glow(s.zoom.point(at), s.zoom.apply(radius), color, strength)
}

// drawScenery draws the parts of a level that ghosts may hide.
func (s *painter) drawScenery() {
	s.drawPit()
	s.inDaylight(s.drawProps)
	s.drawFixtures(false)
	s.drawTracks()
	s.drawSigns()
}

// drawCourse draws the rest, apart from runners, shots and enemies that are awake.
func (s *painter) drawCourse() {
	if s.world != nil {
		s.drawSaws() // behind the rock, from which they seem to rise
	}
	s.inDaylight(s.drawRock)
	s.drawCables()
	s.drawPieces()
	s.drawFixtures(true)
	s.drawGateBadges()
	s.drawPlatforms()
	if s.world == nil {
		s.drawSaws() // in front, where the editor cannot lose them
	}
}
