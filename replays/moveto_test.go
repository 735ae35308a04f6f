package replays_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestMarathonCanBeSavedOnLevelsThatHaveGainedALook(t *testing.T) {
	try := sprinted().Plain()
	level := *try.Level()
	level.Look.Light = "dusk"
	stop := replays.Stop{Course: must(domain.NewCourse(&level))}
	file := must(replays.EncodeUnfinished(&replays.Unfinished{Done: replays.Marathon{Levels: []replays.Tries{{try}}}}))
	resumed := must(replays.DecodeUnfinished(file, replays.Itinerary{Stops: []replays.Stop{stop, stop}}))
	if _, err := replays.EncodeUnfinished(resumed); err != nil {
		t.Error(err)
	}
	if _, err := replays.Encode(resumed.Done.Last()); err != nil {
		t.Error(err)
	}
}
