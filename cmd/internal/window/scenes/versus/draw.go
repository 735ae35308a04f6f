package versus

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	tableWidth = 300
	tableRow   = 18
	goTicks    = 30 // how long "Go!" stays up
)

func (m *match) Draw(s *stage.Stage) {
	w := m.world()
	s.Canvas.Fill(ui.Screen, ui.Night)
	for _, p := range m.panes {
		p.view.Draw(w, render.Frame{Names: m.names})
		var hud render.HUD
		if p.player != nil {
			hud = live.HUD(s, p.player, w)
		}
		if m.sinceEnd <= tableDelay {
			p.view.DrawHUD(w, hud)
			live.DrawInputs(s, p.view, m.run, false)
		}
		if len(m.panes) > 1 {
			s.Canvas.Outline(p.view.Area(), s.Art.RunnerColor(int(p.view.Actor)))
		}
	}
	if m.sinceEnd > tableDelay {
		m.drawTable(s)
		return
	}
	// Three panes leave a quarter of the screen, which the score fills.
	if len(m.panes) == domain.MaxRunners-1 {
		spare := render.SplitScreen(len(m.panes), domain.MaxRunners)
		m.drawStandings(s, ui.Centered(spare, tableWidth-20, len(m.seats)*tableRow))
	}
	m.drawStrip(s)
	m.drawCall(s)
}

// drawStrip draws one strip for everyone, on the seam if the screen is split.
func (m *match) drawStrip(s *stage.Stage) {
	area := live.StripArea
	if len(m.panes) > 1 {
		area = ui.Centered(ui.Screen, area.Dx(), area.Dy())
	}
	for i := range m.seats {
		actor := (int(m.panes[0].view.Actor) + i) % len(m.seats)
		m.strip.Add(m.world(), domain.Actor(actor), s.Art.RunnerColor(actor))
	}
	m.strip.Draw(s, area)
}

// drawCall is the countdown to the start, or to the end of the round.
func (m *match) drawCall(s *stage.Stage) {
	w := m.world()
	left, closing := race.GraceLeft(w)
	switch {
	case s.Top() != stage.Scene(m) || m.afterwards != nil:
	case m.countdown > 0:
		card := m.callCard(s, 76, 64)
		shout(s, "Round "+strconv.Itoa(m.number), card.Min.Y+8, 1, ui.Ink)
		shout(s, strconv.Itoa(seconds(domain.Tick(m.countdown))), card.Min.Y+21, 5, ui.Bright)
	case w.Tick < goTicks:
		shout(s, "Go!", m.callCard(s, 76, 64).Min.Y+18, 4, ui.Accent)
	case closing:
		winner := m.order()[0]
		card := m.callCard(s, 140, 36)
		shout(s, m.names[winner]+" wins the round", card.Min.Y+6, 1, s.Art.RunnerColor(winner))
		shout(s, strconv.Itoa(seconds(left)), card.Min.Y+17, 2, ui.Warn)
	}
}

// callCard draws a card where it hides the least: where the panes meet, or
// under the clock of a single one.
func (m *match) callCard(s *stage.Stage, width, height int) image.Rectangle {
	top := 36
	switch {
	case len(m.panes) == 2: // just above the lower pane's clock
		top = canvas.Height/2 - height + 2
	case len(m.panes) > 2:
		top = (canvas.Height - height) / 2
	}
	card := canvas.XYWH((canvas.Width-width)/2, top, width, height)
	s.UI.Card(card, false)
	return card
}

func seconds(t domain.Tick) int { return int(t+domain.TicksPerSecond-1) / domain.TicksPerSecond }

func shout(s *stage.Stage, text string, y, scale int, ink canvas.Color) {
	s.Canvas.TextStyled(text, canvas.Width/2, y, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: scale, Align: canvas.Center})
}

// order lists the actors by their time in this round, with those still out last.
func (m *match) order() []int {
	runners := m.run.World().Runners
	actors := []int{0, 1, 2, 3}[:len(runners)]
	time := func(actor int) domain.Tick { return cmp.Or(runners[actor].FinishedAt, domain.MaxTicks+1) }
	slices.SortStableFunc(actors, func(a, b int) int { return cmp.Compare(time(a), time(b)) })
	return actors
}

func (m *match) tableArea(s *stage.Stage) image.Rectangle {
	return ui.DialogBody(tableWidth, len(m.seats)*tableRow+ui.Padding+len(m.menu.Items)*menu.RowHeight(s))
}

func (m *match) menuArea(s *stage.Stage) image.Rectangle {
	area := m.tableArea(s)
	area.Min.Y += len(m.seats)*tableRow + ui.Padding
	return area
}

func (m *match) drawTable(s *stage.Stage) {
	title := "Round " + strconv.Itoa(m.number)
	champion, decided := m.score.Champion()
	if decided {
		title = m.names[champion] + " wins the match!"
	}
	s.UI.Dialog(title, m.tableArea(s))
	if decided {
		m.drawChampion(s, champion)
	}
	m.drawStandings(s, m.tableArea(s))
	m.menu.Draw(s)
	menu.Bar{{Action: input.MenuConfirm, Text: "Select"}}.Draw(s)
}

// drawChampion has the winner of the match cheer beside the table.
func (m *match) drawChampion(s *stage.Stage, actor int) {
	age, at := m.sinceEnd-tableDelay, image.Pt(78, canvas.Height/2)
	s.UI.Rays(at, 76, canvas.Alpha(s.Art.RunnerColor(actor), 0.8), age)
	s.Art.DrawModel(render.Model{Actor: actor, Gait: render.Cheering, Scale: 3}, at.Add(image.Pt(0, 36)), age)
	at.X = canvas.Width - at.X
	s.UI.Rays(at, 76, canvas.Alpha(ui.Gold.Color(), 0.8), age-ui.StampTicks)
	s.UI.Trophy(ui.Gold, at, age)
	for _, x := range [...]int{at.X, canvas.Width - at.X} {
		s.UI.Confetti(image.Pt(x, at.Y-40), age-ui.StampTicks, s.Art.RunnerColor(actor), ui.Bright, ui.Gold.Color())
	}
}

// drawStandings is a row for each runner: name, time, and a star for each round won.
func (m *match) drawStandings(s *stage.Stage, area image.Rectangle) {
	for place, actor := range m.order() {
		y := area.Min.Y + place*tableRow + 5
		s.Canvas.Text(m.names[actor], area.Min.X+ui.Padding, y, s.Art.RunnerColor(actor))
		time, ink := "", ui.Dim
		if at := m.run.World().Runners[actor].FinishedAt; at > 0 {
			time, ink = at.String(), ui.Bright
		} else if m.afterwards != nil {
			time = "did not finish"
		}
		s.Canvas.TextStyled(time, area.Max.X-100, y, canvas.TextStyle{Color: ink, Align: canvas.Right})
		for win := range max(race.WinsNeeded, m.score[actor]) {
			icon := ui.NoMedal
			if win < m.score[actor] {
				icon = ui.Gold
			}
			s.UI.Icon(icon, area.Max.X-76+min(win, race.WinsNeeded+1)*(ui.IconSize+2), y-3)
		}
	}
}
