package stage

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
)

// Feed keeps a screen in step with the library: it asks in the background at
// first, and again whenever the library changes.
type Feed[T any] struct {
	// Ask runs in a job, and Show is given its answer.
	Ask  func(context.Context, *library.Library) (T, error)
	Show func(T)

	revision     int64
	fresh, shown bool
	cancel       func() // set while a question is out
}

// Update asks if the last answer is out of date.
func (f *Feed[T]) Update(s *Stage) {
	lib, ask := s.Library, f.Ask
	if f.cancel != nil || f.fresh && f.revision == lib.Revision() {
		return
	}
	f.revision, f.fresh = lib.Revision(), true
	f.cancel = Search(s, func(ctx context.Context) (T, error) { return ask(ctx, lib) }, func(answer T, err error) {
		if f.cancel = nil; err == nil {
			f.Show(answer)
			f.shown, err = true, lib.Problems()
		}
		if err != nil {
			s.WarnOf("", err)
		}
	})
}

// Shown reports whether there has been an answer yet.
func (f *Feed[T]) Shown() bool { return f.shown }

// Stop drops any question that is out. The next Update asks again.
func (f *Feed[T]) Stop() {
	Cancel(f.cancel)
	f.cancel, f.fresh = nil, false
}
