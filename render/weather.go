package render

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// weather is what falls, drifts or hangs in a level's air. All of it is a plain function of the tick.
type weather struct {
	count int         // of motes
	drift image.Point // of the average one, in pixels a second
	sway  int         // pixels
	mote  func(skyPainter, mote)
	// indoors draws the motes in front of the level. Others pass behind it, so that
	// no rain falls in a cave and no flurry hides a spike.
	indoors bool
	// mist is how thickly it lies between the layers, from 0 to 1.
	mist float32
	// beyond draws what is behind the clouds.
	beyond func(skyPainter)
}

// mote is one drop, flake or spark.
type mote struct {
	x, y, number int
	pace         int // from 3 to 7: the nearer, the faster
}

var weathers = map[string]weather{
	"clear":     {},
	"rain":      {count: 150, drift: image.Pt(-70, 330), mote: skyPainter.drawDrop, mist: 0.2},
	"thunder":   {count: 220, drift: image.Pt(-190, 400), mote: skyPainter.drawDrop, mist: 0.15, beyond: skyPainter.drawLightning},
	"rainbow":   {count: 24, drift: image.Pt(-40, 280), mote: skyPainter.drawDrop, beyond: skyPainter.drawRainbow},
	"snow":      {count: 130, drift: image.Pt(-21, 25), sway: 9, mote: skyPainter.drawFlake},
	"blizzard":  {count: 300, drift: image.Pt(-210, 90), sway: 14, mote: skyPainter.drawFlake, mist: 0.5},
	"fog":       {mist: 0.8},
	"sand":      {count: 260, drift: image.Pt(170, 14), sway: 12, mote: skyPainter.drawGrain, mist: 0.55},
	"leaves":    {count: 44, drift: image.Pt(-26, 24), sway: 18, mote: skyPainter.drawLeaf},
	"petals":    {count: 60, drift: image.Pt(30, 15), sway: 14, mote: skyPainter.drawPetal},
	"fireflies": {count: 30, drift: image.Pt(2, -3), sway: 12, mote: skyPainter.drawFirefly, indoors: true},
	"embers":    {count: 44, drift: image.Pt(8, -25), sway: 9, mote: skyPainter.drawEmber, indoors: true},
	"ash":       {count: 70, drift: image.Pt(7, 14), sway: 7, mote: skyPainter.drawAsh, indoors: true, mist: 0.25},
	"lanterns":  {count: 26, drift: image.Pt(5, -9), sway: 5, mote: skyPainter.drawLantern},
	"meteors":   {beyond: skyPainter.drawMeteors},
	"birds":     {beyond: skyPainter.drawBirds},
	"sunbeams":  {count: 24, drift: image.Pt(5, 3), sway: 8, mote: skyPainter.drawDust, indoors: true, beyond: skyPainter.drawSunbeams},
}

// drawWeather draws over a view the motes that also drift indoors.
func (a *Art) drawWeather(b *backdrop, view image.Rectangle, tick int) {
	if b.weather.indoors {
		a.canvas.PushOffset(view.Min.X, view.Min.Y)
		skyPainter{art: a, backdrop: b, viewpoint: viewpoint{tick: tick}}.drawMotes(view.Min)
		a.canvas.Pop()
	}
}

// drawMotes scatters them over the screen, as seen by a camera at some place.
// For a player who wants a steady picture there are fewer, and they are slower.
func (s skyPainter) drawMotes(camera image.Point) {
	const spanX, spanY = scenery.Width + 32, scenery.Height + 32
	w, count, tick := &s.weather, s.weather.count, int64(s.tick)
	if !s.art.Options.Shake {
		count, tick = count/3, tick/2
	}
	for i := range count * 2 / (1 + s.shrink) {
		pace := 3 + i%5
		gone := func(speed, span int) int { return int(tick * int64(speed*pace) / 300 % int64(span)) }
		x := scenery.Noise(i, 3)%spanX + gone(w.drift.X, spanX) + round(float32(w.sway)*s.wave(314, i)) - camera.X*(pace+2)/10
		y := scenery.Noise(i, 4)%spanY + gone(w.drift.Y, spanY) - camera.Y*(pace+2)/10
		w.mote(s, mote{scenery.Wrap(x, spanX) - 16, scenery.Wrap(y, spanY) - 16, i, pace})
	}
}

