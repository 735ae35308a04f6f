package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// Progress draws a bar in r, filled from the left by a fraction from 0 to 1.
func (p *Painter) Progress(r image.Rectangle, fraction float32) {
	p.c.Fill(r, Edge)
	p.c.GradientAcross(sides(r, 0, r.Dx()-share(r.Dx(), fraction)), canvas.Mix(Deep, Accent, 0.3), Accent)
}

func share(length int, fraction float32) int {
	return min(max(int(float32(length)*fraction+0.5), 0), length)
}

// Slider draws a track across r with a knob at a fraction from 0 to 1.
func (p *Painter) Slider(r image.Rectangle, fraction float32, active bool) {
	p.Progress(Centered(r, r.Dx(), 3), fraction)
	knob := Ink
	if active {
		knob = Bright
	}
	p.box(canvas.XYWH(r.Min.X+share(r.Dx(), fraction)-2, TextY(r)-2, 5, 11), knob, Night)
}

// Button draws a push button that fills r.
func (p *Painter) Button(r image.Rectangle, label string, selected bool) {
	fill, edge, ink := Raised, Edge, Ink
	if selected {
		fill, edge, ink = Deep, Accent, Bright
	}
	p.box(r, fill, edge)
	p.Label(sides(r, 2, 2), label, ink, canvas.Center)
}

// TabArea returns where a tab is when count of them share the strip r.
func TabArea(r image.Rectangle, index, count int) image.Rectangle {
	return image.Rect(r.Min.X+r.Dx()*index/count, r.Min.Y, r.Min.X+r.Dx()*(index+1)/count, r.Max.Y)
}

// Tabs draws a strip of tabs of equal width.
func (p *Painter) Tabs(r image.Rectangle, labels []string, selected int) {
	p.c.Rect(r.Min.X, r.Max.Y-1, r.Dx(), 1, Edge)
	for i, label := range labels {
		tab, ink := TabArea(r, i, len(labels)), Dim
		if i == selected {
			ink = Bright
			p.c.Gradient(tab, canvas.Color{}, canvas.Alpha(Deep, 0.8))
			p.c.Rect(tab.Min.X, tab.Max.Y-1, tab.Dx(), 1, Accent)
		}
		p.Label(sides(tab, 3, 3), label, ink, canvas.Center)
	}
}

// Scroll says which part of a list shows: Shown rows out of Total, from First.
type Scroll struct{ First, Shown, Total int }

// Thumb returns the handle of a scroll bar that fills track.
func (s Scroll) Thumb(track image.Rectangle) image.Rectangle {
	const shortest = 12
	if s.Total <= s.Shown {
		return track
	}
	height := min(max(track.Dy()*s.Shown/s.Total, shortest), track.Dy())
	return canvas.XYWH(track.Min.X, track.Min.Y+(track.Dy()-height)*s.First/(s.Total-s.Shown), track.Dx(), height)
}

// ScrollBar draws a scroll bar down the middle of track.
func (p *Painter) ScrollBar(track image.Rectangle, scroll Scroll, active bool) {
	fill := Dim
	if active {
		fill = Accent
	}
	track = Centered(track, 3, track.Dy())
	p.c.Fill(track, Raised)
	p.rounded(scroll.Thumb(track), fill)
}
