package play

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Draw draws the world, the ghosts and the HUD, and whatever the moment adds.
func (p *Scene) Draw(s *stage.Stage) {
	w := p.world()
	p.view.Draw(w, render.Frame{Ghosts: p.rivals.picture(s.Art), Covered: p.covered()})
	if p.result.showing() {
		p.drawResult(s)
		return
	}
	p.drawWinding(s)
	p.view.DrawHUD(w, live.HUD(s, p.player, w))
	live.DrawInputs(s, p.view, p.run, p.waiting)
	p.drawMode(s)
	if p.drill != nil {
		p.drawDrill(s)
	}
	p.drawStrip(s)
	if s.Top() != stage.Scene(p) || !p.waiting || p.winding != 0 {
		return
	}
	if w.Tick == 0 && !p.begun && p.drill == nil {
		p.drawIntro(s)
	}
	p.drawPrompts(s)
}

// drawStrip leaves the foot of the screen to the prompts while the clock waits.
func (p *Scene) drawStrip(s *stage.Stage) {
	if p.waiting && p.winding == 0 {
		return
	}
	p.strip.Add(p.world(), p.view.Actor, s.Art.RunnerColorIn(p.view.Costumes[p.view.Actor]))
	for i, ghost := range p.rivals.pictures {
		p.strip.Add(p.rivals.playbacks[i].World(), p.rivals.ghosts[i].Run.Winner, ghost.Color)
	}
	p.strip.Draw(s, live.StripArea)
}

// drawWinding makes the picture look like a tape while time is wound.
func (p *Scene) drawWinding(s *stage.Stage) {
	if p.winding == 0 {
		return
	}
	const pitch, easeTicks = 4, 8
	strength := min(1, float32(max(p.winding, -p.winding))/easeTicks)
	s.Canvas.Fill(ui.Screen, canvas.Alpha(ui.Deep, 0.25*strength))
	for y := 0; y < canvas.Height; y += pitch {
		s.Canvas.Rect(0, y, canvas.Width, 1, canvas.Alpha(ui.Night, 0.22*strength))
	}
}

// promptArea is the foot of the screen, where the prompts and the mode are written.
var promptArea = []image.Rectangle{image.Rect(0, ui.Bar.Min.Y-18, canvas.Width, canvas.Height)}

// DockTop keeps toasts off the hint and the mode.
func (p *Scene) DockTop() int {
	if p.result.showing() {
		return ui.Bar.Min.Y
	}
	return live.HintTop
}

func (p *Scene) covered() []image.Rectangle {
	if p.waiting {
		return promptArea
	}
	return nil
}

// drawMode says why the run will set no record, if it will not.
func (p *Scene) drawMode(s *stage.Stage) {
	mode := ""
	switch setup := p.run.Setup(); {
	case p.winding < 0:
		mode = "← Rewinding"
	case p.winding > 0:
		mode = "Replaying →"
	case p.tested != nil:
		mode = "Playtest"
	case p.backAtStart():
	case setup.Marks()&(replays.Rewound|replays.TakenOver) != 0:
		mode = "Practice: sets no record"
	case !campaign.Rules().IsStandard(setup.Tuning) || setup.Seed != setup.Level().Seed:
		mode = "Custom rules: sets no record"
	case setup.Tuning != replays.Unassisted(setup.Tuning) || setup.Marks() != 0 || s.Settings.Assists.Speed < 100:
		mode = "Assisted"
	}
	y := canvas.Height - 14
	if !s.Input.Touching() { // a finger has no bar, but has buttons just above its place
		y -= ui.BarHeight
	}
	s.Canvas.TextStyled(mode, canvas.Width-8, y, canvas.TextStyle{Color: ui.Warn, Outline: ui.Night, Align: canvas.Right})
}

// drawIntro names the level and the times to beat while the clock waits.
func (p *Scene) drawIntro(s *stage.Stage) {
	const top, middle = 40, canvas.Width / 2
	edge, shade := canvas.Alpha(ui.Night, 0), canvas.Alpha(ui.Night, 0.75)
	standing := &p.rivals.standing
	next := standing.Medal().Next(standing.Medals)
	line := ""
	if next != records.NoMedal {
		line = next.String() + " " + next.Time(standing.Medals).String()
	}
	if standing.Best.Finished() {
		if line != "" {
			line += "      "
		}
		line += "Your best " + standing.Best.Time.String()
	}
	if standing.AllShardsBest.Finished() {
		line += "      All shards " + standing.AllShardsBest.Time.String()
	}
	for _, ghost := range p.rivals.ahead.Ghosts {
		line += "      Next rank: " + ghost.Label + " " + ghost.Run.Time.String()
	}
	line = strings.TrimSpace(line)
	bottom := top + 28
	if line != "" {
		bottom += 16
	}
	rival, challenged := p.rivals.challenger()
	if challenged {
		bottom += 24
	}
	s.Canvas.GradientAcross(image.Rect(middle-220, top, middle, bottom), edge, shade)
	s.Canvas.GradientAcross(image.Rect(middle, top, middle+220, bottom), shade, edge)
	s.Canvas.TextStyled(p.track.Title(), middle, top+7,
		canvas.TextStyle{Color: ui.Bright, Shadow: ui.Deep, Scale: 2, Align: canvas.Center, MaxWidth: 420})
	y := top + 30
	if challenged {
		s.Canvas.TextStyled("Beat "+nameOf(rival)+": "+flagged(rival.Run.Time, rival.Run.Flags), middle, y,
			canvas.TextStyle{Color: s.Art.GhostColor(0), Shadow: ui.Night, Scale: 2, Align: canvas.Center, MaxWidth: 600})
		y += 24
	}
	width := s.Canvas.TextStyled(line, middle, y, canvas.TextStyle{Color: ui.Ink, Shadow: ui.Night, Align: canvas.Center})
	if next != records.NoMedal {
		s.UI.Icon(describe.MedalIcon(next), middle-width/2-ui.IconSize-4, y-3)
	}
}

// prompts are the controls that signs do not teach. They show while the world waits, and never for a finger.
func (p *Scene) prompts(s *stage.Stage) menu.Bar {
	if !p.waiting || p.winding != 0 || s.Input.Touching() {
		return nil
	}
	bar := menu.Bar{{Action: input.Restart, Text: "Restart"}, {Action: input.Rewind, Text: "Rewind"}}
	if p.run.World().Tick < p.run.End() {
		bar = append(bar, menu.Prompt{Action: input.Forward, Text: "Forward"})
	}
	if len(p.rivals.ghosts) > 0 {
		bar = append(bar, menu.Prompt{Action: input.HideGhosts, Text: "Ghosts"})
	}
	pause := menu.Prompt{Action: input.Pause, Text: "Pause"}
	if p.tested != nil {
		pause.Text = "Back to the editor"
	}
	return append(bar, pause)
}

func (p *Scene) drawPrompts(s *stage.Stage) {
	hint := "Move to carry on"
	if p.run.World().Tick == 0 {
		hint = "Move to start the clock"
	}
	// A link can bring a newcomer to any level, past the signs that teach the moves.
	if p.terms != nil && p.run.World().Tick == 0 && !p.rivals.standing.Finished {
		hint = s.Input.Expand("Run with {move}, jump with {jump}, dash with {dash}, attack with {attack}")
		if s.Input.Touching() {
			hint = "Slide your left thumb to run. Hold Jump to go higher."
		}
	}
	live.DrawWaiting(s, hint, p.prompts(s))
}
