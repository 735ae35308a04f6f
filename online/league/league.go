// Package league is what a server does, apart from HTTP: it keeps players, judges
// runs, and answers for boards and published levels. The API, the pages and the rooms
// all go through it. It believes only its own simulation, of its own copy of a level.
//
// An error is a [*protocol.Refusal] unless the database has failed. Nothing that it
// remembers can go stale, so any number of nodes may share a database.
package league

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Limits on storage.
const (
	// PlayerBytes is what one player's runs and levels may take: about 60,000 runs.
	PlayerBytes = 32 << 20
	// DefaultMaxBytes is the size of the database past which it takes nothing new.
	DefaultMaxBytes = 10 << 30
)

// Options are a host's choices. The zero value of each is its default.
type Options struct {
	// Invitation, if set, is needed to sign up.
	Invitation            string
	MaxBytes, PlayerBytes int64
	Now                   func() time.Time
	// Retimed is told of each level whose runs were simulated again at the start.
	Retimed func(level protocol.Level, runs, archived int)
}

// League is one node's view of a database. It is safe for concurrent use.
type League struct {
	db      *database.DB
	game    Game
	options Options
	catalogue

	// These are the requests that come in crowds.
	visitors *database.Queue[*visitor]
	readings *database.Queue[*reading]
	lookups  *database.Queue[*lookup]
	arrivals *database.Queue[*arrival]

	originals *lru.Cache[database.LevelID, *keptOriginals]
	// dailyBots are those of the last few dailies.
	dailyBots *lru.Cache[protocol.Level, func() []botRun]
	tops      *lru.Cache[topKey, []protocol.Entry]
	// cores is held while a stranger's input is unpacked and simulated.
	cores     chan struct{}
	full      atomic.Bool
	published chan struct{} // wakes the rating of levels
}

// Open first simulates again every run that the database has under other rules than the game's.
func Open(ctx context.Context, db *database.DB, game Game, options Options) (*League, error) {
	if options.Now == nil {
		options.Now = time.Now
	}
	l := &League{
		db: db, game: game, options: options, catalogue: newCatalogue(game),
		dailyBots: newCache[protocol.Level, func() []botRun](4),
		originals: newCache[database.LevelID, *keptOriginals](256), tops: newCache[topKey, []protocol.Entry](256),
		cores: make(chan struct{}, runtime.GOMAXPROCS(0)+1), published: make(chan struct{}, 1),
	}
	l.visitors, l.readings = database.NewQueue(db, database.Glances, identify), database.NewQueue(db, database.Reads, l.readPages)
	l.lookups, l.arrivals = database.NewQueue(db, database.Glances, l.lookUp), database.NewQueue(db, database.Writes, l.storeAll)
	if err := l.adoptRules(ctx); err != nil {
		return nil, err
	}
	return l, l.measure(ctx)
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only for a size of 0
	return cache
}

// Game is the levels and rules that the league goes by.
func (l *League) Game() Game { return l.game }

// Today is the date of the newest daily that has a board.
func (l *League) Today() daily.Date { return daily.DateAt(l.now()) }

func (l *League) now() int64 { return l.options.Now().Unix() }

// NeedsInvitation reports whether signing up needs the host's code.
func (l *League) NeedsInvitation() bool { return l.options.Invitation != "" }

// Check says why the database cannot be used, or returns nil.
func (l *League) Check(ctx context.Context) error { return l.db.Check(ctx) }

// Budget is asked before simulating, and refuses work that its caller cannot afford.
// The unit is a tick of a built-in level. A nil Budget affords anything.
type Budget func(work int) error

// workPerPublishedTick is about what a tick of the costliest legal level takes, in the unit of a Budget.
const workPerPublishedTick = 100

func (b Budget) spend(work int) error {
	if b == nil {
		return nil
	}
	return b(work)
}

// onCore does some work when a core is free for it.
func onCore[T any](ctx context.Context, l *League, work func() (T, error)) (none T, err error) {
	select {
	case l.cores <- struct{}{}:
		defer func() { <-l.cores }()
		return work()
	case <-ctx.Done():
		return none, errBusy
	}
}

var errBusy = protocol.Refuse(protocol.Unavailable, "the server is busy; try again soon")
