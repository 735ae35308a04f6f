package campaign

import (
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/replays"
)

// WholeGame is the id of the marathon through every world.
const WholeGame = "all"

// Marathons lists the itineraries of marathons: each world, whose id is its
// theme, and then the whole game. Callers must not change them.
var Marathons = sync.OnceValue(func() (marathons []replays.Itinerary) {
	worlds, _ := Worlds() // a test opens every level
	whole := replays.Itinerary{ID: WholeGame, Name: "Whole game"}
	for _, world := range worlds {
		it := replays.Itinerary{ID: strings.ToLower(world.Name), Name: world.Name}
		for _, level := range world.Levels {
			it.Stops = append(it.Stops, replays.Stop{Course: level.Course, BuiltIn: level.BuiltIn})
		}
		marathons, whole.Stops = append(marathons, it), append(whole.Stops, it.Stops...)
	}
	return append(marathons, whole)
})

// Marathon finds an itinerary by its id.
func Marathon(id string) (replays.Itinerary, bool) {
	at := slices.IndexFunc(Marathons(), func(it replays.Itinerary) bool { return it.ID == id })
	if at < 0 {
		return replays.Itinerary{}, false
	}
	return Marathons()[at], true
}
