package replays

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// TuningID names a Tuning, whatever its assists. Zeros add nothing, so a release
// that adds a value changes no ID of a Tuning that does without it.
func TuningID(t domain.Tuning) string {
	var values []string
	for name, value := range TuningValues(Unassisted(t)) {
		values = append(values, fmt.Sprintf("%s=%d", name, value))
	}
	slices.Sort(values)
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.Join(values, " "))))
}

// Unassisted is a Tuning with its assists off.
func Unassisted(t domain.Tuning) domain.Tuning {
	t.Invincible, t.EndlessDashes = 0, 0
	return t
}
