package marathon

import (
	"fmt"
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// Draw draws the world, the ghosts and the HUD, and between levels the splits.
func (r *Run) Draw(s *stage.Stage) {
	w := r.world()
	r.view.Draw(w, render.Frame{Ghosts: r.rivals.picture(s.Art)})
	hud := live.HUD(s, r.player, w)
	hud.Elapsed = r.elapsed()
	r.view.DrawHUD(w, hud)
	live.DrawInputs(s, r.view, r.try, r.waiting)
	switch {
	case s.Top() != stage.Scene(r):
	case r.waiting && w.Tick == 0 && !r.restarted:
		r.drawSplits(s)
		r.drawPrompts(s)
	case r.waiting:
		r.drawPrompts(s)
	default:
		r.drawProgress(s)
		r.drawStrip(s)
	}
	const fadeTicks = 10
	if r.afterwards != nil && r.result == nil {
		s.UI.Fade(min(1, float32(finishTicks-r.age)/fadeTicks))
	} else if r.level() > 0 && r.afterwards == nil {
		s.UI.Fade(min(1, float32(r.age)/fadeTicks))
	}
}

// DockTop keeps toasts off the hint.
func (*Run) DockTop() int { return live.HintTop }

func (r *Run) place() string {
	return fmt.Sprintf("%d/%d", r.level()+1, len(r.itinerary.Stops))
}

// drawProgress says in a corner which level this is, and the gap with which it was reached.
func (r *Run) drawProgress(s *stage.Stage) {
	x, y := canvas.Width-8, canvas.Height-14
	say := func(text string, ink canvas.Color) {
		x -= s.Canvas.TextStyled(text, x, y, canvas.TextStyle{Color: ink, Outline: ui.Night, Align: canvas.Right}) + 10
	}
	if done := len(r.done.Levels); done > 0 && r.rivals.first().Finished() {
		say(r.gapAfter(done).Gap(), s.Art.GapColor(r.gapAfter(done)))
	}
	say(r.itinerary.Name+" "+r.place(), ui.Bright)
	if r.tuning != replays.Unassisted(r.tuning) || r.slowed {
		say("Assisted", ui.Warn)
	}
}

func (r *Run) drawStrip(s *stage.Stage) {
	r.strip.Add(r.world(), 0, s.Art.RunnerColorIn(r.view.Costumes[0]))
	pictures := r.rivals.pictures
	for _, ghost := range r.rivals.list {
		if ghost.playback != nil && len(pictures) > 0 {
			r.strip.Chart(s, r.track.Course, ghost.runs.TriesAt(r.track.BuiltIn)...)
			r.strip.Add(ghost.playback.World(), 0, pictures[0].Color)
			pictures = pictures[1:]
		}
	}
	r.strip.Draw(s, live.StripArea)
}

// drawSplits lists the levels around this one: the gap and the time at each that is done, and the rival's time at the rest.
func (r *Run) drawSplits(s *stage.Stage) {
	const rows, rowHeight, width, head = 9, 13, 196, 42
	stops, rival := r.itinerary.Stops, r.rivals.first()
	first, shown := max(0, min(r.level()-rows+3, len(stops)-rows)), min(rows, len(stops))
	box := canvas.XYWH(canvas.Width-width-6, 58, width, head+shown*rowHeight+4)
	if r.view.ToScreen(r.world().Runners[0].Box().Centre()).X > box.Min.X-40 { // a level that starts at its right
		box = box.Sub(image.Pt(box.Min.X-6, 0))
	}
	s.Canvas.Fill(box, canvas.Alpha(ui.Night, 0.9))
	inner := box.Inset(7)
	s.Canvas.TextStyled(r.track.Title(), inner.Min.X, inner.Min.Y, canvas.TextStyle{Color: ui.Bright, Shadow: ui.Deep, Scale: 2, MaxWidth: inner.Dx()})
	line := canvas.XYWH(inner.Min.X, inner.Min.Y+17, inner.Dx(), rowHeight)
	line.Min.X += s.UI.Label(line, r.itinerary.Name+" "+r.place(), ui.Accent, canvas.Left) + ui.Padding
	if rival.Finished() {
		s.UI.Label(line, rival.label+" "+rival.Time.String(), s.Art.GhostColor(0), canvas.Right)
	}
	s.UI.Rule(inner.Min.X, box.Min.Y+head-3, inner.Dx())
	var own, theirs domain.Tick
	for i, stop := range stops[:first+shown] {
		if theirs += rival.TicksAt(stop.BuiltIn); i < r.level() {
			own += r.done.Levels[i].Ticks()
		}
		if i < first {
			continue
		}
		row, time, ink := canvas.XYWH(inner.Min.X, box.Min.Y+head+(i-first)*rowHeight, inner.Dx(), rowHeight), theirs, ui.Dim
		switch {
		case i < r.level():
			time, ink = own, ui.Ink
			if gap := r.gapAfter(i + 1); rival.TicksAt(stop.BuiltIn) > 0 {
				s.UI.Label(row.Sub(image.Pt(52, 0)), gap.Gap(), s.Art.GapColor(gap), canvas.Right)
			}
		case i == r.level():
			s.Canvas.Fill(image.Rect(box.Min.X, row.Min.Y, box.Max.X, row.Max.Y), canvas.Alpha(ui.Deep, 0.8))
			ink = ui.Bright
		}
		if i < r.level() || rival.TicksAt(stop.BuiltIn) > 0 {
			s.UI.Label(row, time.String(), ink, canvas.Right)
		}
		row.Max.X -= 92
		s.UI.Label(row, stop.Course.Level().Name, ink, canvas.Left)
	}
}

func (r *Run) drawPrompts(s *stage.Stage) {
	hint := "Move to carry on"
	if r.elapsed()+r.try.World().Tick == 0 {
		hint = "Move to start the clock"
	}
	live.DrawWaiting(s, hint, r.prompts(s))
}

// prompts are those that show now, which is only while the clock waits and never for a finger.
func (r *Run) prompts(s *stage.Stage) menu.Bar {
	if !r.waiting || s.Input.Touching() {
		return nil
	}
	bar := menu.Bar{{Action: input.Restart, Text: "Restart the level"}}
	if len(r.rivals.list) > 0 {
		bar = append(bar, menu.Prompt{Action: input.HideGhosts, Text: "Ghosts"})
	}
	return append(bar, menu.Prompt{Action: input.Pause, Text: "Pause"})
}
