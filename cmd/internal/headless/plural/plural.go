// Package plural counts things in words, for the window and the command line.
package plural

import (
	"fmt"
	"strings"
)

// Count writes a number of things, as in "1 run", "2 runs" and "2 finishes".
func Count(n int, thing string) string {
	switch {
	case n == 1:
		return "1 " + thing
	case strings.HasSuffix(thing, "sh"):
		return fmt.Sprintf("%d %ses", n, thing)
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
