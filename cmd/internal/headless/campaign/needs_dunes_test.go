package campaign_test

import "github.com/ghostline-game/ghostline/domain"

// hills is a need for slopes, in whose place there would be stairs.
func hills() need { return together(tiles(`/\[]`, domain.Solid), tiles("()", domain.Air)) }

var dunesNeeds = map[string][]need{
	"dune-sea":     {hills()},
	"capstone":     {pieces(domain.Launcher)},
	"quarry":       {pieces(domain.Conveyor)},
	"sirocco":      {pieces(domain.Wind)},
	"stepwell":     {hills()},
	"hourglass":    {pieces(domain.Plate), hills()},
	"kings-ransom": {tiles("K", domain.Air), pieces(domain.Launcher), hills()},
	"sandstorm":    {pieces(domain.Wind), hills()},
	"sidewinder":   {hills()},
}
