package room

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/ui"
)

// A few members have a card each, and a crowd has a list of names.
const (
	cardColumns, cardRows = 4, 2
	nameColumns, nameRows = 4, 17
)

func (r *Scene) drawLobby(s *stage.Stage) {
	g := r.guest
	s.UI.Backdrop(s.Ticks)
	if s.Top() == stage.Scene(r) {
		defer lobbyBar.Draw(s)
	}
	if !g.Arrived() {
		s.UI.Label(ui.Content, "Reaching the room…", ui.Ink, canvas.Center)
		return
	}
	s.UI.Header("Room "+shorten(g.Code), plural.Count(len(g.Members), "player")+"      "+r.ping())
	r.lobby.list.Draw(s)
	for i, line := range font.WrapAtMost(nil, r.lobby.list.Current().Hint, menuArea.Dx()-ui.Padding, 3) {
		s.Canvas.Text(line, menuArea.Min.X+4, menuArea.Max.Y+8+i*canvas.LineHeight, ui.Dim)
	}
	r.drawInvitation(s)
	if len(g.Members) > cardColumns*cardRows {
		r.drawNames(s)
		return
	}
	seats := wire.Seats(g.Members)
	for i := range cardColumns * cardRows {
		card := cell(membersArea.Inset(-2), i, cardColumns, cardRows).Inset(2)
		if i < len(g.Members) {
			r.drawCard(s, card, g.Members[i], slices.IndexFunc(seats, func(t wire.Seat) bool { return t.Member == g.Members[i].ID }))
		} else {
			s.Canvas.Outline(card, canvas.Alpha(ui.Edge, 0.35))
		}
	}
}

func cell(area image.Rectangle, i, columns, rows int) image.Rectangle {
	width, height := area.Dx()/columns, area.Dy()/rows
	return canvas.XYWH(area.Min.X+i%columns*width, area.Min.Y+i/columns*height, width, height)
}

func (r *Scene) drawInvitation(s *stage.Stage) {
	text, how := r.venue.Invite(shorten(r.guest.Code)), "Friends on this network choose Join a room, and type:"
	if strings.HasPrefix(text, "http") {
		how = "Friends open this link, or join with the room's code:"
	}
	if r.guest.Plan.Locked {
		how = "The room is locked, so nobody new can join with:"
	}
	s.UI.Panel(inviteArea)
	style := canvas.TextStyle{Color: ui.Dim, Align: canvas.Center, MaxWidth: inviteArea.Dx() - 2*ui.Padding}
	middle := (inviteArea.Min.X + inviteArea.Max.X) / 2
	s.Canvas.TextStyled(how, middle, inviteArea.Min.Y+9, style)
	if style.Color = ui.Accent; 2*canvas.TextWidth(text) <= style.MaxWidth {
		style.Scale = 2
	}
	s.Canvas.TextStyled(text, middle, inviteArea.Min.Y+30-2*style.Scale, style)
}

// drawCard shows a member as they will look in the race. seat is -1 for one who would have none in versus.
func (r *Scene) drawCard(s *stage.Stage, card image.Rectangle, m wire.Member, seat int) {
	model, ink, standing := render.Model{Costume: m.Runner.Costume, Scale: 2}, colorOf(s, m), r.standingOf(m)
	if r.lobby.rules.Mode == wire.Versus && seat >= 0 {
		model, ink = render.Model{Actor: seat, Scale: 2}, s.Art.RunnerColor(seat)
	} else if r.lobby.rules.Mode == wire.Versus && m.Plays() {
		standing, m.Watching = strings.TrimPrefix(standing+", waits a turn", ", "), true
	}
	s.UI.Card(card, m.ID == r.guest.You)
	middle := (card.Min.X + card.Max.X) / 2
	if s.Art.DrawModel(model, image.Pt(middle, card.Min.Y+62), s.Ticks+17*int(m.ID)); !m.Plays() {
		ink = ui.Dim
		s.Canvas.Fill(card.Inset(1), canvas.Alpha(ui.Slate, 0.65))
	}
	style := canvas.TextStyle{Color: ink, Align: canvas.Center, MaxWidth: card.Dx() - 6}
	s.Canvas.TextStyled(nameOf(m.Runner), middle, card.Min.Y+69, style)
	if style.Color = ui.Dim; m.Away {
		style.Color = ui.Warn
	}
	for i, line := range font.WrapAtMost(nil, standing, style.MaxWidth, 2) {
		s.Canvas.TextStyled(line, middle, card.Min.Y+83+i*canvas.LineHeight, style)
	}
}

func (r *Scene) drawNames(s *stage.Stage) {
	s.UI.Panel(membersArea)
	for i, m := range r.guest.Members {
		area, ink := cell(membersArea.Inset(ui.Padding), i, nameColumns, nameRows), canvas.Mix(colorOf(s, m), ui.Bright, 0.3)
		if rest := len(r.guest.Members) - i; i == nameColumns*nameRows-1 && rest > 1 {
			s.UI.Label(area, strconv.Itoa(rest)+" more", ui.Bright, canvas.Left)
			return
		}
		if area.Max.X -= 4; !m.Plays() {
			ink = ui.Faint
		}
		s.UI.Label(area, nameOf(m.Runner), ink, canvas.Left)
	}
}
