package room

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	liveRows, resultRows = 5, 9
	liveRow, resultRow   = 11, 17
	// stripGhosts is how many of the leaders the progress strip shows.
	stripGhosts = 24
	// confettiRoom is the width on each side of the results.
	confettiRoom = 146
)

var attackBar = menu.Bar{{Action: input.Restart, Text: "Restart"}, {Action: input.HideGhosts, Text: "Ghosts"}, {Action: input.Pause, Text: "Menu"}}

// waiting reports whether the player's clock is theirs to start.
func (a *attack) waiting() bool {
	return a.racing() && a.world.Tick == 0 && a.guest.Racing() && a.hands.present
}

// prompts are those that show, and so can be clicked.
func (a *attack) prompts(s *stage.Stage) menu.Bar {
	if a.waiting() && !s.Input.Touching() {
		return attackBar
	}
	return nil
}

func (a *attack) draw(s *stage.Stage) {
	// The panel is on the left, since most levels run to the right.
	panel := canvas.XYWH(6, 72, 128, 18+min(len(a.table), liveRows)*liveRow)
	a.gather(s)
	a.view.Draw(a.world, render.Frame{Ghosts: a.ghosts, Covered: []image.Rectangle{panel}})
	if a.over > tableDelay {
		a.drawResults(s)
		return
	}
	a.drawPanel(s, panel)
	a.drawHUD(s)
	switch place := a.place(a.guest.You); {
	case a.left == 0:
		shout(s, "Time is up")
	case !a.racing():
	case a.waiting():
		live.DrawWaiting(s, "Move to start your clock", attackBar)
	case a.run.Over() && place > 0 && a.me().Best == a.best:
		shout(s, fmt.Sprintf("You are #%d of %d", place, len(a.table)))
	default:
		live.DrawInputs(s, a.view, a.run, false)
	}
}

func shout(s *stage.Stage, text string) {
	s.Canvas.TextStyled(text, canvas.Width/2, 72, canvas.TextStyle{Color: ui.Bright, Outline: ui.Night, Scale: 2, Align: canvas.Center})
}

// gather lists the ghosts, the leaders first, and puts those on the strip.
func (a *attack) gather(s *stage.Stage) {
	a.ghosts = a.ghosts[:0]
	a.strip.Add(a.world, 0, s.Art.RunnerColorIn(a.view.Costumes[0]))
	for _, id := range a.runners() {
		rival := a.guest.Rivals.Find(id)
		if a.hidden || !rival.Running() || rival.World == a.world {
			continue
		}
		m, _ := a.guest.Member(id)
		w, color := rival.World, colorOf(s, m)
		a.ghosts = append(a.ghosts, render.Ghost{Runner: &w.Runners[0], Tick: w.Tick, Name: nameOf(m.Runner), Color: color, Trail: m.Runner.Costume.Trail})
		if len(a.ghosts) <= stripGhosts {
			a.strip.Add(w, 0, color)
		}
	}
}

// colorOf is that of a member's ghost, which is the same on every screen.
func colorOf(s *stage.Stage, m wire.Member) canvas.Color {
	return s.Art.GhostColorIn(int(m.ID), m.Runner.Costume)
}

// place counts from 1, and is 0 for a member with no time.
func (a *attack) place(id wire.MemberID) int {
	return 1 + slices.IndexFunc(a.table, func(m wire.Member) bool { return m.ID == id })
}

func (a *attack) drawPanel(s *stage.Stage, panel image.Rectangle) {
	s.Canvas.Fill(panel, canvas.Alpha(ui.Night, 0.7))
	inside, ink := panel.Inset(4), ui.Bright
	if a.left <= 2*lastSeconds {
		ink = ui.Warn
	}
	s.Canvas.Text(fmt.Sprintf("%d:%02d left", a.left/60, a.left%60), inside.Min.X, inside.Min.Y+1, ink)
	s.Canvas.TextStyled(plural.Count(len(a.guest.Members), "player"), inside.Max.X, inside.Min.Y+1, canvas.TextStyle{Color: ui.Dim, Align: canvas.Right})
	a.drawRows(s, canvas.XYWH(inside.Min.X, inside.Min.Y+12, inside.Dx(), liveRow), liveRows, false)
}

func (a *attack) drawResults(s *stage.Stage) {
	rows := max(min(len(a.table), resultRows), 1)
	body := ui.DialogBody(320, (rows+1)*resultRow+ui.Padding)
	s.UI.Dialog(a.track.Title(), body)
	first := canvas.XYWH(body.Min.X+ui.Padding, body.Min.Y, body.Dx()-2*ui.Padding, resultRow)
	if a.drawRows(s, first, resultRows, true); len(a.table) == 0 {
		s.UI.Label(first, "Nobody finished.", ui.Ink, canvas.Center)
	}
	s.UI.Label(first.Add(image.Pt(0, rows*resultRow+ui.Padding)), a.next(), ui.Dim, canvas.Center)
	if len(a.table) > 0 && a.table[0].ID == a.guest.You {
		for _, x := range [...]int{0, canvas.Width - confettiRoom} {
			s.Canvas.PushClip(canvas.XYWH(x, 0, confettiRoom, canvas.Height))
			s.UI.Confetti(image.Pt(x+confettiRoom/2, 140), a.over-tableDelay, ui.Party...)
			s.Canvas.Pop()
		}
	}
}

// drawRows draws the top of the table from a row downwards. The last row is the player's own, if they are further down.
func (a *attack) drawRows(s *stage.Stage, row image.Rectangle, most int, wins bool) {
	own := a.guest.You
	if !a.racing() {
		own = a.followed
	}
	for i := range min(len(a.table), most) {
		if i == most-1 {
			i = max(i, a.place(own)-1)
		}
		m, text := a.table[i], row
		ink := canvas.Mix(colorOf(s, m), ui.Bright, 0.3)
		if m.ID == own {
			ink = ui.Bright
			s.Canvas.Fill(image.Rect(row.Min.X-3, row.Min.Y, row.Max.X+3, row.Max.Y), canvas.Alpha(ui.Deep, 0.8))
		} else if m.Away {
			ink = ui.Faint
		}
		text.Max.X -= s.UI.Label(text, m.Best.String(), ui.Bright, canvas.Right) + 4
		if wins && m.Wins > 0 {
			text.Max.X -= 16
			text.Max.X -= s.UI.Label(text, plural.Count(m.Wins, "win"), ui.Warn, canvas.Right) + 4
		}
		s.UI.Label(text, strconv.Itoa(i+1), ui.Dim, canvas.Left)
		text.Min.X += 6*len(strconv.Itoa(len(a.table))) + 4
		s.UI.Label(text, nameOf(m.Runner), ink, canvas.Left)
		row = row.Add(image.Pt(0, row.Dy()))
	}
}
