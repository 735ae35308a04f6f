// Package library is the player's runs and levels, and the records, ghosts and
// leaderboards that are derived from them. It writes only in the player's data folder.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Library is the player's runs and levels, and the records derived from them.
//
// The replay files are the only truth. Each is written once and never changed,
// and every query lists its folders afresh, so copies of the game can share a
// library without locking it. Methods are safe for concurrent use. They touch
// the disk, so scenes call them from background jobs. A query fails only when
// its context ends: files that it cannot use are left to [Library.Problems].
type Library struct {
	// Rules are what runs are judged by. They must not change after the first query.
	Rules records.Rules

	home storage.Home
	// searching is held while bots look for medals, so that one search runs at a time.
	searching  chan struct{}
	revision   atomic.Int64
	unfinished unfinishedNotes

	mutex           sync.Mutex // guards the rest
	indexes         map[string]*index[records.Run]
	marathonIndexes map[string]*index[records.Marathon]
	medalGhosts     map[domain.LevelID][]Ghost
	shippedMedals   map[domain.LevelID]domain.Medals
	pacers          map[string]Ghost // by their paths in the cache
	folderBests     map[string]folderBest
	reported        map[string]bool
	problems        []error
}

// New returns the library in a home folder. It reads and creates nothing yet.
func New(home storage.Home) *Library {
	return &Library{
		Rules:           campaign.Rules(),
		home:            home,
		searching:       make(chan struct{}, 1),
		indexes:         map[string]*index[records.Run]{},
		marathonIndexes: map[string]*index[records.Marathon]{},
		medalGhosts:     map[domain.LevelID][]Ghost{},
		shippedMedals:   map[domain.LevelID]domain.Medals{},
		pacers:          map[string]Ghost{},
		folderBests:     map[string]folderBest{},
		reported:        map[string]bool{},
	}
}

// LevelsFolder is where the player's own levels are. It may not exist yet.
func (l *Library) LevelsFolder() string { return l.home.Path("levels") }

// Revision changes whenever this copy of the game adds or deletes a run or finds
// medals, so that a screen knows to ask again. It does not touch the disk.
func (l *Library) Revision() int64 { return l.revision.Load() }

// LookAgain changes the Revision, for when another copy of the game may have been at work.
func (l *Library) LookAgain() { l.revision.Add(1) }

// Problems tells of the files that queries have passed over since the last call,
// or returns nil. Each file is told of once.
func (l *Library) Problems() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	problems := l.problems
	l.problems = nil
	if len(problems) > 1 {
		return fmt.Errorf("%w (and %d more: see Replays)", problems[0], len(problems)-1)
	}
	return cmp.Or(problems...)
}

func (l *Library) report(path string, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.reported[path] {
		l.reported[path] = true
		l.problems = append(l.problems, &fs.PathError{Op: "skipped", Path: path, Err: errors.New(reason(path, err))})
	}
}

// reason is an error's message without the paths in front of it, which may be
// those of temporary files.
func reason(path string, err error) string {
	message := err.Error()
	if at := strings.LastIndex(message, filepath.Base(path)); at >= 0 {
		if _, cause, found := strings.Cut(message[at:], ": "); found {
			return cause
		}
	}
	return message
}
