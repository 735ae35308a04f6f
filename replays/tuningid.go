package replays

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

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

// shippedIDs holds only the few Tunings that releases have had.
var shippedIDs sync.Map

// shippedID is TuningID, remembered, since working it out costs more than the rest of a code.
func shippedID(t domain.Tuning) string {
	id, found := shippedIDs.Load(t)
	if !found {
		id, _ = shippedIDs.LoadOrStore(t, TuningID(t))
	}
	return id.(string)
}

// Unassisted is a Tuning with its assists off.
func Unassisted(t domain.Tuning) domain.Tuning {
	t.Invincible, t.EndlessDashes = 0, 0
	return t
}
