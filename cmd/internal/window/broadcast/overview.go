package broadcast

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

const stripWidth = 270

// easeShares moves the strip's pins some of the way to the latest ranking.
func (b *Broadcast) easeShares(way float32) {
	for i, e := range b.Race.Entrants {
		b.shares[i] += (b.Race.Share(e) - b.shares[i]) * way
	}
}

// Share is how much of the course is behind an entrant, as the strip shows it.
func (b *Broadcast) Share(e *race.Entrant) float32 { return b.shares[e.Number] }

func (b *Broadcast) drawStrip(area image.Rectangle) {
	r := b.Race
	b.pins = append(b.pins[:0], render.Pin{Share: b.shares[r.Followed.Number], Color: b.Color(r.Followed)})
	for _, e := range r.Standings {
		if e != r.Followed && e.Status <= race.Running {
			b.pins = append(b.pins, render.Pin{Share: b.shares[e.Number], Color: b.Color(e)})
		}
	}
	b.art.DrawStrip(area, r.Checkpoints, b.pins)
}

// drawWholeLevel draws every run's whole line faintly, and those of the listed entrants brightly as far as they have got.
func (b *Broadcast) drawWholeLevel(c *canvas.Canvas) {
	const clockRoom, mostPoints = 32, 1024
	r, area := b.Race, b.view.Area()
	c.Fill(area, ui.Night)
	if b.routes == nil || !b.routes.Current() {
		room := image.Rect(area.Min.X+margin, area.Min.Y+clockRoom, area.Max.X-margin, area.Max.Y-render.StripHeight-margin)
		if r.Contested() {
			room.Min.X += standingsWidth + margin
		}
		b.routes = b.art.NewRouteMap(r.Followed.Replay.Level(), room)
		for _, e := range r.Entrants {
			color := b.Color(e)
			for i := range e.Trace.Until(e.End()) {
				b.routes.Track(e.Trace.At(i), color)
			}
		}
	}
	b.routes.Draw()
	listed := b.listed()
	for _, e := range slices.Backward(listed) {
		n := e.Trace.Until(e.Tick)
		step := 1 + n/mostPoints
		b.routes.DrawLine(n/step, func(i int) image.Point { return e.Trace.At(i * step) }, b.Color(e))
	}
	for _, e := range r.Entrants {
		b.routes.DrawRunner(&e.Runner, "", b.Color(e))
	}
	for _, e := range listed {
		b.routes.DrawRunner(&e.Runner, e.Name, b.Color(e))
	}
}
