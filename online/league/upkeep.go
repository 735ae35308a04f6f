package league

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
)

const (
	upkeepEvery = 5 * time.Second
	// ratingTime bounds the bots' work on one level. One that takes longer counts as the hardest.
	ratingTime = time.Minute
)

// Keep does the work that no request waits for, until the context ends: it watches the
// database's size, rates published levels, and plans bots' runs to compare with. After a failure it tries again later.
func (l *League) Keep(ctx context.Context) {
	var chores sync.WaitGroup
	chores.Go(func() {
		for pause(ctx, upkeepEvery, nil) {
			_ = l.measure(ctx)
		}
	})
	chores.Go(func() {
		for pause(ctx, time.Minute, nil) { // so that no upload waits for racer, even at midnight
			for _, date := range []daily.Date{l.Today(), daily.DateAt(l.now() + 5*60)} {
				if c, err := l.daily(date); err == nil {
					l.racerOfDaily(c)()
				}
			}
		}
	})
	// Rating takes at most half a core, and planning a quarter.
	chores.Go(func() { repeat(ctx, l.rateNext, 1, l.published) })
	chores.Go(func() { repeat(ctx, l.checkNext, 3, nil) })
	chores.Wait()
}

// repeat does a chore whenever there is one to do, and rests after each for some times as long as it took.
func repeat(ctx context.Context, chore func(context.Context) (done bool), rest time.Duration, wake <-chan struct{}) {
	for ctx.Err() == nil {
		if began := time.Now(); chore(ctx) {
			pause(ctx, rest*time.Since(began), nil)
		} else {
			pause(ctx, upkeepEvery, wake)
		}
	}
}

func pause(ctx context.Context, length time.Duration, wake <-chan struct{}) (goOn bool) {
	select {
	case <-time.After(length):
	case <-wake:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (l *League) measure(ctx context.Context) error {
	return l.db.Glance(ctx, func(t *database.Tx) error {
		if size := t.Size(); !t.Failed() {
			l.full.Store(size > cmp.Or(l.options.MaxBytes, DefaultMaxBytes))
		}
		return nil
	})
}

// rateNext reports whether it rated a level. Two nodes may rate the same one, and agree.
func (l *League) rateNext(ctx context.Context) (rated bool) {
	var level database.LevelID
	var code string
	err := l.db.Glance(ctx, func(t *database.Tx) error {
		level, code, rated = t.Unrated()
		return nil
	})
	if err != nil || !rated {
		return false
	}
	difficulty := l.difficulty(ctx, code)
	return ctx.Err() == nil && l.db.Write(ctx, func(t *database.Tx) error {
		t.Rate(level, difficulty)
		return nil
	}) == nil
}

func (l *League) difficulty(ctx context.Context, code string) (difficulty int) {
	difficulty = bots.Hardest
	// A stranger's level that made a bot panic would otherwise stop the server at every start.
	defer func() { _ = recover() }()
	ctx, cancel := context.WithTimeout(ctx, ratingTime)
	defer cancel()
	if shared, err := l.game.Shipped.ReadClaim(code); err == nil {
		rating := bots.Rate(ctx, domain.NewWorld(shared.Course, l.game.Rules.Standard, shared.Course.Level().Seed, 1))
		if ctx.Err() == nil {
			difficulty = rating.Difficulty
		}
	}
	return difficulty
}