func (s skyPainter) drawDrop(m mote) {
	length := 2*m.pace + 2*s.shrink
	s.line(m.x, m.y, length*s.weather.drift.X/s.weather.drift.Y, length, canvas.Alpha(canvas.Mix(s.Glint, cyan, 0.4), float32(m.pace)/18))
}

func (s skyPainter) drawFlake(m mote) {
	size := 1 + m.pace/6
	s.rect(m.x, m.y, size-s.weather.drift.X*m.pace/900, size, canvas.Alpha(white, float32(m.pace)/10))
}

// drawGrain is a speck, since a streak would be taken for a wind that carries the runner.
func (s skyPainter) drawGrain(m mote) {
	s.rect(m.x, m.y, 1+m.pace/5, 1+m.pace/7, canvas.Alpha(canvas.Mix(s.Glint, tan, float32(m.number%3)/2), 0.7))
}

// drawTumbling is a scrap that turns over as it falls.
func (s skyPainter) drawTumbling(m mote, color canvas.Color) {
	turn, size := round(1.4*s.wave(90+m.pace*9, m.number)), 1+m.pace/3
	s.rect(m.x, m.y, size, 2, color)
	s.rect(m.x+turn, m.y+1, size, 1+turn&1, canvas.Mix(color, s.Layers[2], 0.3))
}

func (s skyPainter) drawLeaf(m mote) {
	s.drawTumbling(m, canvas.Mix(canvas.Mix(orange, yellow, float32(m.number%4)/4), s.Layers[1], 0.25))
}

func (s skyPainter) drawPetal(m mote) {
	s.drawTumbling(m, canvas.Mix(canvas.RGB(0xffa8c8), white, float32(m.number%3)/3))
}

func (s skyPainter) drawFirefly(m mote) {
	shine := 0.55 + 0.45*s.flicker(138, m.number*7)
	s.glow(m.x, m.y, 7, canvas.RGB(0xb4e066), 0.4*shine)
	s.rect(m.x, m.y, 1, 1, canvas.Alpha(canvas.RGB(0xf0ffb0), shine))
}

func (s skyPainter) drawEmber(m mote) {
	shine := 0.55 + 0.45*s.flicker(138, m.number*7)
	s.rect(m.x, m.y, 1, 1+m.pace/6, canvas.Alpha(canvas.Mix(orange, yellow, shine), 0.8*shine))
}

func (s skyPainter) drawAsh(m mote) {
	s.rect(m.x, m.y, 1+m.pace/6, 1+m.pace/7, canvas.Alpha(canvas.Mix(slate, silver, float32(m.number%3)/2), 0.6))
}

func (s skyPainter) drawDust(m mote) {
	s.rect(m.x, m.y, 1, 1, canvas.Alpha(s.Glint, 0.5+0.3*s.flicker(200, m.number)))
}

func (s skyPainter) drawLantern(m mote) {
	size, paper := m.pace/2, canvas.RGB(0xffb058)
	s.glow(m.x+size/2, m.y+size, 4*size+3, paper, 0.3+0.06*s.flicker(138, m.number))
	s.rect(m.x, m.y, size, size+1, canvas.Alpha(paper, 0.7))
	s.rect(m.x, m.y+size, size, 1, canvas.Alpha(canvas.RGB(0xfff0c0), 0.8))
}

// drawMist lays a bank of it over the foot of a layer, with wisps that drift along its top.
func (s skyPainter) drawMist(layer, sunk int) {
	color := canvas.Mix(s.Sky[len(s.Sky)-2], s.Layers[layer], 0.3)
	if s.Look.Weather == "sand" {
		color = canvas.Mix(color, tan, 0.5)
	}
	top, thick := 120+layer*36+sunk, canvas.Alpha(color, s.weather.mist*(0.62-0.1*float32(layer)))
	s.art.canvas.Gradient(s.area(0, top, scenery.Width, 100), canvas.Alpha(color, 0), thick)
	s.rect(0, top+100, scenery.Width, scenery.Height, thick)
	const wisp = 240
	for i := 0; i < 2 && s.weather.mist > 0.3; i++ {
		gone := s.tick*(4+s.weather.drift.X/5)*(2+layer)/120 - round(float32(s.across)*layerDepths[layer])
		x := scenery.Wrap(gone+i*530+layer*310, scenery.Width+2*wisp) - wisp
		s.puff(x, top+i*30-10, wisp, 30, canvas.Alpha(color, s.weather.mist*0.8))
	}
}
