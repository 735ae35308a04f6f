package domain

// Limits on levels and runs. Input beyond one is refused with its name.
const (
	MaxWidth   = 1024 // tiles
	MaxHeight  = 512  // tiles
	MaxPieces  = 2000 // pieces that move or change
	MaxRunners = 4

	MaxTicks    Tick = 6 * 60 * 60 * TicksPerSecond
	MaxCommands      = 4_000_000

	MaxPathPoints    = 64
	MaxPlatformWidth = 32  // tiles
	MaxMoverSpeed    = 480 // pixels a second

	MaxFixtures           = 2000
	MaxChasers            = 32
	MaxWires              = 8
	MaxWiredMovers        = 32
	MaxMachineMovers      = 1000                // platforms and saws in a level with slopes, anchors, machines or waits, which cost time too
	MaxWaits              = 8000                // points, in all the paths that have a wait
	MaxDelay         Tick = 60 * TicksPerSecond // of a wait or a timer

	MaxSigns      = 200
	MaxSignLength = 240 // characters
	MaxNameLength = 80  // characters of a name, author or theme
)

// Caps that bound the cost of a tick.
const (
	MaxAwakeEnemies = 64
	MaxShots        = 48

	// maxSpeed is less than a tile, so a move crosses at most one tile edge
	// along each axis and nothing can tunnel.
	maxSpeed = 15 * Pixel
)
