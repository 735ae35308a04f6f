package rollback

import (
	"time"

	"github.com/ghostline-game/ghostline/domain"
)

// Ticks is the whole ticks in a time.
func Ticks(d time.Duration) domain.Tick { return domain.Tick(d * domain.TicksPerSecond / time.Second) }

// Clock tells the referee's time from a peer's own. Every peer runs by it, and not by
// when messages arrive, so none is ahead of the others and left with all the rollbacks.
type Clock struct {
	offset time.Duration // the referee's time, less our own
	doubt  time.Duration // the most that offset could be wrong by
	at     time.Duration // when that was so
	set    bool
}

// Sample takes the referee's answer to a question about the time. A slow answer says
// little, so it counts only once the last good one could have drifted as far.
func (c *Clock) Sample(asked, answer, received time.Duration) {
	const drift = 50 // one part in
	if doubt := (received - asked) / 2; !c.set || doubt <= c.doubt+(received-c.at)/drift {
		*c = Clock{offset: answer + doubt - received, doubt: doubt, at: received, set: true}
	}
}

// Set reports whether there has been a Sample.
func (c *Clock) Set() bool { return c.set }

// At is the referee's time at a time of our own.
func (c *Clock) At(own time.Duration) time.Duration { return own + c.offset }

// RoundTrip is that of the best recent Sample.
func (c *Clock) RoundTrip() time.Duration { return 2 * c.doubt }

// Pace turns frames into ticks. It plays one in each, and keeps to the referee's time
// by making a run of them slightly longer or shorter, so that the picture never pauses.
type Pace struct {
	at     int // hundredths of a tick
	behind int // likewise, smoothed
	hurry  int // percent, while a tick is being made up
}

const wholeTick = 100

// Next is the tick for a frame to reach, given the referee's time since the start. The
// picture should be short of it by a fraction of a tick, which is 0 while the clocks agree.
func (p *Pace) Next(since time.Duration) (tick domain.Tick, short float32) {
	want := int(max(since, 0) * domain.TicksPerSecond * wholeTick / time.Second)
	gap := want - p.at - wholeTick
	switch {
	case want == 0, gap < -maxHurry*wholeTick: // wait
	case gap > maxHurry*wholeTick:
		*p = Pace{at: want - want%wholeTick}
	default:
		p.behind += (gap - p.behind) / 8
		if p.at%wholeTick == 0 {
			p.hurry = hurryFor(p.behind)
		}
		p.at += wholeTick + p.hurry
	}
	ahead := (wholeTick - p.at%wholeTick) % wholeTick
	return domain.Tick((p.at + ahead) / wholeTick), float32(ahead) / wholeTick
}

// hurryFor divides a whole tick, so that each spell of hurrying ends on one.
func hurryFor(behind int) (percent int) {
	switch size := max(behind, -behind); {
	case size > 6*wholeTick:
		percent = 10
	case size > 3*wholeTick:
		percent = 5
	case size > wholeTick:
		percent = 2
	}
	if behind < 0 {
		return -percent
	}
	return percent
}
