package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// TrophySize is the width and height of an icon as a trophy.
const TrophySize = 65

// StampTicks is how long after it appears a trophy lands.
const StampTicks = 10

// Trophy draws an icon at its largest about a point. For its first ticks of age
// it falls towards the screen, and then it rebounds and settles.
func (p *Painter) Trophy(i Icon, at image.Point, age int) {
	style := canvas.Style{PivotX: TrophySize / 2, PivotY: TrophySize / 2}
	if falling := float32(StampTicks-age) / StampTicks; falling > 0 {
		style.ScaleX, style.Fade, style.Angle = 1+2*falling*falling, falling, -0.5*falling
	} else if since := float64(age - StampTicks); since < 20 {
		style.ScaleX = 1 - float32(0.16*math.Sin(since/2)*(1-since/20))
	}
	style.ScaleY = style.ScaleX
	p.c.DrawStyled(p.sprite(&p.icons[i][2], i, TrophySize), at.X, at.Y, style)
}

// Rays draws a slowly turning sunburst about a point, which opens over its first ticks of age.
func (p *Painter) Rays(at image.Point, radius int, light canvas.Color, age int) {
	const size, count, opening = 192, 12, 14
	if age <= 0 {
		return
	}
	if p.rays.W == 0 {
		img := image.NewNRGBA(image.Rect(0, 0, size, size))
		for i := range size * size {
			x, y := float64(i%size-size/2)+0.5, float64(i/size-size/2)+0.5
			near := max(0, 1-math.Hypot(x, y)/(size/2))
			beam := min(1, max(0.2, 0.5+3*math.Sin(count*math.Atan2(y, x))))
			img.SetNRGBA(i%size, i/size, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: uint8(0xff * near * beam)})
		}
		p.rays = p.c.Add(img)
	}
	scale := float32(2*radius*min(age, opening)) / (size * opening)
	p.c.DrawStyled(p.rays, at.X, at.Y, canvas.Style{PivotX: size / 2, PivotY: size / 2, ScaleX: scale, ScaleY: scale, Angle: float32(age%36000) / 150, Tint: light})
}

// confettiTicks is how long confetti lasts.
const confettiTicks = 150

// Confetti draws scraps of paper some ticks after they were thrown up from a point, to flutter down.
func (p *Painter) Confetti(from image.Point, age int, colors ...canvas.Color) {
	const count = 56
	if age <= 0 || age >= confettiTicks {
		return
	}
	time := float64(age)
	for i := range count {
		// Steps of the golden ratio spread the scraps evenly, with no pattern.
		_, turn := math.Modf(float64(i) * math.Phi)
		down, across := math.Sincos(math.Pi * (0.9 + 1.2*turn))
		thrown := (30 + 130*float64(i)/count) * (1 - math.Exp(-time/12))
		x := from.X + int(across*thrown*1.3+4*math.Sin(time/9+float64(i)))
		y := from.Y + int(down*thrown*0.7+time*(0.7+0.15*float64(i%5))*min(1, time/40))
		flutter := (age/4 + i) % 4
		p.c.Rect(x, y, [...]int{3, 2, 1, 2}[flutter], [...]int{2, 3, 3, 2}[flutter], canvas.Alpha(colors[i%len(colors)], float32(confettiTicks-age)/30))
	}
}

// Party is the colours of confetti for no medal in particular.
var Party = []canvas.Color{Accent, Warn, Violet, Good, Bad, Bright}
