package domain

// Tile is what a cell of the map holds. Its value is its glyph in a level file.
type Tile byte

// The tiles.
const (
	Air        Tile = '.'
	Solid      Tile = '#'
	Ledge      Tile = '='
	Ice        Tile = '*'
	Crumble    Tile = '%'
	Block      Tile = 'X'
	SpikeUp    Tile = '^'
	SpikeDown  Tile = 'V'
	SpikeLeft  Tile = '<'
	SpikeRight Tile = '>'
	Fire       Tile = '~'
	Start      Tile = 'S'
	Goal       Tile = 'G'
	Checkpoint Tile = 'C'
	Spring     Tile = 'J'
	Refill     Tile = 'O'
	Key        Tile = 'K'
	Door       Tile = 'D'
	Lever      Tile = 'L'
	GateShut   Tile = '|'
	GateOpen   Tile = ':'
	Walker     Tile = 'W'
	Flyer      Tile = 'F'
	Turret     Tile = 'T'
	Wisp       Tile = 'Y'
	HealItem   Tile = 'H'
	HasteItem  Tile = 'Z'
	BombItem   Tile = 'B'
	Shield     Tile = 'U'
	Shard      Tile = '$'
)

// The slopes, named as met from the left, and the anchor of a rope. A shallow
// slope takes two tiles to a row, so ([]) is a hill.
const (
	SlopeUp         Tile = '/'
	SlopeDown       Tile = '\\'
	ShallowUpLow    Tile = '('
	ShallowUpHigh   Tile = '['
	ShallowDownHigh Tile = ']'
	ShallowDownLow  Tile = ')'
	Anchor          Tile = '@'
)

// traits is how the simulation treats a tile.
type traits uint32

const (
	solid      traits = 1 << iota // always blocks
	oneWay                        // blocks only a fall onto its top
	shifting                      // blocks or not, as the state says
	risesRight                    // a slope that is higher on its right
	risesLeft                     // one that is higher on its left
	shallow                       // a slope that climbs half a tile
	raised                        // a shallow slope that starts half a tile up
	holdsRope                     // an anchor
	slippery                      // reduces grip
	crumbly                       // gives way when stood on
	abyss                         // the floor beneath the map, which kills
	touchable                     // acts on a runner who overlaps it
	spiked                        // kills, and a downward swing bounces off it
	burning                       // sets a runner on fire
	counted                       // moves or changes: has a PieceID and counts towards MaxPieces
	joined                        // a vertical run is one piece
	lasting                       // a change to it survives a death after the next checkpoint
	personal                      // each runner has a copy of their own
	posted                        // an enemy starts here
	nearTouch                     // a runner whose top left is here may overlap a touchable tile
	nearFlag                      // likewise, the flag of a goal or checkpoint
	nearSpot                      // likewise, a launcher or a plate, or stand on a conveyor
	nearArea                      // likewise, a wind or a chase
	nearSaw                       // likewise, the path of a saw
	nearSlope                     // a body whose top left is here may meet a slope within one move

	sloped = risesRight | risesLeft
	pickup = touchable | counted | lasting | personal
)

// firm reports whether a tile is a floor that is always there.
func (t traits) firm() bool { return t&(solid|oneWay) != 0 && t&abyss == 0 }

// TileInfo describes one kind of tile.
type TileInfo struct {
	Tile   Tile
	Name   string
	traits traits
}

// Tiles lists every kind of tile, in the order of the editor's palette.
func Tiles() []TileInfo {
	return []TileInfo{
		{Air, "air", 0},
		{Solid, "solid", solid},
		{SlopeUp, "slope up", risesRight},
		{SlopeDown, "slope down", risesLeft},
		{ShallowUpLow, "shallow up, low", risesRight | shallow},
		{ShallowUpHigh, "shallow up, high", risesRight | shallow | raised},
		{ShallowDownHigh, "shallow down, high", risesLeft | shallow | raised},
		{ShallowDownLow, "shallow down, low", risesLeft | shallow},
		{Ledge, "one-way platform", oneWay},
		{Ice, "ice", solid | slippery},
		{Crumble, "crumbling block", shifting | crumbly | counted},
		{Block, "breakable block", shifting | counted | lasting},
		{SpikeUp, "spikes up", touchable | spiked},
		{SpikeDown, "spikes down", touchable | spiked},
		{SpikeLeft, "spikes left", touchable | spiked},
		{SpikeRight, "spikes right", touchable | spiked},
		{Fire, "fire", touchable | burning},
		{Start, "start", 0},
		{Goal, "goal", touchable},
		{Checkpoint, "checkpoint", touchable | counted | joined | personal},
		{Spring, "spring", touchable},
		{Anchor, "anchor", holdsRope},
		{Refill, "dash refill", touchable | counted},
		{Key, "key", pickup},
		{Door, "door", shifting | counted | joined | lasting},
		{Lever, "lever", 0},
		{GateShut, "gate, starts shut", shifting | counted | joined},
		{GateOpen, "gate, starts open", shifting | counted | joined},
		{Walker, "walker", counted | posted},
		{Flyer, "flyer", counted | posted},
		{Turret, "turret", counted | posted},
		{Wisp, "wisp", counted | posted},
		{HealItem, "heal", pickup},
		{HasteItem, "haste", pickup},
		{BombItem, "bomb", pickup},
		{Shield, "shield", pickup},
		{Shard, "shard", pickup},
	}
}

// String is the tile's name, or empty for a byte that is no tile.
func (t Tile) String() string {
	for _, info := range Tiles() {
		if info.Tile == t {
			return info.Name
		}
	}
	return ""
}

// TileTable is the traits of every tile, by glyph. Code outside the simulation
// asks it and keeps no list of tiles, so a new tile is what its row says everywhere.
type TileTable [256]traits

// NewTileTable indexes [Tiles].
func NewTileTable() (table TileTable) {
	for _, info := range Tiles() {
		table[info.Tile] = info.traits
	}
	return table
}

// Solid reports whether a tile always blocks.
func (t *TileTable) Solid(tile Tile) bool { return t[tile]&solid != 0 }

// Wall reports whether a tile blocks from every side, at least some of the time.
func (t *TileTable) Wall(tile Tile) bool { return t[tile]&(solid|shifting) != 0 }

// OneWay reports whether a tile blocks only a fall onto its top.
func (t *TileTable) OneWay(tile Tile) bool { return t[tile]&oneWay != 0 }

// Spiked reports whether a tile kills, and a downward swing bounces off it.
func (t *TileTable) Spiked(tile Tile) bool { return t[tile]&spiked != 0 }

// Harmful reports whether touching a tile kills or hurts.
func (t *TileTable) Harmful(tile Tile) bool { return t[tile]&(spiked|burning) != 0 }
