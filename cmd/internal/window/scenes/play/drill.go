package play

import (
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// drill makes play a loop over one of the coach's stretches. It saves nothing.
type drill struct {
	*library.Lesson
	// goal is the world as the suggestion leaves it.
	goal *domain.World
	// reach is how near to the goal a lap must come.
	reach domain.Fixed
	best  domain.Tick
}

// lap is one time round a drill.
type lap struct {
	nearest domain.Fixed // to the goal, once within its reach
	wires   uint8        // those that have been live
	verdict string
	againIn int // frames, once it is over
}

// NewDrill has the player take their run over just before a lesson's stretch, again and again, against the coach's ghost.
func NewDrill(s *stage.Stage, run *replays.Replay, lesson *library.Lesson) *Scene {
	// A lap begins on the ground, with the stick free to be pushed, if the run was there lately.
	const longestRunUp = 2 * domain.TicksPerSecond
	playback, start := replays.NewPlayback(lesson.Suggestion), lesson.From
	for playback.Seek(max(lesson.From-longestRunUp, 0)); playback.Tick() <= lesson.From; playback.Step() {
		if r := &playback.World().Runners[0]; r.Active() && r.Grounded() {
			start = playback.Tick()
		}
	}
	playback.Seek(playback.End())
	p := NewTakeOver(s, nav.Links{}, run, start, 0)
	p.drill = &drill{Lesson: lesson, goal: playback.World(), reach: 3 * domain.TileSize}
	p.drill.narrow(p.run.World(), run.Commands, lesson.To)
	p.drill.narrow(p.run.World(), lesson.Suggestion.Commands, lesson.End())
	p.rivals.raceOnly(lesson.Suggestion, 0)
	return p
}

// narrow shortens the reach where a way to the goal passes close by before it gets there, as beneath a ledge.
func (d *drill) narrow(start *domain.World, commands []domain.Command, end domain.Tick) {
	const least = domain.TileSize * 3 / 4 // a person would miss a smaller mark
	var trial lap
	for w, script := start.Clone(), domain.NewScript(commands); w.Tick < end; w.Advance(script) {
		if d.passed(&trial, w) {
			if trial.nearest >= least {
				d.reach = trial.nearest
			}
			trial.nearest = 0
		}
	}
}

// passed follows a lap for a tick, and reports whether it is at the goal or has been as near as it gets.
func (d *drill) passed(l *lap, w *domain.World) bool {
	r, there := &w.Runners[0], &d.goal.Runners[0]
	way := r.Feet().Sub(there.Feet())
	gap := max(way.X, -way.X, way.Y, -way.Y) + 1
	if l.nearest > 0 && (gap > l.nearest || gap <= 3*domain.Pixel) {
		return true
	}
	l.wires |= w.LiveWires()
	if gap < d.reach && there.FinishedAt == 0 && r.Checkpoint == there.Checkpoint && r.Inventory.Keys >= there.Inventory.Keys &&
		w.Flipped == d.goal.Flipped && d.goal.LiveWires()&^l.wires == 0 {
		l.nearest = gap
	}
	return false
}

// judge ends a lap at the goal, or with a death.
func (p *Scene) judge(s *stage.Stage) {
	const pause = 80
	w, d := p.run.World(), p.drill
	r := &w.Runners[0]
	switch {
	case p.lap.againIn > 0:
	case r.Dead():
		p.lap.againIn = pause / 3
	case r.FinishedAt > 0 || d.passed(&p.lap, w):
		if d.best == 0 || w.Tick < d.best {
			d.best = w.Tick
		}
		live.ShowSplit(s, p.view, w.Tick, d.End())
		p.lap.verdict, p.lap.againIn = against(w.Tick, d.To), pause
	}
}

func against(time, was domain.Tick) string {
	if time < was {
		return describe.Span(was-time) + " faster than your run"
	}
	return describe.Span(time-was) + " slower than your run"
}

// loop begins the next lap when it is due, and reports whether it did.
func (p *Scene) loop(s *stage.Stage) bool {
	if p.lap.againIn == 0 {
		return false
	}
	if p.lap.againIn--; p.lap.againIn == 0 {
		p.restart(s)
	}
	return p.lap.againIn == 0
}

// drawDrill marks the end of the stretch, and gives the advice or the last lap's result.
func (p *Scene) drawDrill(s *stage.Stage) {
	const top = 58
	d, style := p.drill, canvas.TextStyle{Color: ui.Bright, Outline: ui.Night, Align: canvas.Center}
	if there := &d.goal.Runners[0]; there.FinishedAt == 0 {
		at := p.view.ToScreen(there.Feet())
		s.Canvas.Gradient(canvas.XYWH(at.X-2, at.Y-56, 4, 56), canvas.Alpha(ui.Good, 0), ui.Good)
	}
	switch {
	case p.lap.verdict != "":
		style.Scale = 2
		s.Canvas.TextStyled(p.lap.verdict, canvas.Width/2, top, style)
	case p.waiting:
		s.Canvas.TextStyled(d.Words, canvas.Width/2, top, style)
		if style.Color = ui.Good; d.best > 0 {
			s.Canvas.TextStyled("Your best here: "+against(d.best, d.To)+". The coach wins "+describe.Span(d.Gain)+".", canvas.Width/2, top+14, style)
		}
	}
}
