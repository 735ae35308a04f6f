package database

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"
)

// maxGroup is the jobs that may share a transaction.
const maxGroup = 512

// Access is the kind of transaction that a queue's jobs share. It begins after they have all arrived.
type Access int

// The kinds of access.
const (
	// Glances may give each query a view of its own.
	Glances Access = iota
	// Reads have one moment's view.
	Reads
	// Writes are done once they would survive a power cut.
	Writes
)

// Queue gathers the jobs that arrive while a transaction is under way, to share the next. It is safe for concurrent use.
type Queue[Job any] struct {
	db      *DB
	access  Access
	work    func(*Tx, []Job)
	waiting chan ticket[Job]
	callers atomic.Int64 // who have had no answer yet
}

type ticket[Job any] struct {
	job  Job
	done chan error
}

// NewQueue does some work on groups of jobs, until the database is closed. The work leaves each job's result in the job.
func NewQueue[Job any](db *DB, access Access, work func(*Tx, []Job)) *Queue[Job] {
	q := &Queue[Job]{db: db, access: access, work: work, waiting: make(chan ticket[Job])}
	workers := 1
	if access != Writes && !db.postgres { // SQLite's work is done on this machine's cores
		workers = min(runtime.GOMAXPROCS(0), readers/2)
	}
	for range workers {
		db.workers.Go(q.serve)
	}
	return q
}

// Do waits for a job to be done. It fails only if the database does, and the job's result then means nothing.
func (q *Queue[Job]) Do(ctx context.Context, job Job) error {
	q.callers.Add(1)
	done := make(chan error, 1)
	select {
	case q.waiting <- ticket[Job]{job, done}:
		return <-done
	case <-q.db.closing:
		q.callers.Add(-1)
		return fmt.Errorf("%w: it is closed", ErrUnavailable)
	case <-ctx.Done():
		q.callers.Add(-1)
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
}

func (q *Queue[Job]) serve() {
	for crowd := 0; ; {
		var group []ticket[Job]
		select {
		case first := <-q.waiting:
			group = q.gather(first, crowd)
		case <-q.db.closing:
			return
		}
		jobs := make([]Job, len(group))
		for i := range group {
			jobs[i] = group[i].job
		}
		err := q.run(jobs)
		crowd = len(group) + int(q.callers.Add(-int64(len(group))))
		for _, each := range group {
			each.done <- err
		}
	}
}

// linger is how long a group waits for one more job, and a quarter of how long it waits in all. It is worth it
// where a transaction costs far more than one more job in it: for a flush to disk, or for round trips.
func (q *Queue[Job]) linger() time.Duration {
	switch {
	case q.access == Writes:
		return 10 * time.Millisecond
	case q.db.postgres:
		return 2 * time.Millisecond
	}
	return 0
}

// gather lingers for as large a crowd as there was last time, so a caller who is alone never waits.
// It also lets requests that are ready to run join the group, which on one core they could not otherwise do.
func (q *Queue[Job]) gather(first ticket[Job], crowd int) []ticket[Job] {
	group := []ticket[Job]{first}
	if linger := q.linger(); crowd > 1 && linger > 0 {
		for late, end := time.NewTimer(linger), time.Now().Add(4*linger); len(group) < min(crowd, maxGroup); {
			select {
			case next := <-q.waiting:
				group = append(group, next)
				late.Reset(min(linger, time.Until(end)))
			case <-late.C:
				crowd = 0
			}
		}
	}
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

func (q *Queue[Job]) run(jobs []Job) error {
	work := func(t *Tx) error {
		defer func() {
			if cause := recover(); cause != nil {
				t.fail(fmt.Errorf("a job panicked: %v", cause))
			}
		}()
		q.work(t, jobs)
		return nil
	}
	switch {
	case q.access == Writes:
		ctx, cancel := q.db.bounded(context.Background())
		defer cancel()
		err := q.db.write(ctx, work)
		q.db.failing.Store(err != nil)
		return err
	case q.access == Glances && q.db.postgres: // SQLite would take and drop its locks for each query
		return q.db.Glance(context.Background(), work)
	}
	return q.db.Read(context.Background(), work)
}
