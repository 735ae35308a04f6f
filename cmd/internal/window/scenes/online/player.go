package online

import (
	"context"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// asPlayer calls then once the player has joined their server, which something that they asked for needs. No record is sent.
func asPlayer(s *stage.Stage, then func()) {
	if s.Online.SignedUp() {
		then()
		return
	}
	ask(s, "Join this server?", "That needs a name on this server. There is no password or e-mail address.",
		menu.Button("Join", func() { join(s, then) }), moveItem(s, then), menu.Button("Cancel", nil))
}

const joinLabel = "Join the boards"

// whatIsSent is told before the first upload.
const whatIsSent = "Your best runs of built-in, daily and published levels and of marathons would go on this server's boards, " +
	"now and as you set them. Anyone there can race them."

// canJoinBoards reports whether there is a server, or one that gave this page, whose boards the player's records do not go to.
func canJoinBoards(s *stage.Stage) bool {
	if _, found := stage.HomeServer(); s.Server() == "" {
		return found
	}
	return s.Online.Loaded && !s.SendsRecords()
}

// joinBoards asks one question, and then takes whichever steps lie between the player and the boards. no is the answer that declines.
func joinBoards(s *stage.Stage, no string) {
	if s.Online.SignedUp() {
		askToSend(s)
		return
	}
	send := func() { startSending(s) }
	ask(s, "Join the boards?", whatIsSent+"\n\nYou need only a name: there is no password or e-mail address.",
		menu.Button("Join and send my records", func() {
			connected(s, func() {
				if s.Online.SignedUp() { // before they went offline
					send()
				} else {
					join(s, send)
				}
			})
		}), moveItem(s, func() { askToSend(s) }), menu.Button(no, nil))
}

func joinItem(s *stage.Stage) menu.Item {
	return menu.Button(joinLabel, func() { joinBoards(s, "Not now") }).WithHint("Put your own times among these. It takes only a name.")
}

func moveItem(s *stage.Stage, then func()) menu.Item {
	return menu.Button("I play here on another device", func() { connected(s, func() { askMoveCode(s, "", then) }) })
}

// change does something to the account. If the server refuses for a reason that retry knows, that asks the player again.
func change(s *stage.Stage, title string, work func(context.Context) (accounts.Account, error), retry map[protocol.Reason]func(), then func()) {
	attempt(s, title, work, func(account accounts.Account, err error) {
		if again := retry[protocol.ReasonOf(err)]; again != nil {
			again()
		} else if err != nil {
			tellFailure(s, err)
		} else {
			s.UseAccount(account)
			then()
		}
	})
}

func askName(s *stage.Stage, name, hint string, done func(name string)) {
	menu.AskText(s, menu.Entry{
		Title: "Your name there", Text: name, Hint: hint, MaxLength: protocol.MaxNameLength,
		Check: func(name string) error { return protocol.CheckName(strings.TrimSpace(name)) },
		Done:  func(name string) { done(strings.TrimSpace(name)) },
	})
}

const nameHint, takenHint = "Everyone on this server can see it. You can change it later.", "⚠ Another player there has that name. Choose another."

func join(s *stage.Stage, then func()) {
	name := s.Settings.Name
	if name == settings.Default().Name {
		name = ""
	}
	askName(s, name, nameHint, func(name string) { signUp(s, name, "", then) })
}

func signUp(s *stage.Stage, name, invitation string, then func()) {
	account := s.Online.Account
	change(s, "Joining", func(ctx context.Context) (accounts.Account, error) { return account.SignUp(ctx, name, invitation) },
		map[protocol.Reason]func(){
			protocol.Taken: func() { askName(s, name, takenHint, func(name string) { signUp(s, name, invitation, then) }) },
			protocol.Uninvited: func() {
				hint := "This server takes only players whom its host has invited. Ask them for the code."
				if invitation != "" {
					hint = "⚠ That is not the code. The server's host has it."
				}
				menu.AskText(s, menu.Entry{Title: "Invitation code", Hint: hint, Text: invitation, Done: func(code string) { signUp(s, name, code, then) }})
			},
		}, func() { joined(s, then) })
}

// joined gives a player who has no name yet the one that they have there.
func joined(s *stage.Stage, then func()) {
	if name := s.Online.Player.Name; s.Settings.Name == settings.Default().Name && settings.CheckName(name) == nil {
		s.Settings.Name = name
	}
	s.Settings.SendRecords = false
	s.ApplySettings()
	then()
}

// askToSend is for a player who has joined without sending.
func askToSend(s *stage.Stage) {
	ask(s, "Send your records?", whatIsSent, menu.Button("Send my records", func() { startSending(s) }), menu.Button("Not now", nil))
}

// startSending starts from the first record, so that a server which has lost some gets them back.
func startSending(s *stage.Stage) {
	account := s.Online.Account
	s.Settings.SendRecords = true
	s.ApplySettings()
	stage.Do(s, account.ForgetSent, func(error) { s.SendNow() }) // a note that stays is still true of a sound server
}

func askMoveCode(s *stage.Stage, typed string, then func()) {
	hint := "On the device that you play on, choose Race, Online, You, and Play on another device."
	if typed != "" {
		hint = "⚠ That code is wrong, used or too old. The other device can make a new one."
	}
	menu.AskText(s, menu.Entry{Title: "Your device's code", Hint: hint, Text: typed, Amend: true, MaxLength: 32, Done: func(code string) {
		account := s.Online.Account
		change(s, "Moving here", func(ctx context.Context) (accounts.Account, error) { return account.MoveHere(ctx, code) },
			map[protocol.Reason]func(){protocol.NotFound: func() { askMoveCode(s, code, then) }}, func() { joined(s, then) })
	}})
}

func playerMenu(s *stage.Stage) {
	name := Plain(s.Online.Player.Name)
	ask(s, name, "",
		menu.Button("Change your name", func() { rename(s, name, "It changes on every board at once.") }),
		menu.Button("Play on another device", func() { showMoveCode(s) }),
		menu.Button("Enter a code from another device", func() {
			confirm(s, "Become another player?", "This device will stop being "+name+". Unless another device is "+name+
				" too, nobody can use or delete that player again.", "Enter the code", func() { askMoveCode(s, "", func() { askToSend(s) }) })
		}),
		menu.Button("Delete your player", func() { confirmDeleting(s, name) }),
		menu.Button("Back", nil))
}

func rename(s *stage.Stage, name, hint string) {
	askName(s, name, hint, func(name string) {
		account := s.Online.Account
		change(s, "Renaming", func(ctx context.Context) (accounts.Account, error) { return account.Rename(ctx, name) },
			map[protocol.Reason]func(){protocol.Taken: func() { rename(s, name, takenHint) }}, func() {})
	})
}

func showMoveCode(s *stage.Stage) {
	Await(s, "Making a code", s.Online.Client.StartMove, func(move protocol.Move) {
		code := safe.Cut(move.Code, 20)
		ask(s, code, "On the other device, go online at "+s.Server()+", choose \"I play here on another device\" and enter this code. "+
			"It works once, for 15 minutes. Whoever enters it can play as you.",
			menu.Button("Done", nil), menu.Button("Copy the code", func() { copyText(s, "code", code) }))
	})
}

func confirmDeleting(s *stage.Stage, name string) {
	confirm(s, "Delete your player?", "The server will erase "+name+" for good: every time, published level, follow and report. "+
		"The runs and levels on this device stay.", "Delete it all", func() {
		s.Settings.SendRecords = false
		s.ApplySettings()
		change(s, "Deleting", s.Online.Delete, nil, func() { s.Toast("The server has erased " + name + ".") })
	})
}
