package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// chaseFadeTicks is how long a chaser's wall takes to arrive, and to fall back.
const chaseFadeTicks = 30

// drawChase draws the wall that follows the view's own runner.
func (s *painter) drawChase() {
	r := &s.world.Runners[s.actor]
	if r.Chase.Chaser == 0 {
		return
	}
	c, f := r.Chase, s.world.Course().ChaserOf(r.Chase)
	age := float32(s.world.Tick-c.Since) - s.earlier
	front, away := placeOf(domain.Vec{X: c.Front}).x, clamp(age/chaseFadeTicks, 0, 1)
	switch {
	case !c.On:
	case r.Waiting || c.Since <= r.GraceEnd: // it is there as the runner respawns
		away = 0
	default:
		away = 1 - away
	}
	if c.On && r.Active() && age > float32(s.world.Tuning().ChaseWarningTicks) {
		front -= s.earlier * float32(f.Speed) / domain.TicksPerSecond
	}
	front = shownFront(front, lane{s, f.Heading}.into(s.view).Min.X, f.Along(r.Box().Centre()).Pixels())
	if away < 1 {
		s.drawWall(f, round(front-away*away*6*tileSize), min(1, 2*(1-away)))
	}
}

// shownFront is where along its lane a wall is drawn. The camera looks so far ahead of a fast
// runner that it would lose the wall, which therefore stays just inside the view's
// edge, unless that is near enough to the runner to mislead them.
func shownFront(front float32, edge, runner int) float32 {
	const inside, nearest = 5 * tileSize / 2, 6 * tileSize
	return max(front, float32(min(edge+inside, runner-nearest)))
}

// drawWall draws a row of saws on armour, the darkness behind it and its glow ahead.
func (s *painter) drawWall(f *domain.Fixture, front int, strength float32) {
	switch theme := scenery.ThemeNamed(s.level.Theme); {
	case theme == scenery.Summit || theme == scenery.Dunes:
		s.drawLandslide(f, front, strength)
		return
	case theme == scenery.Harbour && f.Heading == domain.Up:
		s.drawTide(f, front, strength)
		return
	}
	const glow, tail = 4 * tileSize, 5 * tileSize
	l, tint := lane{s, f.Heading}, canvas.Alpha(canvas.White, strength)
	area := l.into(rectOf(f.Box()))
	band := func(from, to int) image.Rectangle {
		return image.Rectangle{image.Pt(from, area.Min.Y), image.Pt(to, area.Max.Y)}
	}
	armour, dark := front-15, canvas.Alpha(canvas.RGB(0x1c0814), 0.92*strength)
	back := min(area.Min.X, armour-3*tileSize)
	l.shade(band(back-tail, back), canvas.Alpha(dark, 0), dark)
	l.shade(band(back, armour-3*tileSize), dark, dark)
	l.shade(band(armour-3*tileSize, armour), dark, canvas.Alpha(canvas.RGB(0x9c1f42), strength))
	l.shade(band(armour, front+glow), canvas.Alpha(red, 0.4*strength), canvas.Alpha(red, 0))
	shown := band(front-2*tileSize, front).Intersect(l.into(s.view).Inset(-tileSize))
	for y := shown.Min.Y&^(tileSize-1) + tileSize/2; y < shown.Max.Y; y += tileSize {
		turn := y / tileSize
		l.stamp("saw", s.beat/2+turn, image.Pt(front+3-turn%2*6+scenery.Noise(turn, s.beat/3)%2, y), tint)
	}
	for y := shown.Min.Y&^(tileSize-1) + tileSize/2; y < shown.Max.Y; y += tileSize {
		l.stamp("chaser_plate", 0, image.Pt(armour, y), tint)
		if luck, age := scenery.Noise(y, (s.beat+y)/12), (s.beat+y)%12; luck%3 == 0 {
			spark := canvas.XYWH(front+2*age, y+(luck>>8%5-2)*age/2, 3, 1)
			s.canvas.Fill(l.onCanvas(spark), canvas.Alpha(yellow, strength*float32(12-age)/8))
		}
	}
}

// drawChaserArea marks where a chase begins. With no run it also shows the whole
// area, and the wall at its start.
func (s *painter) drawChaserArea(f *domain.Fixture) {
	l := lane{s, f.Heading}
	area := l.into(rectOf(f.Box()))
	shown := area.Intersect(l.into(s.view).Inset(-tileSize))
	if s.world == nil {
		s.canvas.PushClip(l.onCanvas(area))
		l.shade(area, canvas.Alpha(red, 0.16), canvas.Alpha(red, 0.08))
		s.drawWall(f, area.Min.X+tileSize+4, 1)
		s.canvas.Outline(l.onCanvas(area), canvas.Alpha(red, 0.7))
		s.canvas.Pop()
	} else if !s.world.Runners[s.actor].Chase.On {
		for y := shown.Min.Y &^ 7; y < shown.Max.Y; y += 8 {
			s.canvas.Fill(l.onCanvas(canvas.XYWH(area.Min.X, y+2, 1, 4)), canvas.Alpha(red, 0.6+0.25*sin(float32(s.beat%3600)/8)))
		}
	}
}

func (s *painter) drawChaserSample(*domain.Fixture) {
	l := lane{s, domain.Right}
	s.canvas.PushClip(image.Rect(-3, -4, tileSize+4, tileSize+4))
	for _, y := range [...]int{0, tileSize} {
		l.stamp("saw", 0, image.Pt(tileSize+4, y), canvas.White)
	}
	for _, y := range [...]int{0, tileSize} {
		l.stamp("chaser_plate", 0, image.Pt(tileSize/2, y), canvas.White)
	}
	s.canvas.Pop()
}
