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
	Look                Look
	Seed                uint64
	Width, Height       int
	Tiles               []Tile // row by row
	Platforms           []Mover
	Saws                []Mover
	Signs               []Sign
	Fixtures            []Fixture
	Medals              Medals
}

// Mover is a moving platform or a saw. It travels along its path and back.
type Mover struct {
	Path  []Cell // of a platform's left end, or the tile that a saw is centred on
	Width int    // tiles; 0 for a saw
	Speed int    // pixels a second
	Waits []Tick // at each point of the path; empty if there are none
	Wire  Wire   // with one, it goes to the far end while that is on, and back while it is off
}

// Pauses reports whether the mover waits anywhere.
func (m *Mover) Pauses() bool {
	return slices.ContainsFunc(m.Waits, func(wait Tick) bool { return wait != 0 })
}

// Plain reports whether the mover has neither a wait nor a wire.
func (m *Mover) Plain() bool { return m.Wire == NoWire && !m.Pauses() }

// Clone returns a copy that shares no storage.
func (m *Mover) Clone() Mover {
	clone := *m
	clone.Path, clone.Waits = slices.Clone(m.Path), slices.Clone(m.Waits)
	return clone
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

func (l *Level) index(c Cell) int { return c.Row*l.Width + c.Col }

// Plain reports whether the level has no look, fixture, wait or wire, and so fits format 1.
func (l *Level) Plain() bool {
	return l.Look == Look{} && len(l.Fixtures) == 0 && !l.anyMover(func(m Mover) bool { return !m.Plain() })
}

// HasMachines reports whether a fixture or a wire affects play.
func (l *Level) HasMachines() bool {
	return l.anyMover(func(m Mover) bool { return m.Wire != NoWire }) || len(l.playFixtures()) > 0
}

func (l *Level) anyMover(is func(Mover) bool) bool {
	return slices.ContainsFunc(l.Platforms, is) || slices.ContainsFunc(l.Saws, is)
}

// playFixtures leaves out decor.
func (l *Level) playFixtures() []Fixture {
	if len(l.Fixtures) == 0 {
		return nil
	}
	kinds := FixtureKinds()
	return slices.DeleteFunc(slices.Clone(l.Fixtures), func(f Fixture) bool { return kinds.Of(f.Kind).Decor })
}

// Clone returns a copy that shares no storage.
func (l *Level) Clone() *Level {
	clone := *l
	clone.Tiles = slices.Clone(l.Tiles)
	clone.Platforms = cloneMovers(l.Platforms)
	clone.Saws = cloneMovers(l.Saws)
	clone.Signs = slices.Clone(l.Signs)
	clone.Fixtures = slices.Clone(l.Fixtures)
	return &clone
}

func cloneMovers(movers []Mover) []Mover {
	movers = slices.Clone(movers)
	for i := range movers {
		movers[i] = movers[i].Clone()
	}
	return movers
}

// LevelID identifies how a level plays. Records and ghosts hang on it.
type LevelID [12]byte

// String is the identity in hexadecimal.
func (id LevelID) String() string { return hex.EncodeToString(id[:]) }

// ID hashes what affects play, and leaves out name, author, theme, look, signs,
// decor and medals. The hash is a cryptographic one so that a shared replay cannot pass
// off an easier map as a known level. The level must pass ValidateDraft.
func (l *Level) ID() LevelID {
	data := make([]byte, 0, len(l.Tiles)+256)
	put := func(values ...int) {
		for _, v := range values {
			data = binary.AppendVarint(data, int64(v))
		}
	}
	data = binary.AppendUvarint(data, l.Seed)
	put(l.Width, l.Height)
	data = append(data, string(l.Tiles)...)
	for _, movers := range [][]Mover{l.Platforms, l.Saws} {
		put(len(movers))
		for _, m := range movers {
			put(m.Width, m.Speed, len(m.Path))
			for _, c := range m.Path {
				put(c.Col, c.Row)
			}
		}
	}
	sum := sha256.Sum256(l.AppendExtras(data, l.playFixtures()))
	return LevelID(sum[:len(LevelID{})])
}

// AppendExtras adds to what is being hashed the movers' waits and wires, and some
// fixtures. With none of those it adds nothing, so a plain level keeps its hashes.
func (l *Level) AppendExtras(data []byte, fixtures []Fixture) []byte {
	put := func(name string, values ...int) {
		data = append(append(data, name...), 0)
		for _, v := range values {
			data = binary.AppendVarint(data, int64(v))
		}
	}
	number := 0
	for _, movers := range [][]Mover{l.Platforms, l.Saws} {
		for _, m := range movers {
			if number++; m.Wire != NoWire {
				put("#wire", number, int(m.Wire))
			}
			for point, wait := range m.Waits {
				if wait != 0 {
					put("#wait", number, point, int(wait))
				}
			}
		}
	}
	if len(fixtures) == 0 {
		return data
	}
	kinds := FixtureKinds()
	for _, f := range fixtures {
		put("@"+string(f.Kind), f.At.Col, f.At.Row)
		if info := kinds.Of(f.Kind); info != nil {
			for _, p := range info.Changed(f) {
				put(p.Name, p.Get(f))
			}
		}
	}
	return data
}
