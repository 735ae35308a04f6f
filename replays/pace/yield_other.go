//go:build !js

package pace

// Yield gives the browser a turn if the caller has had the thread for long enough.
// Never call it from a function that JavaScript calls, which may not wait.
func Yield() {}

// BeginFrame lets the game's own goroutine work for longer than others, until
// [EndFrame], so that an ordinary frame is never split.
func BeginFrame() {}

// EndFrame ends what [BeginFrame] allowed.
func EndFrame() {}
