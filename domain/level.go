package domain

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
)

// DefaultSeed is the seed of a level that names none.
const DefaultSeed = 1

// Level is a level as plain data. It need not be playable: see [Level.Validate].
type Level struct {
	Name, Author, Theme string
	Seed                uint64
	Width, Height       int
	Tiles               []Tile // row by row
	Platforms           []Mover
	Saws                []Mover
	Signs               []Sign
	Medals              Medals
}

// Mover is a moving platform or a saw. It travels along its path and back.
type Mover struct {
	Path  []Cell // of a platform's left end, or the tile that a saw is centred on
	Width int    // tiles; 0 for a saw
	Speed int    // pixels a second
}

// Sign is a text shown to a runner nearby. It has no effect on play.
type Sign struct {
	At   Cell
	Text string
}

// Medals are the times to beat. Zero leaves a time to the bots.
type Medals struct{ Bronze, Silver, Gold, Ace Tick }

// Contains reports whether the cell is on the map.
func (l *Level) Contains(c Cell) bool {
	return c.Col >= 0 && c.Col < l.Width && c.Row >= 0 && c.Row < l.Height
}

// At is the tile in a cell. The sides and top of the map read as Solid, and
// what lies beneath it as Air.
func (l *Level) At(c Cell) Tile {
	switch {
	case l.Contains(c):
		return l.Tiles[c.Row*l.Width+c.Col]
	case c.Row >= l.Height && c.Col >= 0 && c.Col < l.Width:
		return Air
	}
	return Solid
}

// Clone returns a copy that shares no storage.
func (l *Level) Clone() *Level {
	clone := *l
	clone.Tiles = slices.Clone(l.Tiles)
	clone.Platforms = cloneMovers(l.Platforms)
	clone.Saws = cloneMovers(l.Saws)
	clone.Signs = slices.Clone(l.Signs)
	return &clone
}

func cloneMovers(movers []Mover) []Mover {
	movers = slices.Clone(movers)
	for i := range movers {
		movers[i].Path = slices.Clone(movers[i].Path)
	}
	return movers
}

// LevelID identifies how a level plays. Records and ghosts hang on it.
type LevelID [12]byte

// String is the identity in hexadecimal.
func (id LevelID) String() string { return hex.EncodeToString(id[:]) }

// ID hashes what affects play, and leaves out name, author, theme, signs and
// medals. The hash is a cryptographic one so that a shared replay cannot pass
// off an easier map as a known level.
func (l *Level) ID() LevelID {
	data := make([]byte, 0, len(l.Tiles)+256)
	put := func(values ...int) {
		for _, v := range values {
			data = binary.AppendVarint(data, int64(v))
		}
	}
	data = binary.AppendUvarint(data, l.Seed)
	put(l.Width, l.Height)
	for _, tile := range l.Tiles {
		data = append(data, byte(tile))
	}
	for _, movers := range [][]Mover{l.Platforms, l.Saws} {
		put(len(movers))
		for _, m := range movers {
			put(m.Width, m.Speed, len(m.Path))
			for _, c := range m.Path {
				put(c.Col, c.Row)
			}
		}
	}
	sum := sha256.Sum256(data)
	return LevelID(sum[:len(LevelID{})])
}
