package library

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Share writes a file into the shared folder and returns its path. A name that
// another file has taken gets a number.
func (l *Library) Share(name string, data []byte) (string, error) {
	path, _, err := l.place(l.home.Path("shared", name), data)
	return path, err
}

// place writes a file at a path, or beside it with a number if another is there,
// unless one of those is this file already.
func (l *Library) place(wanted string, data []byte) (path string, fresh bool, err error) {
	// Without the lock, two copies of the game could both find one name free.
	lock, err := l.home.Lock("shared")
	if err != nil {
		return "", false, err
	}
	defer lock.Close()
	extension := filepath.Ext(wanted)
	path = wanted
	for n := 2; !l.holds(path, data); n++ {
		if _, err := l.home.Stat(path); err != nil {
			err = l.write(path, data)
			return path, err == nil, err
		}
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, extension), n, extension)
	}
	return path, false, nil
}

// AddLevel keeps a level among the player's own, unless it is one that they have.
func (l *Library) AddLevel(ctx context.Context, course *domain.Course) (campaign.Track, error) {
	t := campaign.NewTrack(course)
	for _, own := range l.ownListings(ctx) {
		if own.Track.ID == t.ID && own.Name == course.Level().Name {
			return own.Track, nil
		}
	}
	path, _, err := l.place(filepath.Join(l.LevelsFolder(), safe.FileName(course.Level().Name)+levelfile.Extension), levelfile.Format(course.Level()))
	if err != nil {
		return t, fmt.Errorf("the level was not kept: %w", err)
	}
	t.Path = path
	return t, nil
}

// ShareName names the file of a run as level-time-name.replay.
func ShareName(replay *replays.Replay) string {
	return shareName(replay.Level().Name, replay.Result.Time(), replay.Player()) + replays.Extension
}

// MarathonShareName is ShareName for a marathon.
func MarathonShareName(m *replays.Marathon) string {
	return shareName(m.Name, m.Time(), m.Last().Player()) + replays.MarathonExtension
}

// shareName writes 1:02.50 as 1m02.50s, since Windows allows no colon.
func shareName(what string, time domain.Tick, player string) string {
	result := "unfinished"
	if time > 0 {
		clock := strings.TrimPrefix(time.String(), "0:")
		result = strings.Replace(strings.Replace(clock, ":", "h", strings.Count(clock, ":")/2), ":", "m", 1) + "s"
	}
	return safe.FileName(what) + "-" + result + "-" + safe.FileName(player)
}
