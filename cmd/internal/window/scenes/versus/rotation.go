package versus

import (
	"math/rand/v2"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
)

// rotation is the levels that a match goes through, again and again.
type rotation struct {
	name string
	// levels is empty where the players choose one.
	levels   []campaign.Track
	shuffled bool
	next     int
}

// rotations lists each world, a shuffle, the player's own levels if there are any, and a free
// choice. Of their own, the shuffle takes only those that they have shown can be finished.
func rotations(worlds []campaign.World, own, finished []campaign.Track) (all []rotation) {
	for _, world := range worlds {
		all = append(all, rotation{name: world.Name, levels: world.Levels})
		finished = slices.Concat(finished, world.Levels)
	}
	all = append(all, rotation{name: "Shuffle", levels: finished, shuffled: true}, rotation{name: "Your choice"})
	if len(own) > 0 {
		all = append(all, rotation{name: "Your levels", levels: own, shuffled: true})
	}
	return all
}

// after returns the level to follow one. No level comes again before all have come.
func (r *rotation) after(last campaign.Track) campaign.Track {
	if len(r.levels) == 0 {
		return last
	}
	if r.next %= len(r.levels); r.next == 0 && r.shuffled {
		r.levels = slices.Clone(r.levels)
		rand.Shuffle(len(r.levels), func(i, j int) { r.levels[i], r.levels[j] = r.levels[j], r.levels[i] })
		if r.levels[0].ID == last.ID {
			slices.Reverse(r.levels)
		}
	}
	r.next++
	return r.levels[r.next-1]
}
