package scenes

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/room"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

// roomItems are the ways into a live room.
func (g *Game) roomItems() []menu.Item {
	return append([]menu.Item{
		menu.Button("Make a room", func() { g.enterOwnServer("") }).WithHint("Race your friends live. They need only its link."),
		menu.Button("Join a room", g.askRoom).WithHint("With the code, link or invitation that a friend gave you."),
	}, room.HostItems(g.Stage)...)
}

func (g *Game) askRoom() {
	menu.AskText(g.Stage, menu.Entry{
		Title: "Join a room", Hint: "Type or paste its code, its link, or a host's invitation.", Done: g.openRoom,
		Check: func(text string) error {
			_, _, err := wire.ParseCode(text)
			return err
		},
	})
}

// openRoom joins by a code, a link or an invitation. A machine other than the player's own server is named
// first, and is used for this visit only.
func (g *Game) openRoom(text string) {
	code, site, err := wire.ParseCode(text)
	if err == nil && site == "" {
		g.enterOwnServer(code)
		return
	}
	var server client.Client
	if err == nil {
		server, err = client.New(site)
	}
	enter := func() { g.enter(server.Address(), code) }
	switch {
	case err != nil:
		menu.Tell(g.Stage, "Cannot open that", sentence(err))
	case !stage.CanUse(server):
		menu.Tell(g.Stage, "Another server", "A page can join only the rooms of the Ghostline server that it came from. "+
			"Open a link in the browser's address bar, or a host's invitation in the desktop game.")
	case transfer.InBrowser || server.Address() == g.Server():
		enter()
	default:
		menu.Ask(g.Stage, "Join this room?", "It is at "+server.Address()+"\n\nThe game has not contacted it. It would be sent your name, and how you play in the room.",
			menu.Button("Join", enter), menu.Button("Cancel", nil))
	}
}

// enterOwnServer uses the page's server, or the one that the player has chosen or now chooses.
func (g *Game) enterOwnServer(code string) {
	if home, found := stage.HomeServer(); found {
		g.enter(home.Address(), code)
	} else if online.Offered() {
		online.Connect(g.Stage, func() { g.enter(g.Server(), code) })
	} else {
		menu.Tell(g.Stage, "No rooms here", "This page does not come from a Ghostline server.")
	}
}

// enter joins the room with a code, or with none makes one.
func (g *Game) enter(server, code string) {
	room.Named(g.Stage, func() { g.Push(room.New(g.Stage, room.At(server), code)) })
}
