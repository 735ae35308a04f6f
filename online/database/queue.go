package database

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
)

// maxGroup is the jobs that may share a transaction.
const maxGroup = 512

type job struct {
	work    func(*Tx) error
	refusal error
	done    chan error
}

// queue gathers the jobs that arrive while a transaction is under way, to share the next.
type queue struct {
	waiting           chan *job
	stopping, stopped chan struct{}
}

func (q *queue) start(run func(group []*job)) {
	q.waiting, q.stopping, q.stopped = make(chan *job), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(q.stopped)
		for {
			select {
			case first := <-q.waiting:
				run(q.gather(first))
			case <-q.stopping:
				return
			}
		}
	}()
}

func (q *queue) stop() {
	close(q.stopping)
	<-q.stopped
}

// gather lets requests that are ready to run join the group, which on one core they could not otherwise do.
func (q *queue) gather(first *job) []*job {
	group := []*job{first}
	for idle := 0; idle < 2 && len(group) < maxGroup; {
		select {
		case next := <-q.waiting:
			group, idle = append(group, next), 0
		default:
			idle++
			runtime.Gosched()
		}
	}
	return group
}

func (q *queue) do(ctx context.Context, work func(*Tx) error) error {
	j := &job{work: work, done: make(chan error, 1)}
	select {
	case q.waiting <- j:
		return <-j.done
	case <-q.stopping:
		return fmt.Errorf("%w: it is closed", ErrUnavailable)
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
}

// runAll does a group's work. Each job's own error is its own, unless it came after a change.
func (t *Tx) runAll(group []*job) error {
	defer func() {
		if cause := recover(); cause != nil {
			t.fail(fmt.Errorf("a job panicked: %v", cause))
		}
	}()
	for _, j := range group {
		before := t.statements
		if j.refusal = j.work(t); j.refusal != nil && t.statements != before {
			t.fail(fmt.Errorf("a write was refused half way: %v", j.refusal)) //nolint:errorlint // the others must not take it for their own
		}
	}
	return nil
}

// answer tells each job how it went, given how their transaction did.
func answer(group []*job, err error) {
	for _, j := range group {
		j.done <- cmp.Or(err, j.refusal)
	}
}
