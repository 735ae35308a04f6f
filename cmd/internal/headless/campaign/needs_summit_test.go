package campaign_test

import (
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

var summitNeeds = map[string][]need{
	"glissade":    {tiles("*", domain.Solid)},
	"cornice":     {tiles("%", domain.Air), doing(bots.Dash | bots.WallJump | bots.Bounce)},
	"thin-air":    {tiles("O", domain.Air)},
	"needlepoint": {doing(bots.Bounce)},
	"north-face":  {doing(bots.Frost)},
	"last-light":  {tiles("K", domain.Air)},
	"avalanche":   {doing(bots.Dash | bots.Haste)},
	"icefall":     {tiles("O", domain.Air)},
	"cableway":    {platforms()},
}
