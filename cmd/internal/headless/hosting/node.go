package hosting

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/pages"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
	"github.com/ghostline-game/ghostline/replays"
)

// Game is this release, as a league needs it.
func Game() (league.Game, error) {
	game := league.Game{Rules: campaign.Rules(), Shipped: campaign.Shipped(), Marathons: campaign.Marathons()}
	levels, err := campaign.Levels()
	for _, level := range levels {
		game.Levels = append(game.Levels, replays.Stop{Course: level.Course, BuiltIn: level.BuiltIn})
	}
	return game, err
}

// Node is the settings of one running copy of a server.
type Node struct {
	Game   league.Game
	League league.Options
	Server server.Options
	// Letter begins the codes of its rooms. The default is A.
	Letter byte
	// URL is the address that players use, if a request does not tell.
	URL string
}

// Assemble puts together everything that a node serves.
func (n Node) Assemble(ctx context.Context, db *database.DB) (*server.Server, error) {
	n.League.Retimed = func(level protocol.Level, runs, archived int) {
		n.Server.Log.Info("simulated a level's runs under new rules", "key", level, "runs", runs, "archived", archived)
	}
	l, err := league.Open(ctx, db, n.Game, n.League)
	if err != nil {
		return nil, err
	}
	s := server.New(l, n.Server)
	n.mountRooms(s)
	pages.Mount(s, pages.Options{Name: n.Server.Name, URL: n.URL, Game: n.Server.Game != nil, Logo: site.Logo(), Icon: site.Icon()})
	return s, nil
}
