// Package pace keeps long work from holding a browser's one thread. Goroutines
// there are never pre-empted, and the page gets no frame, input or sound until all
// of them wait. Anywhere else this package does nothing and costs nothing.
//
// Work that can be cancelled needs nothing from here: it polls the Err of its job's
// context, about every millisecond. A loop that must run to its end calls [Yield].
package pace

import (
	"context"
	"slices"
)

// Context returns a context whose Err yields first. One that is derived from it
// does not, and must be passed through Context in turn.
func Context(ctx context.Context) context.Context { return yielding{ctx} }

type yielding struct{ context.Context }

func (c yielding) Err() error {
	Yield()
	return c.Context.Err()
}

// Sort is [slices.SortFunc] for a list that may be long.
func Sort[T any](list []T, compare func(a, b T) int) {
	slices.SortFunc(list, func(a, b T) int {
		Yield()
		return compare(a, b)
	})
}
