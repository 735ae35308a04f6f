// Package finder receives the files that macOS asks the game to open: those that
// are double-clicked, or dropped on its icon. Other systems pass them as arguments.
package finder

// maxWaiting is how many requests are kept until the game reads them.
const maxWaiting = 16

// Listen returns a channel that gives the paths of each request, and that is silent
// on other systems. Call it once, on the main goroutine, before the engine starts:
// the request that launched the game comes while it does.
func Listen() (<-chan []string, error) {
	requests := make(chan []string, maxWaiting)
	return requests, listen(func(paths []string) {
		select {
		case requests <- paths:
		default: // the system's thread must not wait for the game
		}
	})
}
