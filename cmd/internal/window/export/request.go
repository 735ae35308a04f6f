package export

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// The lengths of a clip.
const (
	UsualClip domain.Tick = 10 * domain.TicksPerSecond
	MaxClip   domain.Tick = 60 * domain.TicksPerSecond
	// linger is how long a clip may stay on the scene after the last run has ended.
	linger domain.Tick = 2 * domain.TicksPerSecond
)

// gifRate is a compromise: while the view scrolls, a GIF's size is in
// proportion to its rate.
const gifRate = 20

// rates divide the ticks of a second evenly. Browsers will not show a GIF at 60.
var (
	rates      = []int{10, 15, gifRate, 30}
	videoRates = []int{10, 15, gifRate, 30, domain.TicksPerSecond}
)

// Request is a file to write and the ticks to show in it, both included.
type Request struct {
	// Path ends in .gif or .mp4 for a clip, or in .png for the frame at From.
	Path     string
	From, To domain.Tick
	// Rate is a clip's frames a second.
	Rate int
}

// Still reports whether the request is for one frame.
func (r Request) Still() bool { return safe.HasExtension(r.Path, ".png") }

// Video reports whether the request is for a clip with sound.
func (r Request) Video() bool { return safe.HasExtension(r.Path, ".mp4") }

// UsualRate is the rate for a request that names none.
func (r Request) UsualRate() int {
	if r.Video() {
		return domain.TicksPerSecond
	}
	return gifRate
}

// Ready reports whether this computer lacks a program that the request needs.
func (r Request) Ready() error {
	if r.Video() {
		return findFFmpeg()
	}
	return nil
}

// Check reports what is wrong with the request whatever the replays hold.
func (r Request) Check() error {
	rates := rates
	if r.Video() {
		rates = videoRates
	}
	switch {
	case !r.Still() && !r.Video() && !safe.HasExtension(r.Path, ".gif"):
		return fmt.Errorf("%s must end in .gif or .mp4 for a clip, or in .png for a frame", r.Path)
	case r.From < 0 || r.From > domain.MaxTicks:
		return fmt.Errorf("tick %d is outside 0 to %d", r.From, domain.MaxTicks)
	case !slices.Contains(rates, r.Rate):
		return fmt.Errorf("a clip cannot have %d frames a second; choose from %v", r.Rate, rates)
	case r.Still():
	case r.To <= r.From:
		return fmt.Errorf("a clip must end after it starts, not run from tick %d to tick %d", r.From, r.To)
	case r.To-r.From > MaxClip:
		return fmt.Errorf("a clip of %d ticks is longer than the limit of 60 s (%d ticks)", r.To-r.From, MaxClip)
	}
	return nil
}

// Within fits the request to a race that can be played up to a tick.
func (r Request) Within(end domain.Tick) (Request, error) {
	switch {
	case r.From > end:
		return r, fmt.Errorf("tick %d is past the end, which is tick %d (%v)", r.From, end, end)
	case r.Still():
		r.To = r.From
	case r.To >= end: // the last frame must not fall just short of the finish
		frames := (min(r.To, end+linger) - r.From + r.stride() - 1) / r.stride()
		r.To = r.From + frames*r.stride()
	}
	return r, nil
}

// stride is the ticks from one frame to the next.
func (r Request) stride() domain.Tick { return domain.TicksPerSecond / domain.Tick(r.Rate) }

// shows reports whether a tick is one of the frames.
func (r Request) shows(tick domain.Tick) bool {
	return tick >= r.From && (tick-r.From)%r.stride() == 0
}

// delay is how long the frame of a tick shows, in the hundredths of a second
// that GIF counts in. Rounding the times and not their differences keeps the
// clip's speed true.
func (r Request) delay(tick domain.Tick) int {
	tick -= r.From
	return int((tick + r.stride()).Centiseconds() - tick.Centiseconds())
}
