//go:build !linux

package sound

// hushDriver has nothing to do here: only Linux's driver prints its errors.
func hushDriver() {}
