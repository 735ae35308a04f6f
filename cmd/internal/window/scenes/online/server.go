package online

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Offered reports whether the game can go online. A page can only if a Ghostline server gave it.
func Offered() bool {
	_, found := stage.HomeServer()
	return found || !transfer.InBrowser
}

// Connect calls then once there is a server, which the player may first have to choose.
func Connect(s *stage.Stage, then func()) {
	switch home, _ := stage.HomeServer(); {
	case s.Server() != "":
		then()
	case transfer.InBrowser:
		menu.Ask(s, "Go online?", "This page comes from a Ghostline server, "+Plain(home.Address())+
			", which has boards and shared levels. None of your runs is sent until you say so.",
			menu.Button("Go online", func() { choose(s, home, then) }), menu.Button("Not now", nil))
	default:
		askServer(s, "", then)
	}
}

// connected is Connect for a player who has a server, or has just agreed to use the page's.
func connected(s *stage.Stage, then func()) {
	if home, _ := stage.HomeServer(); s.Server() == "" {
		choose(s, home, then)
	} else {
		then()
	}
}

// connectItem is the first row for a player with no server.
func connectItem(s *stage.Stage) menu.Item {
	if home, found := stage.HomeServer(); found {
		return menu.Button("Go online", func() { choose(s, home, func() { welcome(s, func() {}) }) }).WithHint("Use this page's server, " + home.Address())
	}
	return menu.Button("Choose a server", func() { Connect(s, func() {}) }).WithHint("A club, a school or a friend can host one.")
}

// typedServer takes an address with no scheme to be secure, unless it is this machine's.
func typedServer(text string) (client.Client, error) {
	if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
		scheme := "https://"
		if u, err := url.Parse("//" + text); err == nil && slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, strings.ToLower(u.Hostname())) {
			scheme = "http://"
		}
		text = scheme + text
	}
	if link, ok := client.ParseLink(text); ok {
		return link.Server, nil
	}
	return client.New(text)
}

func askServer(s *stage.Stage, text string, then func()) {
	menu.AskText(s, menu.Entry{
		Title: "Choose a server", Text: text, Amend: true,
		Hint: "Type or paste the address that its host gave you. Anyone can host one, with: ghostline serve",
		Check: func(text string) error {
			_, err := typedServer(text)
			return err
		},
		Done: func(text string) {
			server, _ := typedServer(text) // Check has passed it
			greet(s, server, func() { welcome(s, then) }, menu.Button("Change the address", func() { askServer(s, text, then) }))
		},
	})
}

// Propose calls then once a server that a link names is the chosen one. The player is asked before it
// is contacted. what is the thing that the link leads to, and others are further answers.
func Propose(s *stage.Stage, server client.Client, what string, then func(), others ...menu.Item) {
	text := "This link leads to " + what + " at " + server.Address() + "\n\nThe game has not contacted it. None of your runs is sent until you say so."
	if s.Server() != "" {
		text += " It would take the place of " + s.Server() + ", where you stay a player."
	}
	switch {
	case server.Address() == s.Server():
		then()
	case !stage.CanUse(server):
		menu.Tell(s, "Another server", "A page can talk only to the server that it came from. Open this link in the browser's address bar.")
	default:
		answers := append([]menu.Item{menu.Button("Go online there", func() { choose(s, server, then) })}, others...)
		menu.Ask(s, "Use this server?", text, append(answers, menu.Button("Cancel", nil))...)
	}
}

func choose(s *stage.Stage, server client.Client, then func()) {
	greet(s, server, then, menu.Button("Try again", func() { choose(s, server, then) }))
}

// greet makes a server the chosen one if it answers as Ghostline, and otherwise offers a remedy.
func greet(s *stage.Stage, server client.Client, then func(), remedy menu.Item) {
	attempt(s, "Contacting the server", func(ctx context.Context) (account accounts.Account, err error) {
		info, err := server.Info(ctx)
		if err == nil && info.Release == "" {
			err = protocol.Refuse(protocol.NotFound, "what answers there is not Ghostline")
		}
		if err != nil {
			return account, err
		}
		return accounts.Open(s.Home, server)
	}, func(account accounts.Account, err error) {
		if err != nil { // in full, since the address may be at fault
			menu.Ask(s, "No server there", Explain(errors.New(err.Error())), remedy, menu.Button("Cancel", nil))
			return
		}
		s.UseAccount(account)
		then()
	})
}

// welcome calls then, and over whatever that opens asks a newcomer to a server how they will use it.
func welcome(s *stage.Stage, then func()) {
	then()
	if _, asking := s.Top().(stage.Overlay); !asking && canJoinBoards(s) {
		joinBoards(s, "Only look around")
	}
}

func serverMenu(s *stage.Stage) {
	address := s.Server()
	var answers []menu.Item
	if !transfer.InBrowser {
		answers = append(answers, menu.Button("Choose another server", func() { askServer(s, address, func() {}) }))
	}
	ask(s, "Your server", address+"\n\nIf you leave, your player and your times stay there for when you come back.",
		append(answers, menu.Button("Go offline", func() { s.UseAccount(accounts.Account{}) }), menu.Button("Back", nil))...)
}
