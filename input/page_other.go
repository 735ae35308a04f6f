//go:build !js

package input

const wheelNotch = 1

func wasAway() bool { return false }
