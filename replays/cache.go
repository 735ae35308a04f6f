package replays

import "sync"

const (
	cacheBudget    = 4 << 20  // unpacked bytes, which hold every level of a marathon of the whole game
	cacheEntryCost = 32 << 10 // charged on top, which bounds the number of entries
)

// cache remembers what packed fields parse to, so that the files of one level
// unpack and index it once and share the result. It is safe for concurrent use.
type cache[T any] struct {
	limit int // of one field, unpacked
	parse func(data []byte) (T, error)

	mutex   sync.Mutex
	entries map[string]func() (T, error)
	cost    int
}

func (c *cache[T]) get(packed []byte) (value T, err error) {
	size, _, err := unpackedSize(packed, c.limit)
	if err != nil {
		return value, err
	}
	return c.entry(packed, len(packed)+size+cacheEntryCost)()
}

// entry returns a function, so that parsing happens outside the lock.
func (c *cache[T]) entry(packed []byte, cost int) func() (T, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if entry, found := c.entries[string(packed)]; found {
		return entry
	}
	if c.cost += cost; c.entries == nil || c.cost > cacheBudget {
		c.entries, c.cost = map[string]func() (T, error){}, cost
	}
	key := string(packed)
	c.entries[key] = sync.OnceValues(func() (value T, err error) {
		data, err := unpack([]byte(key), c.limit)
		if err != nil {
			return value, err
		}
		return c.parse(data)
	})
	return c.entries[key]
}
