package replays

import (
	"sync/atomic"
	"weak"

	"github.com/ghostline-game/ghostline/domain"
)

// identities remembers some courses' identities, each in a slot that its size picks. It keeps no course alive.
var identities [251]atomic.Pointer[identity]

type identity struct {
	course weak.Pointer[domain.Course]
	id     domain.LevelID
}

// IdentityOf is the ID of a course's level, which it does not hash again for run after run.
func IdentityOf(course *domain.Course) domain.LevelID {
	slot := &identities[len(course.Level().Tiles)%len(identities)]
	known := slot.Load()
	if known == nil || known.course.Value() != course {
		known = &identity{weak.Make(course), course.Level().ID()}
		slot.Store(known)
	}
	return known.id
}
