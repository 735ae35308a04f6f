package campaign_test

import (
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

var foundryNeeds = map[string][]need{
	"freight-line":  {platforms()},
	"interlock":     {tiles("L", domain.Air)},
	"cutting-floor": {pieces(domain.WiredLever)}, // which draw back the saws that bar the way
	"hot-foot":      {doing(bots.Shield)},
	"crossfire":     {pieces(domain.Launcher)}, // which fly the moat under the turrets
	"blast-furnace": {tiles("B", domain.Air)},
	"juggernaut":    {pieces(domain.WiredLever)},
	"flywheel":      {pieces(domain.Launcher, domain.Conveyor)},
	"meltdown":      {doing(bots.Bomb), doing(bots.Shield)},
}
