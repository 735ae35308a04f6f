package edition1

import "github.com/ghostline-game/ghostline/domain"

// dice is a source of choices for one purpose and one number.
type dice struct{ domain.Generator }

func newDice(purpose byte, n int) *dice {
	return &dice{domain.Generator(uint64(purpose)<<56 | uint64(n)<<16)}
}

func (d *dice) below(n int) int { return int(d.Below(int32(n))) }

func pick[T any](d *dice, list []T) T { return list[d.below(len(list))] }

func shuffle[T any](d *dice, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := d.below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// turn takes the entries of a list in rotation.
func turn[T any](list []T, n int) T { return list[n%len(list)] }
