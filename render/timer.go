package render

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// timerScale keeps times small in a split screen, where room is short.
func (v *View) timerScale() int {
	if v.area.Dy() <= canvas.Height/2 {
		return 1
	}
	return 2
}

// drawTimer gives every digit the same room, so that the time does not tremble.
func (v *View) drawTimer(w *domain.World, r *domain.Runner, elapsed domain.Tick, top image.Point) {
	scale := v.timerScale()
	digitWidth, markWidth := 6*scale, 3*scale
	time, style := w.Tick, canvas.TextStyle{Color: white, Shadow: ink, Scale: scale, Align: canvas.Center}
	if r.FinishedAt > 0 {
		time, style.Color = r.FinishedAt, yellow
	}
	text := (elapsed + time).String()
	marks := strings.Count(text, ":") + 1
	width := (len(text)-marks)*digitWidth + marks*markWidth
	x := top.X - width/2
	v.art.plate(canvas.XYWH(x-5, top.Y-2, width+10, canvas.CapHeight*scale+8), canvas.Alpha(ink, 0.72))
	for i := range len(text) {
		room := digitWidth
		if text[i] == ':' || text[i] == '.' {
			room = markWidth
		}
		v.art.canvas.TextStyled(text[i:i+1], x+room/2, top.Y+2, style)
		x += room
	}
}

const splitFrames = 150

// splitFlash is a checkpoint's time, shown for a while under the timer.
type splitFlash struct {
	text       string
	gap        domain.Tick // negative when ahead
	scale      int         // small for a bare time, which would pass for a second clock
	framesLeft int
}

// ShowSplit flashes the time at a checkpoint against the time to beat there,
// or alone if rival is 0.
func (v *View) ShowSplit(time, rival domain.Tick) {
	v.split = splitFlash{text: "Split " + time.String(), scale: 1, framesLeft: splitFrames}
	if rival > 0 {
		v.split.text, v.split.gap, v.split.scale = (time - rival).Gap(), time-rival, v.timerScale()
	}
}

// GapColor is the colour for a difference of times: negative is ahead.
func (a *Art) GapColor(ticks domain.Tick) canvas.Color {
	ahead, behind := green, canvas.Mix(red, white, 0.25)
	if a.Options.ColorBlind {
		ahead, behind = cyan, canvas.Mix(orange, yellow, 0.5)
	}
	switch {
	case ticks < 0:
		return ahead
	case ticks > 0:
		return behind
	}
	return white
}

func (v *View) drawSplit(top image.Point) {
	if v.split.framesLeft == 0 {
		return
	}
	strength := min(1, float32(v.split.framesLeft)/15)
	top.Y -= max(0, v.split.framesLeft-splitFrames+6)
	width := canvas.TextWidth(v.split.text)*v.split.scale + 10
	v.art.plate(canvas.XYWH(top.X-width/2, top.Y, width, canvas.CapHeight*v.split.scale+6), canvas.Alpha(ink, 0.72*strength))
	v.art.canvas.TextStyled(v.split.text, top.X, top.Y+3, canvas.TextStyle{
		Color: canvas.Alpha(v.art.GapColor(v.split.gap), strength), Shadow: canvas.Alpha(ink, strength), Scale: v.split.scale, Align: canvas.Center,
	})
}
