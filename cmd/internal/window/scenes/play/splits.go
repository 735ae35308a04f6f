package play

import (
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

const (
	splitRows   = 7
	splitHeight = 13 // at the least; fewer rows share out the room
)

var splitsArea = canvas.XYWH(324, 207, 264, 122)

func (r *result) scrollSplits(s *stage.Stage) {
	r.firstRow += s.Input.Mouse().Swiped(splitsArea, splitHeight) - s.Input.Mouse().Wheel
	if s.Input.Repeated(input.MenuRight) {
		r.firstRow += splitRows
	}
	if s.Input.Repeated(input.MenuLeft) {
		r.firstRow -= splitRows
	}
	r.firstRow = max(0, min(r.firstRow, len(r.report.run.Splits)+1-splitRows))
}

// drawSplits is a row for each checkpoint and the goal: the time there, the gap
// to another run, the segment that led to it, and that segment's best. A bar
// under each shows which part of the run it was.
func drawSplits(s *stage.Stage, r *report, against records.Run, first int) {
	c, area := s.Canvas, splitsArea
	columns := [4]int{area.Min.X + 100, area.Min.X + 150, area.Min.X + 208, area.Max.X - 4}
	c.Text("Splits", area.Min.X, area.Min.Y, ui.Accent)
	for i, title := range [4]string{"Time", "Gap", "Segment", "Best"} {
		right(s, title, columns[i], area.Min.Y, ui.Dim)
	}
	segments := r.run.Segments()
	height := min(2*splitHeight+4, splitRows*splitHeight/max(1, min(len(segments), splitRows)))
	across := func(time domain.Tick) int { return area.Min.X + int(time)*(area.Dx()-4)/int(max(r.run.Ticks, 1)) }
	y, time := area.Min.Y+15, domain.Tick(0)
	for i, segment := range segments {
		if time += segment.Ticks; i < first || i >= first+splitRows {
			continue
		}
		name, rival := "Split "+strconv.Itoa(i+1), splitOf(against, segment.To)
		if segment.To == domain.NoPiece {
			name, rival = "Goal", against.Time
		}
		top, thick := y+(height-splitHeight)/3, max(1, height/6)
		c.Text(name, area.Min.X, top, ui.Ink)
		right(s, time.String(), columns[0], top, ui.Bright)
		if rival > 0 {
			right(s, (time - rival).Gap(), columns[1], top, s.Art.GapColor(time-rival))
		} else {
			right(s, "-", columns[1], top, ui.Faint)
		}
		ink, bar := ui.Ink, ui.Deep
		if was, ok := r.before.Segments[segment.Leg]; ok && r.counts() && segment.Ticks < was {
			ink, bar = ui.Gold.Color(), ui.Gold.Color()
		}
		right(s, segment.Ticks.String(), columns[2], top, ink)
		if best, ok := r.after.Segments[segment.Leg]; ok {
			right(s, best.String(), columns[3], top, ui.Dim)
		}
		c.Rect(area.Min.X, top+9, area.Dx()-4, thick, ui.Raised)
		c.Rect(across(time-segment.Ticks), top+9, across(time)-across(time-segment.Ticks), thick, bar)
		y += height
	}
	if len(segments) > splitRows {
		track := image.Rect(area.Max.X, area.Min.Y+14, area.Max.X+8, y-2)
		s.UI.ScrollBar(track, ui.Scroll{First: first, Shown: splitRows, Total: len(segments)}, false)
	}
	if sum := r.after.SumOfBest(); sum > 0 {
		c.Text("Sum of best segments", area.Min.X, y+4, ui.Dim)
		right(s, sum.String(), columns[3], y+4, ui.Bright)
	}
}

func right(s *stage.Stage, text string, x, y int, ink canvas.Color) {
	s.Canvas.TextStyled(text, x, y, canvas.TextStyle{Color: ink, Align: canvas.Right})
}
