package domain

import (
	"fmt"
	"strings"
)

// Tick counts steps. Tick N is the state after N steps.
type Tick int32

// TicksPerSecond is the rate at which live play calls Step.
const TicksPerSecond = 60

// Centiseconds is the time in hundredths of a second, rounded to the nearest.
func (t Tick) Centiseconds() int64 {
	return (int64(t)*100 + TicksPerSecond/2) / TicksPerSecond
}

// String formats the tick as a race time: 0:12.35, or 1:02:03.50 past an hour.
func (t Tick) String() string {
	if t < 0 {
		return "-" + (-max(t, -MaxTicks)).String()
	}
	c := t.Centiseconds()
	hours, minutes, seconds := c/360000, c/6000%60, c/100%60
	if hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d.%02d", hours, minutes, seconds, c%100)
	}
	return fmt.Sprintf("%d:%02d.%02d", minutes, seconds, c%100)
}

// Short is String without the zeros before a time of under a minute, as in 5.83.
func (t Tick) Short() string { return strings.TrimPrefix(strings.TrimPrefix(t.String(), "0:"), "0") }

// Gap formats a difference of times, such as -0.35 or +1:02.50.
func (t Tick) Gap() string {
	if t < 0 {
		return "-" + (-t).Short()
	}
	return "+" + t.Short()
}

// Fixed is a length in 1/256 pixel, or a speed in 1/256 pixel a tick.
// Y grows downward.
type Fixed int32

const (
	pixelShift = 8
	tileShift  = 12

	// Pixel is one screen pixel.
	Pixel Fixed = 1 << pixelShift
	// TileSize is the side of a tile: 16 pixels.
	TileSize Fixed = 1 << tileShift
)

// Pixels rounds down to whole pixels.
func (f Fixed) Pixels() int { return int(f >> pixelShift) }

// Tiles rounds down to whole tiles: the column or row that holds a coordinate.
func (f Fixed) Tiles() int { return int(f) >> tileShift }

// sameTile reports whether two coordinates are in one column, or in one row.
func sameTile(a, b Fixed) bool { return uint32(a^b) < uint32(TileSize) }

// Percent is a ratio in hundredths.
type Percent int32

// Of scales a length or speed.
func (p Percent) Of(f Fixed) Fixed { return f * Fixed(p) / 100 }

// Health is hit points, and damage to them.
type Health int32

// Direction is -1, 0 or 1 along one axis.
type Direction int8

func directionOf(f Fixed) Direction {
	switch {
	case f > 0:
		return 1
	case f < 0:
		return -1
	}
	return 0
}

// times gives a length or speed this direction's sign.
func (d Direction) times(f Fixed) Fixed { return Fixed(d) * f }

func abs(f Fixed) Fixed { return max(f, -f) }

func limitSpeed(speed Fixed) Fixed { return max(-maxSpeed, min(maxSpeed, speed)) }

// approach moves value towards target by at most step.
func approach(value, target, step Fixed) Fixed {
	return max(value-step, min(value+step, target))
}
