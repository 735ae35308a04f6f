package scenes

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/online/client"
)

// onlineItems are the first rows of the server's front page: the things to do that have screens of their
// own. They show with no server too, so one that needs a server calls online.Connect.
func (g *Game) onlineItems() []menu.Item {
	return append(g.roomItems(),
		menu.Button("Shared levels", func() { online.Connect(g.Stage, func() { g.Push(levelselect.NewShared(g.links())) }) }).
			WithHint("Levels that players have published here."),
	)
}

// onlineRow is the title's way to the server, where the game can have one.
func (g *Game) onlineRow() []menu.Item {
	if !online.Offered() {
		return nil
	}
	return []menu.Item{menu.Button("Online", func() { online.Open(g.Stage, g.links(), g.onlineItems()) }).WithHint("Live rooms, boards and shared levels")}
}

// openLink opens a link that names a server.
func (g *Game) openLink(link client.Link) {
	if link.Bare() {
		online.OpenAt(g.Stage, g.links(), g.onlineItems(), link.Server)
	} else {
		online.OpenLink(g.Stage, g.links(), link)
	}
}
