package coach

import (
	"image"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const paneHeight, cardsTop, cardHeight, gap = 232, 248, 78, 6

var (
	ownPane    = image.Rect(0, 0, canvas.Width/2-1, paneHeight)
	betterPane = image.Rect(canvas.Width/2+1, 0, canvas.Width, paneHeight)
	timeline   = image.Rect(gap, paneHeight+6, canvas.Width-gap, paneHeight+10)
)

var titles = map[bots.Cause]string{
	bots.Death: "A death", bots.Stop: "A stop", bots.Bump: "A bump", bots.LongerRoute: "A longer route",
	bots.MissedDashJump: "A missed dash jump", bots.MissedDash: "A missed dash", bots.LostSpeed: "Lost speed",
}

func cardArea(index, count int) image.Rectangle {
	const width = (canvas.Width - 4*gap) / 3
	return canvas.XYWH((canvas.Width-count*(width+gap)+gap)/2+index*(width+gap), cardsTop, width, cardHeight)
}

// Draw shows the two panes, where the lessons lie in the run, and a card for each.
func (sc *Scene) Draw(s *stage.Stage) {
	defer sc.bar(s).Draw(s)
	if sc.showing == nil {
		sc.drawWaiting(s)
		return
	}
	s.Canvas.Fill(ui.Screen, ui.Night)
	sc.showing.draw(s)
	s.Canvas.Fill(timeline, ui.Deep)
	at := func(tick domain.Tick) int { return timeline.Min.X + timeline.Dx()*int(tick)/int(sc.run.Result.Ticks) }
	for i := range sc.lessons {
		lesson, ink := &sc.lessons[i], ui.Faint
		if i == sc.chosen {
			ink = ui.Accent
		}
		s.Canvas.Fill(image.Rect(at(lesson.From), timeline.Min.Y, at(lesson.To), timeline.Max.Y), ink)
		drawCard(s, cardArea(i, len(sc.lessons)), lesson, i == sc.chosen)
	}
	s.Canvas.Rect(at(sc.showing.own.Tick())-1, timeline.Min.Y-2, 2, timeline.Dy()+4, ui.Bright)
}

func (sc *Scene) drawWaiting(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Coach", sc.run.Level().Name)
	words := "Trying other ways through your run" + "..."[:s.Ticks/15%4]
	if sc.thought {
		words = "Nothing to show you: the coach found no stretch that a hand could play faster."
	}
	s.Canvas.TextStyled(words, canvas.Width/2, canvas.Height/2-4, canvas.TextStyle{Color: ui.Ink, Align: canvas.Center})
}

func drawCard(s *stage.Stage, area image.Rectangle, lesson *library.Lesson, chosen bool) {
	s.UI.Card(area, chosen)
	left, top, ink := area.Min.X+8, area.Min.Y+8, ui.Dim
	if chosen {
		ink = ui.Ink
	}
	width := s.Canvas.TextStyled(describe.Span(lesson.Gain), left, top+2, canvas.TextStyle{Color: ui.Good, Scale: 2})
	s.Canvas.Text(titles[lesson.Cause], left+width+10, top, ui.Bright)
	s.Canvas.Text("at "+lesson.At.String(), left+width+10, top+11, ui.Dim)
	s.Canvas.Paragraph(lesson.Words, left, top+27, area.Dx()-16, canvas.TextStyle{Color: ink})
}

func (c *comparison) draw(s *stage.Stage) {
	own, better := s.Art.RunnerColorIn(c.own.view.Costumes[0]), s.Art.RunnerColorIn(c.better.view.Costumes[0])
	note, gain := "", ""
	if c.hurrying() {
		note = "Fast forward"
	}
	if c.better.arrived() {
		gain = describe.Span(c.own.Tick()-c.better.end) + " sooner"
	}
	c.own.draw(s, "Your run", own, note, render.Ghost{Name: "Coach", Color: better}, &c.better)
	c.better.draw(s, "The coach", better, gain, render.Ghost{Name: "You", Color: own}, &c.own)
}

func (one *side) draw(s *stage.Stage, title string, color canvas.Color, note string, ghost render.Ghost, other *side) {
	area, w := one.view.Area(), one.World()
	heading := canvas.XYWH(area.Min.X, area.Min.Y, area.Dx(), 19)
	var ghosts []render.Ghost
	// Until they part, the ghost would only hide the runner.
	if ghost.Runner, ghost.Tick = &other.World().Runners[0], other.Tick(); ghost.Runner.Body != w.Runners[0].Body {
		ghosts = append(ghosts, ghost)
	}
	one.view.Draw(w, render.Frame{Ghosts: ghosts, Covered: []image.Rectangle{heading}})
	s.Canvas.Fill(heading, canvas.Alpha(ui.Night, 0.75))
	s.Canvas.Text(title, area.Min.X+8, 6, color)
	s.Canvas.TextStyled(w.Tick.String(), area.Max.X-8, 6, canvas.TextStyle{Color: ui.Dim, Align: canvas.Right})
	s.Canvas.TextStyled(note, (area.Min.X+area.Max.X)/2, 34, canvas.TextStyle{Color: ui.Bright, Outline: ui.Night, Scale: 2, Align: canvas.Center})
	s.Art.DrawInputs(w, 0, one.Replay().Commands, image.Pt(area.Min.X+gap, area.Max.Y-gap-render.InputsHeight))
}
