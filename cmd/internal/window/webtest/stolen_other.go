//go:build !linux

package webtest

// stolenSoFar knows of no processors, since only Linux tells what a host takes.
func stolenSoFar() (now float64, totals []float64) { return 0, nil }
