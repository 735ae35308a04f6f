package campaign_test

import (
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

var groveNeeds = map[string][]need{
	"first-light": {doing(bots.Jump | bots.DashJump)},
	"tailwind":    {doing(bots.Dash)},
	"belfry":      {doing(bots.WallJump)},
	"skylark":     {tiles("J", domain.Air)},
	"undercroft":  {tiles("X", domain.Solid)}, // as they would be without a sword
	"sun-gate":    {doing(bots.DashJump), tiles("K", domain.Air)},
	"clearcut":    {doing(bots.DashJump)}, // which outruns the saws
	"taproot":     {tiles("X", domain.Solid), doing(bots.WallJump), tiles("K", domain.Air)},
	"moonrise":    {doing(bots.DashJump | bots.Haste), tiles("K", domain.Air)},
}
