package render

import (
	"math"
	"time"

	"github.com/ghostline-game/ghostline/domain"
)

// Clock places frames between Updates. The engine runs an Update before some
// frames and not before others, so showing the latest in every frame would judder
// unless the two rates match. A Clock that is given no frames always shows the latest.
//
// Its unit of time is one Update. The zero value is ready to use.
type Clock struct {
	updates int
	// lag is how long before the latest Update the frame being drawn is, from 0 to 1.
	lag float32
	// uneven is whether frames like it fall between Updates.
	uneven bool

	// drawnAt, drawnUpdates and drawnLag are of the latest frame.
	drawnAt      time.Time
	drawnUpdates int
	drawnLag     float64
	// period is the usual time between frames, and owed the time that has been
	// measured but not yet shown.
	period, owed float64
}

// Update counts an Update. Call it before any View's.
func (c *Clock) Update() { c.updates++ }

// Frame calls draw, in which Views show the moment that suits a frame at this time.
func (c *Clock) Frame(now time.Time, draw func()) {
	// Showing a little more time than has passed keeps the lag as small as even motion allows.
	const haste, matching = 1.002, 1.0 / 16
	c.drawnLag += float64(c.updates-c.drawnUpdates) - haste*c.elapsed(now)
	c.drawnAt, c.drawnUpdates, c.drawnLag = now, c.updates, max(0, min(c.drawnLag, 1))
	// The engine gives each frame the same number of Updates when it nearly can, as at 59.94 Hz.
	whole := math.Round(c.period)
	if c.uneven = whole < 1 || math.Abs(c.period-whole) >= matching; !c.uneven {
		c.drawnLag = 0
	}
	c.lag = float32(c.drawnLag)
	draw()
	c.lag, c.uneven = 0, false
}

// elapsed returns the time since the last frame. A screen shows frames evenly
// however unevenly they are drawn, so small differences are spread over many.
func (c *Clock) elapsed(now time.Time) float64 {
	const memory, spread = 32, 16 // frames
	if c.drawnAt.IsZero() {
		c.period = 1
		return 1
	}
	measured := now.Sub(c.drawnAt).Seconds() * domain.TicksPerSecond
	c.period += (max(c.period/2, min(measured, c.period*3/2)) - c.period) / memory
	c.owed += measured - c.period
	paid := c.owed / spread
	if math.Abs(c.owed) > c.period*3/4 { // a frame was missed
		paid = c.owed
	}
	c.owed -= paid
	return c.period + paid
}
