package library

import (
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Share writes a run into the shared folder as level-time-name.replay and
// returns the path. A name that another run has taken gets a number.
func (l *Library) Share(replay *replays.Replay) (string, error) {
	path, err := l.share(replay)
	if err != nil {
		return "", fmt.Errorf("the run was not shared: %w", err)
	}
	return path, nil
}

func (l *Library) share(replay *replays.Replay) (string, error) {
	data, err := replays.Encode(replay)
	if err != nil {
		return "", err
	}
	// Without the lock, two copies of the game could both find one name free.
	lock, err := l.home.Lock("shared")
	if err != nil {
		return "", err
	}
	defer lock.Close()

	stem := l.home.Path("shared", shareName(replay))
	path := stem + replays.Extension
	for n := 2; !l.holds(path, data); n++ {
		if _, err := l.home.Stat(path); err != nil {
			return path, l.write(path, data)
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, replays.Extension)
	}
	return path, nil
}

// shareName writes 1:02.50 as 1m02.50s, since Windows allows no colon.
func shareName(replay *replays.Replay) string {
	result := "unfinished"
	if replay.Result.Finished {
		clock := strings.TrimPrefix(replay.Result.Time().String(), "0:")
		result = strings.Replace(strings.Replace(clock, ":", "h", strings.Count(clock, ":")/2), ":", "m", 1) + "s"
	}
	return safe.FileName(replay.Level().Name) + "-" + result + "-" + safe.FileName(replay.Player())
}
