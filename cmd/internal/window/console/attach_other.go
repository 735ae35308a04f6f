//go:build !windows

package console

// Attach does nothing: only Windows starts a program apart from its terminal.
func Attach() {}
