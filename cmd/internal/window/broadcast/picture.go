package broadcast

import (
	"fmt"
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

// margin is the room between the picture's edge and what is laid over it.
const margin = 6

const captionWidth = 400

var plate = canvas.Alpha(ui.Night, 0.78)

// DrawWorld draws the followed world and the ghosts. Their labels keep clear of
// the areas that the caller will cover.
func (b *Broadcast) DrawWorld(covered ...image.Rectangle) {
	r := b.Race
	b.ghosts, b.names = b.ghosts[:0], b.names[:0]
	// A crowd is a haze, in front of which run the leaders and a steady sample of the rest.
	const leaders, named, sample = 6, 3, 32
	every := 1 + (len(r.Entrants)-1)/sample
	for _, distinct := range [...]bool{true, false} {
		for i, e := range r.Standings {
			if distinct != (i < leaders || e.Number%every == 0) || e.Shares(r.Followed) || e.StatusAt(r.Tick()) > race.Running {
				continue
			}
			ghost := render.Ghost{Runner: &e.Runner, Tick: e.Tick, Color: b.Color(e), Trail: b.costumes[e.Number].Trail, Distinct: distinct}
			if every == 1 || i < named {
				ghost.Name, ghost.Medal = e.Name, describe.MedalIcon(medalOf(e))
			}
			b.ghosts = append(b.ghosts, ghost)
		}
	}
	if first := r.Followed.Number - int(r.Followed.Actor); r.Contested() {
		for _, e := range r.Entrants[first : first+len(r.Followed.Replay.Runners)] {
			b.names = append(b.names, e.Name)
		}
	}
	chosen := b.art.Options.GhostOpacity
	b.art.Options.GhostOpacity = max(chosen, ghostOpacity)
	b.view.Draw(r.Followed.World(), render.Frame{Ghosts: b.ghosts, Names: b.names, Covered: covered, Hitboxes: b.Details})
	b.art.Options.GhostOpacity = chosen
}

// Draw draws the whole picture.
func (b *Broadcast) Draw(c *canvas.Canvas) {
	e, area := b.Race.Followed, b.view.Area()
	inputs := canvas.XYWH(area.Min.X+margin, area.Max.Y-margin-render.InputsHeight, render.InputsWidth, render.InputsHeight)
	var standings, strip, corner image.Rectangle
	if b.Race.Contested() {
		standings, strip = b.standingsArea(), render.StripArea(area, stripWidth)
	}
	if b.Details {
		corner = b.detailsArea()
	} else if b.Caption != "" {
		width := min(canvas.TextWidth(b.Caption), captionWidth)
		corner = canvas.XYWH(area.Max.X-ui.Padding-width, area.Max.Y-15, width, canvas.LineHeight)
	}
	if b.WholeLevel {
		b.drawWholeLevel(c)
	} else {
		b.DrawWorld(inputs, standings, strip, corner, b.Covered)
	}
	hud := area
	if b.Race.Contested() { // the standings take the place of health and cooldowns
		hud.Min.X += standingsWidth
		b.drawStandings(c)
		b.drawStrip(strip)
	}
	c.PushClip(hud)
	b.view.DrawHUD(e.World(), render.HUD{Elapsed: b.Elapsed - e.Skip()})
	c.Pop()
	if !b.WholeLevel || b.Race.Contested() {
		b.art.DrawInputs(e.World(), e.Actor, e.Replay.Commands, inputs.Min)
	}
	if b.Details {
		b.drawDetails(c)
	} else {
		c.TextStyled(b.Caption, corner.Max.X, corner.Min.Y, canvas.TextStyle{Color: ui.Bright, Outline: ui.Night, Align: canvas.Right, MaxWidth: captionWidth})
	}
	if e.StatusAt(b.Race.Tick()) == race.Diverged {
		b.drawDivergence(c)
	}
}

const detailLines = 5

func (b *Broadcast) detailsArea() image.Rectangle {
	const width = 150
	corner := b.view.Area().Max.Sub(image.Pt(margin, margin))
	return image.Rectangle{corner.Sub(image.Pt(width+ui.Padding, detailLines*canvas.LineHeight+6)), corner}
}

func (b *Broadcast) drawDetails(c *canvas.Canvas) {
	const indent = 48
	w := b.Race.Followed.World()
	r := &w.Runners[b.Race.Followed.Actor]
	pixels := func(x, y domain.Fixed) string {
		return fmt.Sprintf("%.2f, %.2f", float32(x)/float32(domain.Pixel), float32(y)/float32(domain.Pixel))
	}
	lines := [detailLines][2]string{
		{"Tick", fmt.Sprint(int(w.Tick))},
		{"Hash", fmt.Sprintf("%016x", w.Hash())},
		{"Position", pixels(r.X, r.Y)},
		{"Speed", pixels(r.VX, r.VY)},
		{"Health", fmt.Sprint(r.Health)},
	}
	box := b.detailsArea()
	c.Fill(box, plate)
	for i, line := range lines {
		y := box.Min.Y + 5 + i*canvas.LineHeight
		c.Text(line[0], box.Min.X+5, y, ui.Dim)
		c.Text(line[1], box.Min.X+5+indent, y, ui.Bright)
	}
}

func (b *Broadcast) drawDivergence(c *canvas.Canvas) {
	const width, maxLines = 330, 4
	d, area := b.Race.Followed.Divergence(), b.view.Area()
	lines := font.WrapAtMost(nil, d.Error(), width-2*ui.Padding, maxLines)
	box := canvas.XYWH(area.Min.X+(area.Dx()-width)/2, area.Min.Y+48, width, 26+len(lines)*canvas.LineHeight)
	c.Fill(box, canvas.Alpha(ui.Night, 0.9))
	c.Outline(box, ui.Bad)
	c.Outline(area, ui.Bad)
	c.Text("⚠ This replay stops matching its recording here", box.Min.X+ui.Padding, box.Min.Y+ui.Padding, ui.Bad)
	for i, line := range lines {
		c.Text(line, box.Min.X+ui.Padding, box.Min.Y+23+i*canvas.LineHeight, ui.Ink)
	}
}

// StandAside holds the followed runner some pixels further right, clear of a menu.
func (b *Broadcast) StandAside(pixels int) { b.view.StandAside(pixels) }

// FollowedAt is where on the screen the followed runner is.
func (b *Broadcast) FollowedAt() image.Point {
	return b.view.ToScreen(b.Race.Followed.Runner.Box().Centre())
}
