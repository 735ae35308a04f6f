package replays

import (
	"fmt"
	"unsafe"

	"github.com/ghostline-game/ghostline/domain"
)

// MaxBudget is the bytes that the replays of one race may unpack to. It
// leaves room to unpack the file that passes it, and still refuse within 256 MB.
const MaxBudget = 96 << 20

// Budget bounds the memory of replays that are held together, since a file of a
// few kilobytes can unpack to 48 MB. The zero value is empty.
type Budget struct {
	size    int
	courses map[*domain.Course]bool
}

// Add counts a replay, or refuses one that would take the total past the limit.
func (t *Budget) Add(r *Replay) error {
	bytesPerTile := 8
	if len(r.Level().Fixtures) > 0 {
		bytesPerTile += 6 // their index
	}
	size := len(r.Commands)*int(unsafe.Sizeof(domain.Command{})) + 8*len(r.Trace) + 4*len(r.Hashes)
	if !t.courses[r.Course] {
		size += bytesPerTile * len(r.Level().Tiles)
	}
	if t.size+size > MaxBudget {
		return fmt.Errorf("together the replays unpack to more than the limit of %d MB", MaxBudget>>20)
	}
	if t.courses == nil {
		t.courses = map[*domain.Course]bool{}
	}
	t.size, t.courses[r.Course] = t.size+size, true
	return nil
}
