package room

import (
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

var (
	menuArea    = image.Rect(ui.Margin, ui.HeaderHeight+2, 264, 290)
	inviteArea  = image.Rect(280, ui.HeaderHeight+2, ui.Content.Max.X, 98)
	membersArea = image.Rect(280, 106, ui.Content.Max.X, ui.Content.Max.Y)

	lobbyBar = menu.Bar{{Action: input.MenuConfirm, Text: "Select"}, {Action: input.MenuBack, Text: "Leave"}}
	modes    = []wire.Mode{wire.Versus, wire.TimeAttack}
)

const (
	// gatherTicks makes one request of a slider's many changes.
	gatherTicks = 10
	// answerTicks is how long a change is shown without the room's word for it.
	answerTicks = 90
)

// lobby is the menu between matches.
type lobby struct {
	list menu.List
	// rules and mode are the room's, except for a moment after the maker changes them.
	rules     wire.Rules
	mode      int
	changedAt int // the tick
	unsent    bool
	members   int
}

func (r *Scene) updateLobby(s *stage.Stage) {
	l, g := &r.lobby, r.guest
	s.Sound.Music("title")
	if lobbyBar.Back(s) {
		r.leave(s, true)
		return
	}
	if !g.Arrived() {
		return
	}
	if len(g.Members) > l.members {
		s.Sound.Cue(sound.Confirm)
	}
	l.members = len(g.Members)
	switch mouse := s.Input.Mouse(); {
	case mouse.Left.Pressed && mouse.At.In(membersArea):
		r.playersItem(s).Do()
	case mouse.Left.Pressed && mouse.At.In(inviteArea):
		r.inviteItem(s).Do()
	default:
		l.list.Update(s)
	}
}

// refreshLobby gives everybody the same rows, of which some work only for the maker.
func (r *Scene) refreshLobby(s *stage.Stage) {
	l, g := &r.lobby, r.guest
	if s.Ticks >= l.changedAt+gatherTicks {
		r.sendRules()
	}
	if l.changedAt == 0 || s.Ticks > l.changedAt+answerTicks {
		l.rules, l.mode = g.Plan.Rules, max(slices.Index(modes, g.Plan.Mode), 0)
	}
	changed := func() { l.rules.Mode, l.rules.Players, l.changedAt, l.unsent = modes[l.mode], 0, s.Ticks, true }
	maker := r.me().Maker
	forMaker := func(item menu.Item) menu.Item {
		item.Disabled = item.Disabled || !maker
		return item
	}
	about := "2 to 4 runners in one world, with swings, bombs and frost. First to " + strconv.Itoa(race.WinsNeeded) + " rounds."
	if l.rules.Mode == wire.TimeAttack {
		about = "Everybody runs the level as often as they like, among live ghosts. The best time wins."
	}
	l.list.Items = append(l.list.Items[:0], r.startItem(), r.inviteItem(s), forMaker(menu.Choice("Mode", &l.mode, []string{"Versus", "Time attack"}, changed).WithHint(about)))
	if l.rules.Mode == wire.TimeAttack {
		l.list.Items = append(l.list.Items, forMaker(menu.Slider("Minutes", &l.rules.Minutes, menu.Span{Min: 1, Max: wire.MaxMinutes}, changed).WithHint("On each level.")))
	}
	l.list.Area, l.list.RowHeight = menuArea, 22
	l.list.Items = append(l.list.Items, r.levelsItem(s), forMaker(r.botItem(s)), r.playersItem(s),
		forMaker(menu.Toggle("Locked", &l.rules.Locked, changed).WithHint("A locked room admits nobody new.")), r.watchItem())
}

func (r *Scene) sendRules() {
	if r.lobby.unsent {
		r.lobby.unsent = false
		r.guest.Ask(wire.Request{Settings: &wire.Settings{Rules: r.lobby.rules}})
	}
}

func (r *Scene) startItem() menu.Item {
	l, g := &r.lobby, r.guest
	start := menu.Button("Start", func() {
		r.sendRules()
		g.Ask(wire.Request{Start: true})
	})
	switch runners := len(wire.Seats(g.Members)); {
	case !r.me().Maker && g.Plan.Players > 0:
		start.Hint = "It starts when " + strconv.Itoa(g.Plan.Players) + " runners are here."
	case !r.me().Maker:
		start.Hint = "The room's maker starts it."
	case runners == 0 || runners == 1 && l.rules.Mode == wire.Versus:
		start.Hint = "There are too few runners. Wait for a friend, or add a bot."
	default:
		return start.WithHint("Friends can still join afterwards.")
	}
	start.Label, start.Disabled = "Waiting to start", true
	return start
}
