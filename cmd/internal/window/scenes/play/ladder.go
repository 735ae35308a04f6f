package play

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// The ladder is a road on which the medals stand evenly apart.
var (
	ladderRoad = canvas.XYWH(58, 174, 376, 3)
	nextArea   = canvas.XYWH(452, 150, 136, 40)
)

// ladderTicks is how long the runner takes to get to the run's place on the road.
const ladderTicks = 45

// placeOnLadder is how far along the road a time stands, from 0 to 1. Its ends
// are a half slower than the easiest medal, and a twentieth faster than the hardest.
func placeOnLadder(times domain.Medals, time domain.Tick) float32 {
	var rungs []domain.Tick
	for m := records.NoMedal.Next(times); m != records.NoMedal; m = m.Next(times) {
		rungs = append(rungs, m.Time(times))
	}
	if time == 0 || rungs == nil {
		return 0
	}
	const beyond = 0.5 // the road after the last medal, in rungs
	slower, length := rungs[0]*3/2, float32(len(rungs))+beyond
	for i, rung := range rungs {
		if time > rung {
			return (float32(i) + max(0, float32(slower-time)/float32(max(slower-rung, 1)))) / length
		}
		slower = rung
	}
	return (float32(len(rungs)) + beyond*min(1, 20*float32(slower-time)/float32(slower))) / length
}

// drawLadder runs the player along the road to this run's time, past the medals
// that it beats. A ghost marks the run that it is set against.
func (r *result) drawLadder(s *stage.Stage, times domain.Medals, against records.Run) {
	c, road, record := s.Canvas, ladderRoad, r.report.after.Record
	if times == (domain.Medals{}) {
		s.UI.Label(image.Rect(road.Min.X, nextArea.Min.Y, nextArea.Max.X, nextArea.Max.Y), "This level has no medal times yet.", ui.Dim, canvas.Center)
		return
	}
	along := func(time domain.Tick) int { return road.Min.X + int(placeOnLadder(times, time)*float32(road.Dx())) }
	left := max(0, 1-float32(r.shown())/ladderTicks)
	runner := along(r.report.run.Time) - int(left*left*float32(along(r.report.run.Time)-road.Min.X))
	c.Fill(road, ui.Raised)
	c.GradientAcross(image.Rect(road.Min.X, road.Min.Y, runner, road.Max.Y), ui.Deep, ui.Accent)
	for medal := records.NoMedal.Next(times); medal != records.NoMedal; medal = medal.Next(times) {
		x, icon, ink := along(medal.Time(times)), describe.MedalIcon(medal), ui.Dim
		if record.Medal(times) >= medal {
			ink = icon.Color()
		}
		c.Rect(x, road.Min.Y-3, 1, 8, ink)
		s.UI.Icon(icon, x-ui.IconSize/2, road.Max.Y+3)
		c.Text(medal.Time(times).String(), x+ui.IconSize/2+4, road.Max.Y+6, ink)
	}
	if against.Finished() {
		s.UI.Icon(ui.Ghost, along(against.Time)-ui.IconSize/2, road.Min.Y-ui.IconSize-2)
	}
	model := render.Model{Costume: s.Settings.Costume, Scale: 1}
	if left > 0.1 {
		model.Gait = render.Running
	} else if r.record() || r.won() {
		model.Gait = render.Cheering
	}
	c.PushClip(resultPanel.Inset(1))
	s.Art.DrawModel(model, image.Pt(runner, road.Min.Y), r.age)
	c.Pop()
	large, small, ink := nextMedalOf(record, times)
	middle := nextArea.Min.X + nextArea.Dx()/2
	c.TextStyled(large, middle, nextArea.Min.Y+6, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 2, Align: canvas.Center})
	c.TextStyled(small, middle, nextArea.Min.Y+27, canvas.TextStyle{Color: ui.Ink, Align: canvas.Center})
}

// nextMedalOf says in two lines how far the next medal is from the player's best.
func nextMedalOf(record records.Record, times domain.Medals) (large, small string, ink canvas.Color) {
	next := record.Medal(times).Next(times)
	switch ink = describe.MedalIcon(next).Color(); {
	case next == records.NoMedal:
		return "All won", "Only your ghost is left", describe.MedalIcon(record.Medal(times)).Color()
	case !record.Best.Finished():
		return next.Time(times).String(), "earns " + next.String(), ink
	}
	return describe.Span(record.Best.Time - next.Time(times)), "to find for " + next.String(), ink
}
