package daily_test

import (
	"hash/maphash"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
)

// glimpses hashes every stretch of 12 columns of a level, by what lies open to the air above
// it and at what height. Where a stretch lies in the level does not matter, and nor do
// shards, checkpoints or the undersides of things.
func glimpses(seed maphash.Seed, level *domain.Level) (hashes []uint64) {
	const width = 12
	type top struct {
		row  int
		tile domain.Tile
	}
	tops := make([][]top, level.Width)
	empty := func(tile domain.Tile) bool {
		return tile == domain.Air || tile == domain.Shard || tile == domain.Checkpoint
	}
	for i, tile := range level.Tiles[level.Width:] {
		if !empty(tile) && empty(level.Tiles[i]) {
			tops[i%level.Width] = append(tops[i%level.Width], top{i / level.Width, tile})
		}
	}
	for from := range level.Width - width {
		var shape []byte
		base := -1
		for col, column := range tops[from : from+width] {
			for _, t := range column {
				if base < 0 {
					base = t.row
				}
				shape = append(shape, byte(col), byte(t.row-base), byte(t.tile))
			}
		}
		hashes = append(hashes, maphash.Bytes(seed, shape))
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

// likeness is the percentage of the shorter level's glimpses that the other has too.
func likeness(a, b []uint64) int {
	shared, fewer := 0, min(len(a), len(b))
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			shared, a, b = shared+1, a[1:], b[1:]
		}
	}
	return 100 * shared / fewer
}

func TestNoTwoDailiesAreAlike(t *testing.T) {
	const mostEver, soon, mostSoon = 75, 12, 50
	seed := maphash.MakeSeed()
	var all [][]uint64
	var sum, ever, near int
	for date := daily.First; date < daily.First+pinned; date++ {
		own := glimpses(seed, levelOn(t, date))
		for i, other := range all {
			like := likeness(own, other)
			if sum, ever = sum+like, max(ever, like); len(all)-i <= soon {
				near = max(near, like)
			}
			if like > mostEver || len(all)-i <= soon && like > mostSoon {
				t.Errorf("%v and %v are %d%% alike", daily.First+daily.Date(i), date, like)
			}
		}
		all = append(all, own)
	}
	t.Logf("the mean is %d%%, the most %d%%, and the most within %d days %d%%", sum/(pinned*(pinned-1)/2), ever, soon, near)
}

func TestALevelIsLikeAMovedCopyOfItself(t *testing.T) {
	seed, level := maphash.MakeSeed(), levelOn(t, daily.First)
	moved := level.Clone()
	moved.Tiles, moved.Height = moved.Tiles[3*level.Width:], level.Height-3
	for row := range slices.Chunk(moved.Tiles, level.Width) {
		copy(row, slices.Concat(row[100:], row[:100]))
	}
	if like := likeness(glimpses(seed, level), glimpses(seed, moved)); like < 95 {
		t.Errorf("it is only %d%% alike", like)
	}
}
