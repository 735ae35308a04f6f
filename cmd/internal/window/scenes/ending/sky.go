package ending

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// sweepTicks is how long a new light takes to cross the screen.
const sweepTicks = 130

// hour is the road in one light, which begins to come in at an age.
type hour struct {
	from  int
	level *domain.Level
	glow  canvas.Color
}

// sky is the hours of the road, in order.
type sky [3]hour

func newSky(r road) sky {
	night := r.start.Course().Level()
	in := func(light, weather string) *domain.Level {
		level := night.Clone()
		level.Look.Light, level.Look.Weather = light, weather
		return level
	}
	return sky{
		{-sweepTicks, night, ui.Night},
		{len(r.steps) * 2 / 5, in("dusk", "clear"), canvas.RGB(0x8460a0)},
		{len(r.steps) * 4 / 5, in("dawn", "birds"), canvas.RGB(0xffecbc)},
	}
}

// draw has picture draw the road as it is lit at an age. A new light comes in
// from the east, with a band of its glow to hide the join.
func (k *sky) draw(s *stage.Stage, age int, picture func(*domain.Level)) {
	const band = 150
	now := len(k) - 1
	for age < k[now].from {
		now--
	}
	since := age - k[now].from
	if since >= sweepTicks {
		picture(k[now].level)
		return
	}
	c, join := s.Canvas, canvas.Width+band-(canvas.Width+2*band)*since/sweepTicks
	for i, side := range [...]image.Rectangle{image.Rect(-band, 0, join, canvas.Height), image.Rect(join, 0, canvas.Width+band, canvas.Height)} {
		c.PushClip(side.Intersect(ui.Screen))
		picture(k[now-1+i].level)
		c.Pop()
	}
	glow, none := canvas.Alpha(k[now].glow, 0.85), canvas.Alpha(k[now].glow, 0)
	c.GradientAcross(image.Rect(join-band, 0, join, canvas.Height), none, glow)
	c.GradientAcross(image.Rect(join, 0, join+band, canvas.Height), glow, none)
}
