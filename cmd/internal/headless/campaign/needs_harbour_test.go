package campaign_test

import (
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

var harbourNeeds = map[string][]need{
	"cast-off":        {doing(bots.Rope)},
	"curfew":          {doing(bots.Rope), pieces(domain.Plate)},
	"topsail":         {doing(bots.Rope), doing(bots.Dash)},
	"dead-weight":     {doing(bots.Rope), platforms()},
	"keelhaul":        {doing(bots.Rope)},
	"press-gang":      {doing(bots.Rope)},
	"scuttled":        {doing(bots.Rope), pieces(domain.Plate)},
	"contraband":      {doing(bots.Rope), tiles("K", domain.Air)},
	"end-of-the-line": {doing(bots.Rope), pieces(domain.Plate)},
}
