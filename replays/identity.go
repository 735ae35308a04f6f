package replays

import (
	"hash/maphash"
	"sync/atomic"
	"weak"

	"github.com/ghostline-game/ghostline/domain"
)

// identities remembers some courses' identities, each in a slot that its address picks. It keeps no course alive.
var (
	identities   [1024]atomic.Pointer[identity]
	identitySeed = maphash.MakeSeed()
)

type identity struct {
	course weak.Pointer[domain.Course]
	id     domain.LevelID
}

// IdentityOf is the ID of a course's level, which it does not hash again for run after run.
func IdentityOf(course *domain.Course) domain.LevelID {
	slot := &identities[maphash.Comparable(identitySeed, course)%uint64(len(identities))]
	known := slot.Load()
	if known == nil || known.course.Value() != course {
		known = &identity{weak.Make(course), course.Level().ID()}
		slot.Store(known)
	}
	return known.id
}
