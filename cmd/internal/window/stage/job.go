package stage

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// jobs carries the results of background work back to the game's goroutine.
type jobs struct {
	ctx     context.Context
	stop    context.CancelFunc
	results chan func()
	running int
	// searching counts the running jobs that need not be waited for.
	searching atomic.Int32
}

func newJobs() jobs {
	ctx, stop := context.WithCancel(context.Background())
	return jobs{ctx: ctx, stop: stop, results: make(chan func(), 64)}
}

// Go runs work on another goroutine, then calls done with its result during a
// later Update, even if the scene that asked has gone. After cancel, which ends
// work's context, done is not called.
//
// When the game ends, the context ends too and the game waits for work: a search
// should watch the context and a save should ignore it. A panic in work is raised
// again in Update.
//
// In a browser, work shares the one thread with the game. It lets go of that when
// it asks for its context's Err, which it should do about every millisecond.
func Go[T any](s *Stage, work func(context.Context) (T, error), done func(T, error)) (cancel func()) {
	ctx, stop := context.WithCancel(s.jobs.ctx)
	wanted := true
	s.jobs.running++
	go func() {
		defer stop()
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\nin a background job:\n%s", cause, debug.Stack())
				s.jobs.results <- func() { panic(report) }
			}
		}()
		pace.Yield() // or a browser would begin the work within the frame that asked for it
		value, err := work(pace.Context(ctx))
		interrupted := ctx.Err() != nil && errors.Is(err, context.Canceled)
		s.jobs.results <- func() {
			if wanted && !interrupted {
				done(value, err)
			}
		}
	}()
	return func() {
		wanted = false
		stop()
	}
}

// Cancel calls what Go returned, or does nothing if no job has been started.
func Cancel(cancel func()) {
	if cancel != nil {
		cancel()
	}
}

// Search is Go for work that can simulate for a long time between looks at its context,
// and loses nothing of the player's if it is abandoned. A closing game waits only a moment for it.
func Search[T any](s *Stage, work func(context.Context) (T, error), done func(T, error)) (cancel func()) {
	s.jobs.searching.Add(1)
	return Go(s, func(ctx context.Context) (T, error) {
		defer s.jobs.searching.Add(-1)
		return work(ctx)
	}, done)
}

// Do is Go for work that has no result and must not be cut short, such as a write.
func Do(s *Stage, work func() error, done func(error)) {
	Go(s, func(context.Context) (struct{}, error) { return struct{}{}, work() }, func(_ struct{}, err error) { done(err) })
}

// Write does some work in the background, and warns of a failure after these words.
func (s *Stage) Write(failure string, work func() error) {
	Do(s, work, func(err error) {
		if err != nil {
			s.WarnOf(failure, err)
		}
	})
}

// deliver hands over the results that are ready, without waiting.
func (j *jobs) deliver() {
	for range len(j.results) {
		j.running--
		(<-j.results)()
	}
}

// finish ends every job's context and delivers the results, including those of
// jobs started meanwhile. It reports whether they all came within patience.
// After searchPatience it no longer waits for searches.
func (j *jobs) finish(patience, searchPatience time.Duration) bool {
	j.stop()
	timeout, hurry := time.After(patience), time.After(searchPatience)
	for j.running > 0 && (hurry != nil || j.running > int(j.searching.Load())) {
		select {
		case result := <-j.results:
			j.running--
			result()
		case <-hurry:
			hurry = nil
		case <-timeout:
			return false
		}
	}
	return true
}
