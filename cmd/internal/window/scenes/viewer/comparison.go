package viewer

import (
	"fmt"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

var (
	// graphArea takes the foot of the picture. Its plot lines up with the timeline.
	graphArea = image.Rect(0, deckArea.Min.Y-60, canvas.Width, deckArea.Min.Y)
	plot      = image.Rect(track.Min.X, graphArea.Min.Y+14, track.Max.X, graphArea.Max.Y-4)
)

// comparison is two entrants, and the gap between them along the course.
type comparison struct {
	pair [2]*race.Entrant
	// gaps has how far the second is behind for each column of the plot, from least to most.
	gaps        []domain.Tick
	least, most domain.Tick
	meetings    []race.Meeting
	level       int // the meeting at which they start level
}

// compare opens a viewer of two entrants' runs alone.
func (v *Viewer) compare(s *stage.Stage, a, b *race.Entrant) {
	next := OfField(v.config, race.Field{Runs: []race.Source{a.Source, b.Source}})
	numbers := [2]int{int(a.Actor), len(a.Replay.Runners) + int(b.Actor)}
	if a.Shares(b) {
		next, numbers[1] = OfField(v.config, race.Field{Runs: []race.Source{a.Source}}), int(b.Actor)
	}
	next.compared, v.clock.paused = &numbers, true
	s.Push(next)
}

func newComparison(r *race.Race, numbers [2]int) *comparison {
	const leastRange = domain.TicksPerSecond / 4 // so that a tick's doubt does not look like a gap
	a, b := r.Entrants[numbers[0]], r.Entrants[numbers[1]]
	c := &comparison{pair: [2]*race.Entrant{a, b}, gaps: race.Gaps(a, b, plot.Dx()), meetings: r.Meetings(a, b)}
	c.least, c.most = min(slices.Min(c.gaps), -leastRange), max(slices.Max(c.gaps), leastRange)
	return c
}

func xOfShare(share float32) int { return plot.Min.X + int(share*float32(plot.Dx()-1)) }

// meetingNear is the one whose flag is nearest to a column.
func (c *comparison) meetingNear(x int) (nearest int) {
	off := func(i int) int { return max(xOfShare(c.meetings[i].Share)-x, x-xOfShare(c.meetings[i].Share)) }
	for i := range c.meetings {
		if off(i) < off(nearest) {
			nearest = i
		}
	}
	return nearest
}

// startLevel plays on from a meeting, with both runners there at once.
func (v *Viewer) startLevel(s *stage.Stage, meeting int) {
	c, r := v.comparison, v.cast.Race
	if c.pair[0].Shares(c.pair[1]) {
		s.Warn("These two ran in one world, so neither can be moved in time.")
		return
	}
	c.level = (meeting + len(c.meetings)) % len(c.meetings)
	r.StartLevel(c.pair[0], c.pair[1], c.meetings[c.level])
	v.cast.Cut()
	v.clock = transport{tick: r.Tick(), end: r.End, speed: v.clock.speed}
	v.deck.timeline.marked = nil
	if v.cast.Caption = ""; c.level > 0 {
		v.cast.Caption = fmt.Sprint("Together from checkpoint ", c.level)
	}
}

func (v *Viewer) drawComparison(s *stage.Stage) {
	c, paint, r := v.comparison, s.Canvas, v.cast.Race
	paint.Fill(graphArea, ui.Slate)
	paint.Rect(0, graphArea.Min.Y, canvas.Width, 1, ui.Edge)
	paint.Fill(plot, ui.Night)
	yOf := func(gap domain.Tick) int { return plot.Max.Y - 1 - int(gap-c.least)*(plot.Dy()-1)/int(c.most-c.least) }
	inks := [2]canvas.Color{v.cast.Color(c.pair[0]), v.cast.Color(c.pair[1])}
	ahead := func(gap domain.Tick) int { return int(min(max(-gap, 0), 1)) }
	paint.Rect(plot.Min.X, yOf(0), plot.Dx(), 1, ui.Faint)
	for i, gap := range c.gaps {
		x, ink := plot.Min.X+i, inks[ahead(gap)]
		paint.Line(x, yOf(0), x, yOf(gap), canvas.Alpha(ink, 0.3))
		paint.Line(x, yOf(c.gaps[max(i-1, 0)]), x, yOf(gap), ink)
	}
	for i, m := range c.meetings {
		x, ink := xOfShare(m.Share), ui.Dim
		if i == c.level {
			ink = ui.Good
		}
		paint.Rect(x, plot.Min.Y, 1, plot.Dy(), canvas.Alpha(ink, 0.4))
		paint.TextStyled("⚑", x+2, plot.Min.Y-9, canvas.TextStyle{Color: ink, Align: canvas.Center})
	}
	// The gap is known as far as the one behind has got.
	x := xOfShare(min(v.cast.Share(c.pair[0]), v.cast.Share(c.pair[1])))
	gap := c.pair[1].Gap - c.pair[0].Gap
	if min(c.pair[0].Gap, c.pair[1].Gap) != 0 || v.cast.Caption != "" { // the standings are of another leader, or from a checkpoint
		gap = c.gaps[min(x-plot.Min.X, len(c.gaps)-1)]
	}
	if r.Tick() == r.End { // where it is exact
		gap = c.gaps[len(c.gaps)-1]
	}
	paint.Rect(x, plot.Min.Y, 1, plot.Dy(), ui.Bright)
	seconds := func(gap domain.Tick) string { return max(gap, -gap).Gap()[1:] }
	for i, y := range [...]int{plot.Min.Y, plot.Max.Y - canvas.CapHeight} {
		room := plot.Min.X - 10 - canvas.TextWidth(" ahead")
		x := plot.Min.X - 5 - paint.TextStyled(" ahead", plot.Min.X-5, y, canvas.TextStyle{Color: ui.Dim, Align: canvas.Right})
		paint.TextStyled(c.pair[i].Name, x, y, canvas.TextStyle{Color: inks[i], Align: canvas.Right, MaxWidth: room})
		paint.Text(seconds([...]domain.Tick{c.most, c.least}[i]), plot.Max.X+5, y, ui.Dim)
	}
	paint.TextStyled(seconds(gap), plot.Min.X-5, plot.Min.Y+(plot.Dy()-2*canvas.CapHeight)/2, canvas.TextStyle{Color: inks[ahead(gap)], Scale: 2, Align: canvas.Right})
	paint.TextStyled("Gap along the course", ui.Padding, graphArea.Min.Y+4, canvas.TextStyle{Color: ui.Dim})
}
