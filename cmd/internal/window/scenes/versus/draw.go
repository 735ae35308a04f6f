package versus

import (
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/contest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

func (m *match) Draw(s *stage.Stage) {
	r := m.result
	if r.onPodium() {
		contest.DrawPodium(s, r.rows, r.age-podiumDelay)
	} else {
		s.Canvas.Fill(ui.Screen, ui.Night)
		for seat := range m.panes {
			m.drawPane(s, seat)
		}
	}
	switch {
	case r.onPodium():
	case r.shown() && r.final:
		contest.DrawTable(s, m.title(), r.rows, contest.TableMenu(s, len(r.rows), 0))
	case r.shown():
		contest.DrawTable(s, m.title(), r.rows, r.menu.Area)
	default:
		// Three panes leave a quarter of the screen, which the score fills.
		if len(m.panes) == domain.MaxRunners-1 {
			contest.DrawStandings(s, render.SplitScreen(len(m.panes), domain.MaxRunners), m.rows())
		}
		m.drawStrip(s)
		m.drawCall(s)
	}
	if r.menuShown() {
		r.menu.Draw(s)
		menu.Bar{{Action: input.MenuConfirm, Text: "Select"}}.Draw(s)
	}
}

func (m *match) title() string {
	return "Round " + strconv.Itoa(m.number) + ": " + m.track.Course.Level().Name
}

func (m *match) drawPane(s *stage.Stage, seat int) {
	p, lane, frame := m.panes[seat], m.lane(seat), render.Frame{Names: m.names}
	w := lane.World()
	if m.Apart() {
		frame.Names = m.names[seat:]
		for other, name := range m.names {
			if other != seat {
				frame.Ghosts = append(frame.Ghosts, render.Ghost{Runner: &m.Tally.Runners[other], Tick: m.Tally.Tick, Name: name, Color: s.Art.RunnerColor(other)})
			}
		}
	}
	frame.Covered = append(frame.Covered, contest.PlaceArea(p.view.Area()), m.stripArea())
	p.view.Draw(w, frame)
	if !m.result.shown() {
		var hud render.HUD
		if p.player != nil {
			hud = live.HUD(s, p.player, w)
		}
		p.view.DrawHUD(w, hud)
		live.DrawInputs(s, p.view, lane.Run, false)
		if m.Tally.Tick > contest.GoTicks && m.shares != [domain.MaxRunners]float32{} { // all are 0 if no route was found to measure by
			contest.DrawPlace(s, p.view.Area(), m.positions.Place(m.Tally, domain.Actor(seat)))
		}
	}
	if len(m.panes) > 1 {
		s.Canvas.Outline(p.view.Area(), s.Art.RunnerColor(seat))
	}
}

// stripArea is for one strip for everyone, on the seam if the screen is split.
func (m *match) stripArea() image.Rectangle {
	if len(m.panes) > 1 {
		return ui.Centered(ui.Screen, live.StripArea.Dx(), live.StripArea.Dy())
	}
	return live.StripArea
}

func (m *match) drawStrip(s *stage.Stage) {
	for seat := range m.names {
		lane, actor := m.Seat(seat)
		m.strip.Add(lane.World(), actor, s.Art.RunnerColor(seat))
	}
	m.strip.Draw(s, m.stripArea())
}

// drawCall is the countdown to the start, or to the end of the round.
func (m *match) drawCall(s *stage.Stage) {
	left, closing := race.GraceLeft(m.Tally)
	switch panes := len(m.panes); {
	case s.Top() != stage.Scene(m) || m.result != nil:
	case m.waiting():
		contest.DrawCountdown(s, panes, "The bots are learning the way", m.countdown)
	case m.countdown > 0 && m.Apart():
		contest.DrawCountdown(s, panes, m.title()+", as ghosts", m.countdown)
	case m.countdown > 0:
		contest.DrawCountdown(s, panes, m.title(), m.countdown)
	case m.Tally.Tick < contest.GoTicks:
		contest.DrawGo(s, panes)
	case closing:
		contest.DrawClosing(s, panes, m.rows()[0], left)
	}
}
