//go:build !js

package stage

// CanFullscreen reports whether to offer fullscreen.
func CanFullscreen() bool { return true }
