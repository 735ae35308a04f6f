package library

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// unfinishedNotes are the latest states of marathons that have yet to be written.
type unfinishedNotes struct {
	writing sync.Mutex // held while a file is written, so that an older state never lands on a newer
	mutex   sync.Mutex // guards the rest
	byID    map[string]*replays.Unfinished
}

func (l *Library) unfinishedPath(id string) string {
	return l.home.Path("marathons", safe.FileName(id)+".unfinished")
}

// NoteUnfinished says how the marathon of an itinerary now stands, or with nil that there is none to
// go on with. It does not touch the disk: call the function that it returns in the background. Whatever
// order those are called in, the latest note is kept. The marathon must not change afterwards.
func (l *Library) NoteUnfinished(id string, u *replays.Unfinished) (write func() error) {
	n := &l.unfinished
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.byID == nil {
		n.byID = map[string]*replays.Unfinished{}
	}
	n.byID[id] = u
	return func() error { return l.writeUnfinished(id) }
}

func (l *Library) writeUnfinished(id string) error {
	n := &l.unfinished
	n.writing.Lock()
	defer n.writing.Unlock()
	n.mutex.Lock()
	u, noted := n.byID[id]
	delete(n.byID, id)
	n.mutex.Unlock()
	switch {
	case !noted:
		return nil
	case u == nil:
		return l.remove("marathon", l.marathonPath(folder{}), l.unfinishedPath(id))
	}
	data, err := replays.EncodeUnfinished(u)
	if err != nil {
		return err
	}
	return l.write(l.unfinishedPath(id), data)
}

// UnfinishedMarathon is the verified marathon of an itinerary that the player left, or nil if there is
// none. The error, which is fit to show, says why the one that is there cannot go on.
func (l *Library) UnfinishedMarathon(it replays.Itinerary) (*replays.Unfinished, error) {
	if err := l.writeUnfinished(it.ID); err != nil {
		return nil, err
	}
	path := l.unfinishedPath(it.ID)
	data, err := l.home.Read(path, replays.MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, errors.New(reason(path, err))
	}
	u, err := replays.DecodeUnfinished(data, it)
	if errors.Is(err, replays.ErrOtherLevels) || err == nil && replays.Unassisted(u.SoFar().Last().Tuning) != l.Rules.Standard {
		return nil, errors.New("an update has changed its levels or rules")
	} else if err != nil {
		return nil, err
	}
	if err := u.SoFar().Verify(); err != nil {
		return nil, fmt.Errorf("it does not verify: %w", err)
	}
	return u, nil
}
