package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

const (
	wakeTicks = 32
	// A wake is broken by a longer gap in time, or by a faster move, as at a respawn.
	longestWakeGap, fastestWake = 8, 24
	// maxWakes bounds those kept for the ghosts of a crowd whose leaders keep changing.
	maxWakes = 64
)

// wake is where a runner has lately been. A trail is worked out from that alone,
// so ghosts, which have no Events, leave the same trail as runners.
type wake struct {
	places [wakeTicks]vec // by tick
	tick   domain.Tick    // of the newest
	length int
}

// note adds a place, and fills in any ticks that went unseen.
func (k *wake) note(tick domain.Tick, at vec) {
	gap, last := int(tick-k.tick), k.back(0)
	if k.length == 0 || gap < 0 || gap > longestWakeGap || at.minus(last).length() > float32(fastestWake*max(gap, 1)) {
		k.length, gap, last = 0, 1, at
	}
	for i := range gap {
		k.places[scenery.Wrap(int(tick)-i, wakeTicks)] = at.plus(last.minus(at).times(float32(i) / float32(gap)))
	}
	k.tick, k.length = tick, min(k.length+gap, wakeTicks)
}

func (k *wake) back(ticks int) vec { return k.places[scenery.Wrap(int(k.tick)-ticks, wakeTicks)] }

// wakeOf brings a runner's wake up to a tick.
func (v *View) wakeOf(r *domain.Runner, tick domain.Tick) *wake {
	k := v.wakes[r]
	if k == nil {
		if len(v.wakes) == maxWakes {
			clear(v.wakes)
		}
		k = new(wake)
		v.wakes[r] = k
	}
	k.note(tick, placeOf(r.Box().Centre()))
	return k
}

// trailLook is how one trail appears: as a band, as motes, or both.
type trailLook struct {
	// width is the band's in pixels, and reach its length in ticks.
	width, reach int
	// every is the ticks between motes, of which each lasts for life. They are
	// thrown up to scatter pixels a tick, and drift down by fall.
	every, life   int
	scatter, fall float32
	// tumbles runs through the sprite's frames over and over, and not once in a life.
	tumbles, glows bool
}

var trailLooks = [domain.NumTrails]trailLook{
	domain.Leaves:  {every: 3, life: 31, scatter: 0.25, fall: 0.15, tumbles: true},
	domain.Bubbles: {every: 3, life: 31, scatter: 0.2, fall: -0.45},
	domain.Sparks:  {every: 1, life: 20, scatter: 0.6, fall: 0.25, glows: true},
	domain.Ribbon:  {width: 4, reach: 24},
	domain.Snow:    {every: 2, life: 31, scatter: 0.25, fall: 0.15, tumbles: true},
	domain.Hearts:  {every: 4, life: 31, scatter: 0.15, fall: -0.35},
	domain.Flames:  {every: 1, life: 20, scatter: 0.15, fall: -0.5, glows: true},
	domain.Stars:   {every: 3, life: 31, scatter: 0.35, glows: true},
	domain.Comet:   {width: 12, reach: 20, glows: true},
	domain.Rainbow: {width: 12, reach: 28},
}

// drawTrail draws a trail along a wake. A ribbon takes the wearer's colour.
func (a *Art) drawTrail(trail domain.Trail, k *wake, wearer canvas.Color, strength float32) {
	look, name := &trailLooks[trail], trailArt[trail]
	colors := a.sheet.Ramp(name)
	for age := min(k.length-2, max(look.reach, look.life)); age > 0; age-- {
		from, to := k.back(age+1), k.back(age)
		if to.minus(from).length() < 0.5 {
			continue // standing still leaves nothing
		}
		if born := int(k.tick) - age; look.every > 0 && born%look.every == 0 {
			a.drawMote(look, a.strip(name), colors, to, born, age, strength)
		}
		if look.width == 0 {
			continue
		}
		left := 1 - float32(age)/float32(look.reach+1)
		color, width, fade := colors[age*len(colors)/(look.reach+1)], max(1, round(float32(look.width)*left)), strength*min(1, 1.6*left)
		switch trail {
		case domain.Rainbow:
			for i, stripe := range colors {
				a.drawBand(from, to, 2*i-len(colors)+1, 2, canvas.Alpha(stripe, 0.8*fade))
			}
		case domain.Ribbon:
			a.drawBand(from, to, round(2*sin(float32((int(k.tick)-age)%3600)/2)), width, canvas.Alpha(wearer, fade))
		default:
			a.glow(to.pixel(), 4+width, color, 0.25*fade)
			a.drawBand(from, to, 0, width, canvas.Alpha(color, 0.8*fade))
		}
	}
}

// trailArt names each trail's ramp and sprite, so that drawing joins no strings.
var trailArt = func() (names [domain.NumTrails]string) {
	for trail := range domain.NumTrails {
		names[trail] = "trail." + trail.String()
	}
	return names
}()

// drawBand joins two places with slices across the way that they lie, set off to one side by shift.
func (a *Art) drawBand(from, to vec, shift, width int, color canvas.Color) {
	start, way := from.pixel(), to.pixel().Sub(from.pixel())
	across, down := max(way.X, -way.X), max(way.Y, -way.Y)
	for i, steps := 0, max(across, down); i < steps; i++ {
		if at := start.Add(way.Mul(i).Div(steps)); 2*across >= down {
			a.canvas.Rect(at.X, at.Y+shift-width/2, 1, width, color)
		} else {
			a.canvas.Rect(at.X+shift-width/2, at.Y, width, 1, color)
		}
	}
}

func (a *Art) drawMote(look *trailLook, frames strip, colors []canvas.Color, origin vec, born, age int, strength float32) {
	luck, left := scenery.Noise(born, 7), 1-float32(age)/float32(look.life+1)
	drift := heading(float32(luck%64) / 64).times(look.scatter).plus(vec{y: look.fall})
	at := origin.plus(vec{y: float32(luck>>8%11 - 4)}).plus(drift.times(float32(age))).pixel()
	frame, shade := age*len(frames)/(look.life+1), age*len(colors)/(look.life+1)
	if look.tumbles {
		frame, shade = age/6+luck>>12, luck>>16%len(colors)
	}
	if look.glows {
		a.glow(at, 9, colors[shade], 0.25*left*strength)
	}
	fade := 1 - strength*min(1, 3*left)
	a.centred(frames.at(frame), at.Add(image.Pt(0, 1)), canvas.Style{Tint: ink, Fade: 0.5 + fade/2}) // for a pale sky
	a.centred(frames.at(frame), at, canvas.Style{Tint: colors[shade], Fade: fade})
}
