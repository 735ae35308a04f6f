package online

import (
	"context"
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// entryMenu is what can be done about an entry, besides racing and watching it.
func entryMenu(s *stage.Stage, entry protocol.Entry, followed bool) {
	title, text := entry.Player+"  "+entry.Ticks.String(), fmt.Sprintf("Rank %d. Sent: %s.", entry.Rank, whenSet(entry))
	if entry.PlayerID == s.Online.Player.ID {
		menu.Tell(s, title, text+" This is your own run.")
		return
	}
	change := menu.Button("Follow "+entry.Player, func() {
		asPlayer(s, func() { follow(s, protocol.Player{ID: entry.PlayerID, Name: entry.Player}) })
	})
	if followed {
		change = menu.Button("Stop following", func() {
			server := s.Online.Client
			command(s, "One moment", func(ctx context.Context) error { return server.Unfollow(ctx, entry.PlayerID) },
				func() { s.Toast("You no longer follow " + entry.Player + ".") })
		})
	}
	ask(s, title, text, change,
		reportItem(s, protocol.AboutRun, fmt.Sprint(entry.Run)), reportItem(s, protocol.AboutPlayer, fmt.Sprint(entry.PlayerID)), menu.Button("Back", nil))
}

func follow(s *stage.Stage, player protocol.Player) {
	server := s.Online.Client
	command(s, "One moment", func(ctx context.Context) error { return server.Follow(ctx, player.ID) },
		func() { s.Toast("You follow " + Plain(player.Name) + ".") })
}

func askWhomToFollow(s *stage.Stage) {
	menu.AskText(s, menu.Entry{
		Title: "Follow whom?", Hint: "Their name on this server.", MaxLength: protocol.MaxNameLength,
		Check: func(name string) error { return protocol.CheckName(strings.TrimSpace(name)) },
		Done: func(name string) {
			server := s.Online.Client
			Await(s, "One moment", func(ctx context.Context) (protocol.Player, error) {
				return server.FindPlayer(ctx, strings.TrimSpace(name))
			},
				func(player protocol.Player) { follow(s, player) })
		},
	})
}

func reportItem(s *stage.Stage, about protocol.Subject, id string) menu.Item {
	label := "Report this " + string(about)
	send := func(text string) {
		server := s.Online.Client
		command(s, "Reporting", func(ctx context.Context) error {
			return server.Report(ctx, protocol.Report{About: about, ID: id, Text: text})
		},
			func() { s.Toast("The server's host has your report.") })
	}
	return menu.Button(label, func() {
		asPlayer(s, func() {
			menu.AskText(s, menu.Entry{Title: label, Hint: "Tell the server's host what is wrong. They will see your name.", MaxLength: protocol.MaxTextLength, Done: send})
		})
	}).WithHint("Ask the server's host to look at it.")
}
