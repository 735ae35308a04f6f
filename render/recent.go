package render

import "slices"

// recent keeps the values that were used last, the latest first. They own room in
// the atlas, which is never given back, so a new key takes over the oldest value.
type recent[K comparable, V any] []keyed[K, V]

type keyed[K comparable, V any] struct {
	key   K
	value *V
}

// get returns the value for a key. One that is not fresh must be filled in anew.
func (r *recent[K, V]) get(key K, most int) (value *V, fresh bool) {
	i := slices.IndexFunc(*r, func(k keyed[K, V]) bool { return k.key == key })
	if fresh = i >= 0; !fresh {
		if len(*r) < most {
			*r = append(*r, keyed[K, V]{value: new(V)})
		}
		i = len(*r) - 1
	}
	value = (*r)[i].value
	copy((*r)[1:], (*r)[:i])
	(*r)[0] = keyed[K, V]{key, value}
	return value, fresh
}
