package render

import (
	"math/rand/v2"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// maxParticles bounds the cost of a frame when many ticks are observed at once.
const maxParticles = 600

type particleKind uint8

const (
	puff    particleKind = iota // a disc that shrinks: dust and smoke
	chip                        // a square that falls: rubble
	streak                      // a line along its motion: sparks
	twinkle                     // a small star
	wave                        // a ring that spreads
	flare                       // a light that dies down
	caption                     // a number or a word that rises
	echo                        // the silhouette of a sprite
)

// motions says how each kind slows down and falls, per tick.
var motions = [...]struct{ drag, gravity float32 }{
	puff: {0.88, -0.02}, chip: {0.98, 0.2}, streak: {0.86, 0.02}, twinkle: {0.92, -0.01}, caption: {0.9, 0}, echo: {},
}

type particle struct {
	kind         particleKind
	at, velocity vec
	moved        vec // in the latest tick
	age, life    int
	size         int
	color        canvas.Color
	text         string        // of a caption
	sprite       canvas.Sprite // of an echo
	flip         bool
	lean         float32
	cause        int // the id of its Event, if that may be undone
}

// particles are short-lived decorations with a generator of their own.
type particles struct {
	live   []particle
	random *rand.Rand
	cause  int // of those being added
}

func (ps *particles) add(p particle) {
	if p.cause = ps.cause; len(ps.live) < maxParticles {
		ps.live = append(ps.live, p)
	}
}

// burst describes some particles thrown from one point.
type burst struct {
	kind        particleKind
	count, size int
	life        int
	speed       float32
	color       canvas.Color
	// aim and spread are in turns, clockwise from the right. No spread means all round.
	aim, spread float32
}

// Directions, in turns.
const (
	aimRight = 0
	aimDown  = 0.25
	aimLeft  = 0.5
	aimUp    = 0.75
)

func (ps *particles) throw(at vec, b burst) {
	if b.spread == 0 {
		b.spread = 1
	}
	for i := range b.count {
		share := (float32(i)+ps.random.Float32())/float32(b.count) - 0.5
		ps.add(particle{
			kind: b.kind, at: at, size: b.size, color: b.color,
			velocity: heading(b.aim + share*b.spread).times(b.speed * (0.45 + 0.55*ps.random.Float32())),
			life:     b.life - ps.random.IntN(b.life/3+1),
		})
	}
}

// near returns a random point within reach of at on both axes.
func (ps *particles) near(at vec, reach float32) vec {
	return at.plus(vec{2*ps.random.Float32() - 1, 2*ps.random.Float32() - 1}.times(reach))
}

func (ps *particles) step() {
	kept := ps.live[:0]
	for _, p := range ps.live {
		if p.age++; p.age < p.life {
			p.at, p.moved = p.at.plus(p.velocity), p.velocity
			p.velocity = p.velocity.times(motions[p.kind].drag).plus(vec{y: motions[p.kind].gravity})
			kept = append(kept, p)
		}
	}
	ps.live = kept
}

// behind reports whether the particle is drawn before the runners.
func (p *particle) behind() bool { return p.kind == echo || p.kind == puff || p.kind == flare }

// drawParticle draws a particle as it was some ticks back.
func (a *Art) drawParticle(p *particle, back float32) {
	head := p.at.minus(p.moved.times(back))
	c, at := a.canvas, head.pixel()
	left := 1 - (float32(p.age)-back)/float32(p.life)
	switch p.kind {
	case puff:
		radius := 1 + int(float32(p.size)*left*0.99)
		a.ring(at, radius, radius, canvas.Alpha(p.color, 3*left))
	case chip:
		c.Rect(at.X-p.size/2, at.Y-p.size/2+1, p.size, p.size, canvas.Alpha(ink, 3*left))
		c.Rect(at.X-p.size/2, at.Y-p.size/2, p.size, p.size, canvas.Alpha(p.color, 4*left))
	case streak:
		tail := head.minus(p.velocity.times(2.5)).pixel()
		c.Line(at.X, at.Y, tail.X, tail.Y, canvas.Alpha(p.color, 2*left))
	case twinkle:
		a.centred(a.strip("sparkle").at(p.age*4/p.life), at, canvas.Style{Tint: p.color})
	case wave:
		radius := 2 + int(float32(p.size)*(1-left*left*left))&^1
		a.ring(at, radius, 1+int(left*1.25), canvas.Alpha(p.color, left))
	case flare:
		if a.Options.Flashes {
			a.glow(at, p.size, p.color, left)
		}
	case caption:
		c.TextStyled(p.text, at.X, at.Y, canvas.TextStyle{Color: canvas.Alpha(p.color, 4*left), Outline: canvas.Alpha(ink, 4*left), Scale: p.size, Align: canvas.Center})
	case echo:
		a.drawFigure(p.sprite, at, canvas.Style{FlipX: p.flip, Angle: p.lean, Flash: p.color, Fade: 1 - 0.7*left})
	}
}
