package wire

import (
	"context"
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/replays"
)

// A room steps a world for every runner in time attack, and so does each of its
// guests. These limits keep that small, and are several times what a built-in level needs.
const (
	maxLevelCode   = 16_000 // characters
	maxLevelTiles  = 200_000
	maxLevelMovers = 300 // platforms and saws
)

// OpenLevel reads the code of a level, and refuses one that is too much work for a room.
func OpenLevel(shipped replays.Shipped, code string) (replays.Shared, error) {
	if len(code) > maxLevelCode {
		return replays.Shared{}, fmt.Errorf("a level's code has %d characters; a room's limit is %d", len(code), maxLevelCode)
	}
	stopped, stop := context.WithCancel(context.Background())
	stop() // so that a run's code is not played out
	shared, err := shipped.ReadCode(stopped, code)
	switch {
	case shared.Run != nil || errors.Is(err, context.Canceled):
		return shared, errors.New("a code holds a run, where a level is needed")
	case err != nil:
		return shared, err
	}
	level := shared.Course.Level()
	if tiles := len(level.Tiles); tiles > maxLevelTiles {
		return shared, fmt.Errorf("%q has %d tiles; a room's limit is %d", level.Name, tiles, maxLevelTiles)
	}
	if movers := len(level.Platforms) + len(level.Saws); movers > maxLevelMovers {
		return shared, fmt.Errorf("%q has %d platforms and saws; a room's limit is %d", level.Name, movers, maxLevelMovers)
	}
	return shared, nil
}
