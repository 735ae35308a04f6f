package versus

import (
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

const cardsTop, cardGap = ui.HeaderHeight + 4, 8

// cardHeight leaves out the controls for a finger, whose menu needs the room.
func cardHeight(s *stage.Stage) int {
	if s.Input.Touching() {
		return 92
	}
	return 166
}

func menuArea(s *stage.Stage) image.Rectangle {
	return image.Rect(canvas.Width/2-150, cardsTop+cardHeight(s)+19, canvas.Width/2+150, ui.Bar.Min.Y-2)
}

// nameOf is what the runner in a seat is called on screen and in replays.
func nameOf(seat, people int) string {
	if seat < people {
		return "Player " + strconv.Itoa(seat+1)
	}
	return "Bot " + strconv.Itoa(seat+1)
}

// Draw shows a card for each seat, and the menu.
func (l *Lobby) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Versus", "First to "+strconv.Itoa(race.WinsNeeded)+" rounds")
	width := (ui.Content.Dx() - cardGap*(domain.MaxRunners-1)) / domain.MaxRunners
	for i := range domain.MaxRunners {
		l.drawSeat(s, i, canvas.XYWH(ui.Content.Min.X+i*(width+cardGap), cardsTop, width, cardHeight(s)))
	}
	s.Canvas.TextStyled(l.list.Current().Hint, canvas.Width/2, l.list.Area.Min.Y-13, canvas.TextStyle{Color: ui.Dim, Align: canvas.Center})
	l.list.Draw(s)
	lobbyBar.Draw(s)
}

func (l *Lobby) drawSeat(s *stage.Stage, i int, card image.Rectangle) {
	middle, taken := (card.Min.X+card.Max.X)/2, i < len(l.people)+l.rivals.count
	line := func(text string, y int, ink canvas.Color) {
		s.Canvas.TextStyled(text, middle, y, canvas.TextStyle{Color: ink, Align: canvas.Center, MaxWidth: card.Dx() - 8})
	}
	s.UI.Card(card, taken)
	y := card.Min.Y + card.Dy()/2
	if !taken {
		if device := l.firstUnseated(s); device != nil {
			line("Press to join", y-16, canvas.Mix(ui.Faint, ui.Ink, float32(s.Ticks/30%2)))
			key := ui.Cap{Label: device.Label(input.MenuConfirm), Pad: device.IsPad()}
			s.UI.Cap(key, middle-key.Width()/2, y+4)
		} else {
			line("Plug in a pad to join", y-4, ui.Faint)
		}
		return
	}
	driver, model := "Skill "+strconv.Itoa(l.rivals.skill), render.Model{Actor: i, Scale: 2}
	if y = card.Min.Y + 56; i < len(l.people) {
		driver = l.people[i].Name()
	}
	switch {
	case s.Input.Touching():
	case i < len(l.people):
		drawControls(s, l.people[i], image.Pt(card.Min.X+5, y+35), card.Dx()-6)
		if l.people[i].Held(input.Jump) { // so that each can find out who they are
			model.Gait = render.Cheering
		}
	default:
		y, model.Scale = y+48, 3
	}
	s.Art.DrawModel(model, image.Pt(middle, y), s.Ticks+17*i)
	line(nameOf(i, len(l.people)), y+6, s.Art.RunnerColor(i))
	line(driver, y+18, ui.Dim)
}

// drawControls shows a device's controls in two columns, beneath a row for steering.
func drawControls(s *stage.Stage, device *input.Device, at image.Point, width int) {
	const pitch = ui.CapHeight + 2
	picture := func(a input.Action) ui.Cap { return ui.Cap{Label: device.Label(a), Pad: device.HasButtons()} }
	x, steering := at.X, []input.Action{input.Up, input.Left, input.Down, input.Right}
	if device.HasButtons() {
		label, _ := device.LabelNamed("move")
		x, steering = x+s.UI.Cap(ui.Cap{Label: label, Pad: true}, x, at.Y)+1, nil
	}
	for _, a := range steering {
		x += s.UI.Cap(picture(a), x, at.Y) + 1
	}
	s.Canvas.Text("Move", x+3, at.Y, ui.Ink)
	s.Canvas.PushClip(canvas.XYWH(at.X, at.Y, width, 5*pitch))
	defer s.Canvas.Pop()
	for row, texts := range [...][2]string{{"Jump", "Dash"}, {"Attack", "Frost"}, {"Use", "Item"}, {"Next", "Respawn"}} {
		x := at.X
		for column, text := range texts { // a long key, such as Space, pushes its neighbour along
			prompt := ui.Prompt{Cap: picture(input.Jump + input.Action(2*row+column)), Text: text}
			x = max(x+s.UI.Prompt(prompt, x, at.Y+(1+row)*pitch, ui.Ink)+5, at.X+width/2-4)
		}
	}
}

func (l *Lobby) firstUnseated(s *stage.Stage) *input.Device {
	for _, device := range s.Input.All() {
		if !l.seated(s, device) && !device.IsTouch() && (device.IsPad() || !s.Input.Touching()) {
			return device
		}
	}
	return nil
}
