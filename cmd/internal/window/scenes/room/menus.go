package room

import (
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

// answer acts on the presses of a round that are not the runner's.
func (r *Scene) answer(s *stage.Stage) {
	n := r.round
	if run := r.run(); run != nil && s.Input.Pressed(input.BugReport) {
		live.Report(s, n.track, run)
	}
	var prompts menu.Bar
	if a, ok := n.mode.(*attack); ok {
		prompts = a.prompts(s)
	}
	if prompts.Pressed(s, input.Pause) || s.Input.Mouse().Right.Pressed || !n.steered() && n.bar().Pressed(s, input.MenuBack) {
		s.Sound.Cue(sound.Back)
		r.openMenu(s)
		return
	}
	if r.racing() {
		return
	}
	pressed := func(action input.Action) bool { return n.bar().Pressed(s, action) }
	if step := menu.Direction(pressed, input.MenuPreviousTab, input.MenuNextTab) + menu.Direction(pressed, input.MenuLeft, input.MenuRight); step != 0 {
		s.Sound.Cue(sound.MenuMove)
		n.followNext(step)
	}
}

// run is what a bug report would hold, or nil.
func (r *Scene) run() *replays.Recorder {
	if a, ok := r.round.mode.(*attack); ok {
		return a.run
	} else if r.guest.Peer != nil {
		return r.guest.Peer.Confirmed()
	}
	return nil
}

// Rescue saves the run that a panic interrupted.
func (r *Scene) Rescue(s *stage.Stage) {
	if r.round != nil && r.run() != nil {
		live.Rescue(s, r.round.track, r.run())
	}
}

func (r *Scene) openMenu(s *stage.Stage) {
	playing := r.guest.Round.Phase == wire.Playing
	items := []menu.Item{menu.Button("Resume", nil)}
	if playing && r.racing() && r.round.world.Tick > 0 && r.round.world.Runners[r.round.view.Actor].Active() {
		items = append(items, live.Shortcut(s, "Respawn", input.Respawn, r.hands.player().Respawn).Item)
	}
	items = append(items, r.playersItem(s), r.inviteItem(s), r.watchItem())
	if r.me().Maker {
		items = append(items, menu.Item{Label: "End this round", Disabled: !playing, Do: r.asking(wire.Request{Skip: true})},
			menu.Button("Back to the lobby", r.asking(wire.Request{Stop: true})))
	}
	items = append(items, menu.Button("Options", func() { s.Push(options.New(s)) }), menu.Button(leaveLabel, func() { r.leave(s, r.venue.Close != nil || r.guest.Plan.Locked) }))
	menu.Ask(s, "Room "+shorten(r.guest.Code), "The race does not pause.", items...)
	s.Replace(roomMenu{s.Top()})
}

// roomMenu is a dialog that the button which opened it closes too.
type roomMenu struct{ stage.Scene }

func (roomMenu) Overlay() {}

func (m roomMenu) Update(s *stage.Stage) {
	if s.Input.Pressed(input.Pause) && !s.Input.Pressed(input.MenuConfirm) {
		s.Pop()
	} else {
		m.Scene.Update(s)
	}
}

func (r *Scene) asking(request wire.Request) func() { return func() { r.guest.Ask(request) } }

const leaveLabel = "Leave the room"

// leave may ask first, if other people are there.
func (r *Scene) leave(s *stage.Stage, ask bool) {
	if !ask || !slices.ContainsFunc(r.guest.Members, func(m wire.Member) bool { return m.IsPerson() && m.ID != r.guest.You }) {
		s.Pop()
		return
	}
	text := "Its code lets you back in."
	switch {
	case r.venue.Close != nil:
		text = "You are its host, so it closes for everybody."
	case r.guest.Plan.Locked:
		text = "It is locked, so you cannot come back."
	}
	menu.Confirm(s, "Leave?", text, leaveLabel, s.Pop)
}

func (r *Scene) watchItem() menu.Item {
	watching := r.me().Watching
	label, hint := "Only watch", "You follow the others, and have no runner."
	if watching {
		label, hint = "Take part", "You are only watching."
	}
	if r.round != nil && r.guest.Round.Mode == wire.Versus {
		label += ", from the next round"
	}
	return menu.Button(label, r.asking(wire.Request{Watch: new(!watching)})).WithHint(hint)
}

func (r *Scene) inviteItem(s *stage.Stage) menu.Item {
	text, what := r.venue.Invite(r.guest.Code), "invitation"
	if strings.HasPrefix(text, "http") {
		what = "link"
	}
	hand, verb := s.Clipboard.Copy, "Copy"
	if s.Input.Touching() && transfer.CanSend() {
		hand, verb = transfer.Send, "Send"
	}
	return menu.Button(verb+" the "+what, func() {
		stage.Do(s, func() error { return hand(text) }, func(err error) {
			switch {
			case err != nil && transfer.InBrowser:
				transfer.ShowText("Copy this link, and send it to a friend", text)
			case err != nil:
				s.Warn("It was not copied, as " + err.Error() + ". A friend can type it: " + text)
			case verb == "Copy":
				s.Toast("The " + what + " is copied. Send it to a friend.")
			}
		})
	}).WithHint("Whoever has it can join, until the room is locked.")
}

// playersItem lists everybody, with the table's order and times in time attack.
func (r *Scene) playersItem(s *stage.Stage) menu.Item {
	hint := "Everybody who is here."
	if r.me().Maker {
		hint = "Remove a player or a bot."
	}
	return menu.Button("Players", func() {
		var rows []menu.Item
		untimed := slices.DeleteFunc(slices.Clone(r.guest.Members), func(m wire.Member) bool { return m.Best > 0 })
		for _, m := range append(r.guest.Table(nil), untimed...) {
			row := menu.Button(nameOf(m.Runner), func() { r.choose(s, m) })
			if row.Value = r.standingOf(m); m.Best > 0 && r.round != nil {
				row.Value += "   " + m.Best.String()
			}
			rows = append(rows, row)
		}
		menu.Ask(s, "Players", "", rows...)
	}).WithHint(hint)
}

// choose offers what can be done about a member.
func (r *Scene) choose(s *stage.Stage, m wire.Member) {
	answers := []menu.Item{menu.Button("Close", nil)}
	if n := r.round; n != nil && !r.racing() && slices.Contains(n.mode.runners(), m.ID) {
		answers = slices.Insert(answers, 0, menu.Button("Follow", func() { n.followed = m.ID }))
	}
	text := ""
	if r.me().Maker && m.ID != r.guest.You {
		if answers = append(answers, menu.Button("Remove from the room", r.asking(wire.Request{Remove: m.ID}))); m.IsPerson() && !r.guest.Plan.Locked {
			text = "Somebody who is removed can join afresh, unless you lock the room."
		}
	}
	if len(answers) > 1 {
		menu.Ask(s, nameOf(m.Runner), text, answers...)
	}
}

// standingOf is a word or two about a member.
func (r *Scene) standingOf(m wire.Member) string {
	var words []string
	for i, so := range [...]bool{m.ID == r.guest.You, m.Maker, !m.IsPerson(), m.Away, m.Watching && !m.Away} {
		if so {
			words = append(words, [...]string{"you", "maker", "bot", "away", "watching"}[i])
		}
	}
	return strings.Join(words, ", ")
}
