package store

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/domain"
)

// TuningID names a Tuning, whatever its assists, in the folders of its records.
// A release with another standard Tuning therefore starts records of its own and
// leaves the earlier ones as they are. Zeros add nothing, so a release that adds
// a value changes no ID of a Tuning that does without it.
func TuningID(t domain.Tuning) string {
	var values []string
	t = unassisted(t)
	for _, v := range t.Values() {
		if *v.Value != 0 {
			values = append(values, fmt.Sprintf("%s=%d", v.Name, *v.Value))
		}
	}
	slices.Sort(values)
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.Join(values, " "))))
}

var standardTuningID = sync.OnceValue(func() string { return TuningID(domain.StandardTuning()) })

func unassisted(t domain.Tuning) domain.Tuning {
	t.Invincible, t.EndlessDashes = 0, 0
	return t
}

// retuned reports whether more than assists sets a Tuning apart from the standard one.
func retuned(t domain.Tuning) bool { return unassisted(t) != domain.StandardTuning() }

// standardLike is today's standard Tuning with another's assists.
func standardLike(other domain.Tuning) domain.Tuning {
	t := domain.StandardTuning()
	t.Invincible, t.EndlessDashes = other.Invincible, other.EndlessDashes
	return t
}
