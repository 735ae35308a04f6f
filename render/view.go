package render

import (
	"cmp"
	"image"
	"math/rand/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// View is one viewport on a world: a camera, and the particles and flashes that
// its Events have left. It keeps no world, so each call is given one.
type View struct {
	// Actor is the runner whom the camera follows, and whose pickups and HUD
	// are shown. Change it at any time; the camera glides or cuts to them.
	Actor domain.Actor
	// Seat gives a runner who has a world to themselves the colours of that seat in a match.
	Seat int
	// Costumes are those of the world's runners, by actor.
	Costumes [domain.MaxRunners]domain.Costume
	// Dressed, if set, is drawn in place of the world's level, and must have its identity.
	// It shows an old run with the light, weather and props that its level has today.
	Dressed *domain.Level
	// Wide shows the world at half size. Change it at any time; the view glides there, and Reset cuts.
	// Tags, markers and the HUD keep their size.
	Wide bool
	// Widens has the view set Wide itself, while the Actor is too fast for a small viewport.
	Widens bool
	// Rivals, while there are any, make the camera a director's: it frames the Actor with as many
	// of them as fit, the first first, and sets Wide itself. Each must keep its address.
	Rivals []*domain.Runner

	art     *Art
	area    image.Rectangle
	camera  camera
	zoom    zoom
	group   group
	painter painter // of the frame being drawn, kept here so that a frame allocates nothing
	motion  motion
	placed  bool // the camera has been put somewhere

	frames   int  // calls of Update
	waited   int  // those during which the world waited to start, or was over
	observed bool // since the last Update

	particles particles
	actors    [domain.MaxRunners]actor
	wakes     map[*domain.Runner]*wake
	springs   []sprungSpring
	shake     float32 // pixels
	flash     flash
	// disturbedBy is the id of the Event behind the shake or the flash.
	disturbedBy int
	split       splitFlash
	refusal     int // frames left for which the HUD says no
	labels      labels
	bubble      bubble
}

// flash is a wash of colour over the viewport that fades away.
type flash struct {
	color    canvas.Color
	strength float32
}

// NewView returns a view of runner 0 that fills an area of the screen.
func (a *Art) NewView(area image.Rectangle) *View {
	v := &View{art: a, wakes: map[*domain.Runner]*wake{}, particles: particles{random: rand.New(rand.NewPCG(1, 2))}}
	v.SetArea(area)
	return v
}

// SplitScreen returns the area of the i-th of n viewports: the whole screen,
// its upper and lower halves, or its quarters, with a gap between them.
func SplitScreen(i, n int) image.Rectangle {
	const w, h, gap = canvas.Width / 2, canvas.Height / 2, 1
	switch n {
	case 1:
		return canvas.XYWH(0, 0, canvas.Width, canvas.Height)
	case 2:
		return canvas.XYWH(0, i*(h+gap), canvas.Width, h-gap)
	}
	return canvas.XYWH(i%2*(w+gap), i/2*(h+gap), w-gap, h-gap)
}

// SetArea moves or resizes the viewport.
func (v *View) SetArea(area image.Rectangle) {
	v.area = area
	v.zoomBy(0)
}

// Area returns the viewport's place on the screen.
func (v *View) Area() image.Rectangle { return v.area }

// StandAside holds the Actor some pixels further right, clear of a menu.
func (v *View) StandAside(pixels int) { v.camera.aside = float32(pixels) }

// ToScreen returns where a point of the world is drawn.
func (v *View) ToScreen(at domain.Vec) image.Point {
	return v.shrunk(pointOf(at), v.corner()).Sub(v.corner()).Add(v.area.Min)
}

// corner returns the world pixel at the top left of the latest frame, before any shake.
func (v *View) corner() image.Point {
	return v.onGrid(between(v.camera.corner(), v.camera.cameFrom, v.motion.lag))
}

// Reset forgets all effects and cuts to the Actor. Call it after a restart or a long seek.
func (v *View) Reset(w *domain.World) {
	v.Forget(w)
	v.motion.cut(w.Tick)
	v.camera.extent, v.placed = extentOf(w.Course().Level()), true
	v.cutTo(subjectOf(w.Course().Level(), &w.Runners[v.Actor]))
}

func (v *View) cutTo(s subject) {
	if len(v.Rivals) > 0 {
		v.cutToGroup(s)
	} else {
		v.Wide, v.zoom.held = v.Wide && !v.Widens, 0
		v.zoomBy(zoomFrames)
		v.camera.snap(s)
	}
	v.zoom.slip = 0
}

// Forget is Reset without the cut. Call it on each frame of rewinding or
// scrubbing, and when changing to the world of another ghost.
func (v *View) Forget(w *domain.World) {
	v.particles.live, v.springs = v.particles.live[:0], v.springs[:0]
	clear(v.wakes)
	v.shake, v.flash, v.split, v.refusal = 0, flash{}, splitFlash{}, 0
	for i := range w.Runners {
		v.actors[i] = actor{}
		v.actors[i].scarf.hang(v.neckOf(w, domain.Actor(i)))
	}
}

func subjectOf(level *domain.Level, r *domain.Runner) subject {
	s := subject{at: placeOf(r.Box().Centre()), velocity: velocityOf(r), grounded: r.Grounded() || r.Wall != 0}
	if r.Momentum != 0 {
		s.rush.x = s.velocity.x
	}
	if r.Grade != 0 { // the camera looks no further than the hill goes
		left := hillAhead(level, r) / rushTicksDown
		s.rush.y, s.velocity.y = clamp(s.velocity.y, -left, left), 0
	}
	if r.Roped() && !r.Grounded() { // the camera holds its height through the arc
		s.velocity.y, s.grounded, s.sunk = 0, true, s.at.y-placeOf(r.Rope.Anchor).y-3*tileSize
	}
	return s
}

// Update moves the camera after the Actor. Call it once in each of the scene's
// Updates, after the Steps, whether there were many or none.
func (v *View) Update(w *domain.World) { v.UpdateAt(w, Moment{Tick: w.Tick}) }

// UpdateAt is Update for a scene with slow motion, or whose ghosts outlast the world.
func (v *View) UpdateAt(w *domain.World, now Moment) {
	if !v.placed {
		v.Reset(w)
	}
	v.motion.advance(now, &v.art.Clock)
	r := &w.Runners[v.Actor]
	s := subjectOf(w.Course().Level(), r)
	s.at = s.at.plus(vecOf(v.motion.trackOf(r).shift(v.motion.Short)))
	if !r.Active() {
		s.velocity, s.rush = vec{}, vec{}
	}
	v.camera.extent = extentOf(w.Course().Level())
	switch {
	case v.camera.lost(s):
		v.cutTo(s)
	case len(v.Rivals) > 0:
		v.frame(s)
	default:
		v.widen(s, r)
		v.zoomBy(1)
		v.camera.follow(s)
	}
	if !v.observed && (w.Tick == 0 || w.Finished()) {
		v.waited++
		v.animate(w)
	}
	v.frames, v.observed = v.frames+1, false
	v.shake, v.flash.strength = v.shake*0.82, v.flash.strength*0.86
	v.split.framesLeft, v.refusal = max(0, v.split.framesLeft-1), max(0, v.refusal-1)
}

// beat is the time for animation: the world's, and running on while it waits.
func (v *View) beat(w *domain.World) int { return int(w.Tick) + v.waited }

// Frame is what a picture shows besides the world.
type Frame struct {
	// Ghosts are in order of importance: only the first few get a tag or a marker.
	Ghosts []Ghost
	// Names are the tags of the world's own runners, by actor.
	Names []string
	// Covered are parts of the screen that the scene draws over, which tags and markers avoid.
	Covered []image.Rectangle
	// Hitboxes outlines what collides, and so shows whole ticks only.
	Hitboxes bool
}

// Draw adds the picture of w to the canvas's batch.
func (v *View) Draw(w *domain.World, f Frame) {
	if !v.placed {
		v.Reset(w)
	}
	a, c, level := v.art, v.art.canvas, cmp.Or(v.Dressed, w.Course().Level())
	v.motion.begin(&a.Clock, f.Hitboxes)
	steady := v.corner()
	corner := v.onGrid(steady.Add(v.jolt()))
	sky := a.backdrop(level, 1)
	s := &v.painter
	defer func() { *s = painter{} }()
	*s = painter{
		Art: a, look: a.theme(level.Theme), level: level, world: w, actor: v.Actor, beat: v.beat(w),
		view: image.Rectangle{corner, corner.Add(v.camera.size)}, springs: v.springs, earlier: v.motion.earlier(w), daylight: sky.Near,
	}
	a.drawBackdrop(sky, v.area, v.viewpointAt(steady, extentOf(level)))
	c.PushClip(v.area)
	v.enterWorld(s.view)
	s.drawBackWall()
	s.drawScenery()
	if a.Options.GhostOpacity > 0 {
		v.drawGhosts(w, f.Ghosts, s.view)
	}
	v.drawTrails(w) // behind the course, so that they hide no hazard
	s.drawCourse()
	s.drawEnemies(&v.motion)
	v.drawAim(s)
	for i := range w.Runners {
		v.drawRope(s, domain.Actor(i))
	}
	v.drawParticles(true)
	for i := range w.Runners { // the Actor comes last, and so in front
		v.drawRunner(w, domain.Actor((int(v.Actor)+1+i)%len(w.Runners)))
	}
	s.drawChase()
	s.drawShots()
	v.drawParticles(false)
	if f.Hitboxes {
		s.drawHitboxes()
	}
	v.leaveWorld()
	lifeSize := image.Rectangle{corner, corner.Add(v.area.Size())}
	c.PushOffset(v.area.Min.X-corner.X, v.area.Min.Y-corner.Y)
	a.drawWeather(sky, lifeSize, v.frames)
	v.drawLabels(w, f, lifeSize)
	c.Pop()
	if v.flash.strength > 0.01 && a.Options.Flashes {
		c.Fill(v.area, canvas.Alpha(v.flash.color, v.flash.strength))
	}
	c.Pop()
}

func (v *View) drawParticles(behind bool) {
	for i := range v.particles.live {
		if p := &v.particles.live[i]; p.behind() == behind && float32(p.age) >= v.motion.back {
			v.art.drawParticle(p, v.motion.back)
		}
	}
}

// jolt is how far the picture is shaken in this frame.
func (v *View) jolt() image.Point {
	if !v.art.Options.Shake {
		return image.Point{}
	}
	return heading(float32(scenery.Noise(v.frames, 0)%64)/256 + float32(v.frames%2)/2).times(v.shake).pixel()
}
