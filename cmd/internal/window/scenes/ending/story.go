package ending

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
)

// story is everything that the ending shows of one player.
type story struct {
	levels []library.Listing
	// statistics are with assists if assisted is set.
	statistics library.Statistics
	assisted   bool
	// memories has those that are still to be shown.
	memories   []*memory
	procession *procession
}

// gather reads the player's story from the library, and simulates what it will show.
func gather(ctx context.Context, lib *library.Library, assisted bool) (*story, error) {
	catalogue, err := lib.Catalogue(ctx)
	if err != nil {
		return nil, err
	}
	st := &story{levels: catalogue.Campaign, assisted: assisted}
	if st.statistics, err = lib.Statistics(ctx, assisted); err != nil {
		return nil, err
	}
	for _, level := range st.highlights() {
		if m := recall(ctx, lib, level); m != nil {
			st.memories = append(st.memories, m)
		}
	}
	if st.procession, err = newProcession(st.finished()); err != nil {
		return nil, err
	}
	return st, ctx.Err()
}

func (st *story) finished() []library.Listing {
	return slices.DeleteFunc(slices.Clone(st.levels), func(l library.Listing) bool { return !l.Finished })
}

// highlights has a level for each world in which the player has a record: the
// one that they have finished most often, or of several the nearest to the finale.
func (st *story) highlights() (levels []campaign.Track) {
	var most int
	for i, l := range st.levels {
		if !l.Solo.Best.Finished() && !l.Assisted.Best.Finished() {
			continue
		}
		last, finishes := len(levels)-1, st.statistics.Whole.Levels[i].Finishes
		if last < 0 || levels[last].World != l.Track.World {
			levels, most = append(levels, l.Track), finishes
		} else if finishes > most || finishes == most && l.Track.Place <= campaign.Finale {
			levels[last], most = l.Track, finishes
		}
	}
	return levels
}
