package library

import (
	"context"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// PacedOnDemand reports whether a level's medal ghosts are planned one at a time, by
// [Library.FindPacer]. A daily's are, since its times are set already. A file's times may have been edited.
func PacedOnDemand(t campaign.Track) bool { return t.Daily != 0 && t.Path == "" }

// FindPacer has a bot plan the ghost of one of a daily's medals, unless that has been
// done. It takes a second or so, and fails as [bots.Pacer] does.
func (l *Library) FindPacer(ctx context.Context, t campaign.Track, medal records.Medal) error {
	release, err := l.takeTurnToSearch(ctx)
	if err != nil {
		return err
	}
	defer release()
	if _, known := l.pacer(t, medal); known || medal == records.NoMedal {
		return nil
	}
	run, err := bots.Pacer(ctx, t.Course, bots.Medal(medal.Word()), medal.Time(l.Medals(t)))
	if err != nil {
		return err
	}
	data, err := l.cacheMedalRun(t, medal, run)
	if ghost, sound := l.readMedalGhost(t, data); sound {
		l.rememberPacer(t, medal, ghost)
		l.revision.Add(1)
	}
	return err
}

func (l *Library) rememberPacer(t campaign.Track, medal records.Medal, ghost Ghost) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.pacers[l.medalPath(t, medal)] = ghost
}

// pacer finds a medal's ghost in memory or in the cache.
func (l *Library) pacer(t campaign.Track, medal records.Medal) (Ghost, bool) {
	l.mutex.Lock()
	ghost, known := l.pacers[l.medalPath(t, medal)]
	l.mutex.Unlock()
	if known {
		return ghost, true
	}
	data, _ := l.home.Read(l.medalPath(t, medal), replays.MaxFileSize)
	ghost, sound := l.readMedalGhost(t, data)
	if !sound || ghost.Run.Time > medal.Time(l.Medals(t)) {
		return Ghost{}, false
	}
	l.rememberPacer(t, medal, ghost)
	return ghost, true
}

// knownPacers are the ghosts that have been planned so far, from bronze to ace.
func (l *Library) knownPacers(t campaign.Track) (ghosts []Ghost) {
	for medal := records.Bronze; medal <= records.Ace; medal++ {
		if ghost, known := l.pacer(t, medal); known {
			ghost.Medal, ghost.Label = medal, medal.Pacer()
			ghosts = append(ghosts, ghost)
		}
	}
	return ghosts
}
