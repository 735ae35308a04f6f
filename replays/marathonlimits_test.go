package replays_test

import (
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// vast is sprint in the corner of the largest map, whose other rows are filled with a tile.
func vast(fill domain.Tile) *domain.Level {
	small := courseOf(sprint).Level()
	level := *small
	level.Width, level.Height = 1024, 512
	level.Tiles = slices.Repeat([]domain.Tile{fill}, level.Width*level.Height)
	for row := range small.Height {
		copy(level.Tiles[row*level.Width:], small.Tiles[row*small.Width:][:small.Width])
	}
	return &level
}

func TestMarathonIsNotWrittenWithMoreLevelsThanCanBeRead(t *testing.T) {
	r := replays.NewRecorder(replays.NewSetup(must(domain.NewCourse(vast('#'))), "", replays.Runner{}))
	r.Play(sprinter{}, minute)
	levels := slices.Repeat([]replays.Tries{{r.Replay()}}, 8)
	must(replays.DecodeMarathon(must(replays.EncodeMarathon(&replays.Marathon{Levels: levels[:7]}))))
	_, err := replays.EncodeMarathon(&replays.Marathon{Levels: levels})
	refused(t, err, "limit of 4 MB")
}
