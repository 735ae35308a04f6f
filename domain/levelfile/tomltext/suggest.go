package tomltext

import (
	"fmt"
	"strings"
)

// UnknownKey explains that key is none of the known ones, and offers the
// nearest if it looks like a slip of the hand.
func UnknownKey(key string, known []string) error {
	best, nearest := "", min(len(key)/3+2, 3)
	for _, name := range known {
		if len(key) > len(name)+nearest {
			continue
		}
		if d := distance(key, name); d < nearest {
			best, nearest = name, d
		}
	}
	if best != "" {
		return fmt.Errorf("unknown key %.40q; did you mean %q?", key, best)
	}
	return fmt.Errorf("unknown key %.40q; the keys here are %s", key, strings.Join(known, ", "))
}

// distance counts the insertions, deletions and replacements that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
