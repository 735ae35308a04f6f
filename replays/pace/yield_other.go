//go:build !js

package pace

// Yield gives the browser a turn if the caller has had the thread for long enough.
// Never call it from a function that JavaScript calls, which may not wait.
func Yield() {}

// InFrame is called before each part of a frame. It lets the game's own goroutine
// work for longer than others, so that an ordinary frame is never split, while one
// that has many ticks to catch up with does not starve the sound.
func InFrame() {}

// EndFrame ends what [InFrame] allowed.
func EndFrame() {}
