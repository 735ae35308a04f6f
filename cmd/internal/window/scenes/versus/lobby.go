// Package versus is the couch race: 2 to 4 runners in one world, any mix of
// keyboard, pads and bots, first to three rounds.
package versus

import (
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

// seat is one runner's place in a match: a person's device, or else a bot.
type seat struct {
	device *input.Device
	bot    bots.Bot
}

// name is what the runner in a seat is called on screen and in replays.
func (t seat) name(actor int) string {
	number := strconv.Itoa(actor + 1)
	if t.device != nil {
		return "Player " + number
	}
	return botTitle(t.bot) + " " + number
}

func botTitle(bot bots.Bot) string {
	if bot == bots.Rookie {
		return "Rookie"
	}
	return "Racer"
}

// Lobby is where people press to join and bots are added.
type Lobby struct {
	seats []seat
	list  menu.List
}

// NewLobby returns a lobby in which whoever opened it has already joined.
func NewLobby(s *stage.Stage) *Lobby {
	l := &Lobby{seats: []seat{{device: s.Input.Last()}}}
	l.list.Area = canvas.XYWH(canvas.Width/2-110, 244, 220, 4*ui.RowHeight)
	l.list.Tiles = menu.Tiles{Area: canvas.XYWH(canvas.Width/2-200, 240, 400, 88), Columns: 2}
	l.refresh(s)
	return l
}

// Update lets devices join and leave. Those that have joined work the menu.
func (l *Lobby) Update(s *stage.Stage) {
	l.seats = slices.DeleteFunc(l.seats, func(t seat) bool { return t.device != nil && !t.device.Connected() })
	joiner, leaver := s.Input.PressedBy(input.MenuConfirm), s.Input.PressedBy(input.MenuBack)
	switch {
	case joiner != nil && l.seatOf(joiner) < 0:
		l.add(s, seat{device: joiner})
	case leaver != nil && l.seatOf(leaver) >= 0 && l.people() > 1:
		l.seats = slices.Delete(l.seats, l.seatOf(leaver), l.seatOf(leaver)+1)
		s.Sound.Cue(sound.Back)
	case lobbyBar.Back(s):
		s.Pop()
	default:
		l.list.Update(s)
	}
	l.refresh(s)
}

var lobbyBar = menu.Bar{{Action: input.MenuConfirm, Text: "Join, or select"}, {Action: input.MenuBack, Text: "Leave"}}

func (l *Lobby) seatOf(device *input.Device) int {
	return slices.IndexFunc(l.seats, func(t seat) bool { return t.device == device })
}

func (l *Lobby) people() (count int) {
	for _, t := range l.seats {
		if t.device != nil {
			count++
		}
	}
	return count
}

// add seats a runner. In a full lobby a person takes the place of a bot.
func (l *Lobby) add(s *stage.Stage, t seat) {
	if len(l.seats) == domain.MaxRunners && t.device != nil {
		l.removeBot()
	}
	if len(l.seats) == domain.MaxRunners {
		s.Sound.Cue(sound.Error)
		return
	}
	l.seats = append(l.seats, t)
	s.Sound.Cue(sound.Confirm)
}

func (l *Lobby) removeBot() {
	for i, t := range slices.Backward(l.seats) {
		if t.device == nil {
			l.seats = slices.Delete(l.seats, i, i+1)
			return
		}
	}
}

func (l *Lobby) refresh(s *stage.Stage) {
	full := len(l.seats) == domain.MaxRunners
	l.list.Items = append(l.list.Items[:0],
		menu.Item{Label: "Choose a level", Disabled: len(l.seats) < 2, Do: func() { l.chooseLevel(s) }},
		menu.Item{Label: "Add a rookie bot", Disabled: full, Do: func() { l.add(s, seat{bot: bots.Rookie}) }},
		menu.Item{Label: "Add a racer bot", Disabled: full, Do: func() { l.add(s, seat{bot: bots.Racer}) }},
		menu.Item{Label: "Remove a bot", Disabled: l.people() == len(l.seats), Do: l.removeBot})
}

func (l *Lobby) chooseLevel(s *stage.Stage) {
	seats := slices.Clone(l.seats)
	s.Push(levelselect.NewPicker("Versus", func(s *stage.Stage, track campaign.Track) { s.Push(newMatch(s, track, seats)) }))
}

// Draw shows a card for each seat, and the menu.
func (l *Lobby) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Versus", "First to "+strconv.Itoa(race.WinsNeeded)+" rounds")
	const gap = 8
	width := (ui.Content.Dx() - gap*(domain.MaxRunners-1)) / domain.MaxRunners
	for i := range domain.MaxRunners {
		l.drawSeat(s, i, canvas.XYWH(ui.Content.Min.X+i*(width+gap), ui.Content.Min.Y+6, width, 152))
	}
	note := "Swings and bombs knock rivals back, and frost slows them. Everyone gets their own keys and items."
	if len(l.seats) < 2 {
		note = "A race needs two runners: join with another pad or the keyboard, or add a bot."
	}
	s.Canvas.TextStyled(note, canvas.Width/2, 224, canvas.TextStyle{Color: ui.Dim, Align: canvas.Center})
	l.list.Draw(s)
	lobbyBar.Draw(s)
}

func (l *Lobby) drawSeat(s *stage.Stage, i int, card image.Rectangle) {
	middle := (card.Min.X + card.Max.X) / 2
	line := func(text string, y int, ink canvas.Color) {
		s.Canvas.TextStyled(text, middle, card.Min.Y+y, canvas.TextStyle{Color: ink, Align: canvas.Center, MaxWidth: card.Dx() - 12})
	}
	s.UI.Card(card, i < len(l.seats))
	if i >= len(l.seats) {
		if device := l.firstUnseated(s); device != nil {
			line("Press to join", 58, canvas.Mix(ui.Faint, ui.Ink, float32(s.Ticks/30%2)))
			key := ui.Cap{Label: device.Label(input.MenuConfirm), Pad: device.IsPad()}
			s.UI.Cap(key, middle-key.Width()/2, card.Min.Y+78)
		} else {
			line("Plug in a pad to join", 70, ui.Faint)
		}
		return
	}
	t, driver := l.seats[i], "Bot"
	if t.device != nil {
		driver = t.device.Name()
	}
	s.Art.DrawModel(render.Model{Actor: i, Scale: 3}, image.Pt(middle, card.Min.Y+104), s.Ticks+17*i)
	line(t.name(i), 116, s.Art.RunnerColor(i))
	line(driver, 132, ui.Dim)
}

func (l *Lobby) firstUnseated(s *stage.Stage) *input.Device {
	for _, device := range s.Input.All() {
		if l.seatOf(device) < 0 && !device.IsTouch() && (device.IsPad() || !s.Input.Touching()) {
			return device
		}
	}
	return nil
}
