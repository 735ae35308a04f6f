package viewer

import (
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
)

// Speeds are in hundredths of a tick for each Update, so that none drifts.
const normalSpeed = 100

var speeds = []int{10, 25, 50, normalSpeed, 200, 400, 800, 1600, 3200, 6400}

// transport is the clock of a replay: which tick shows, and how that changes.
type transport struct {
	tick, end domain.Tick
	speed     int
	paused    bool
	backwards bool
	ranOut    bool // it was play that reached the end, and not a step or a seek
	owed      int  // hundredths of a tick
}

func newTransport(end domain.Tick) transport { return transport{end: end, speed: normalSpeed} }

// advance lets one Update's worth of time pass, and pauses at either end.
func (t *transport) advance() {
	if t.paused {
		return
	}
	t.owed += t.speed
	ticks := domain.Tick(t.owed / normalSpeed)
	t.owed %= normalSpeed
	if t.backwards {
		ticks = -ticks
	}
	t.seek(t.tick + ticks)
	if t.spent() {
		t.paused, t.backwards, t.ranOut = true, false, !t.backwards
	}
}

// moment is the time to show, which in slow motion is on the way to the tick.
func (t *transport) moment() render.Moment {
	if t.paused {
		return render.Moment{Tick: t.tick}
	}
	return render.Moment{Tick: t.tick, Short: float32(max(0, normalSpeed-t.owed-t.speed)) / normalSpeed}
}

// spent reports whether there is nothing left to play in the present direction.
func (t *transport) spent() bool {
	if t.backwards {
		return t.tick == 0
	}
	return t.tick == t.end
}

func (t *transport) seek(tick domain.Tick) {
	t.tick = max(0, min(tick, t.end))
	t.ranOut = t.ranOut && t.tick == t.end
}

// step pauses and moves by single ticks.
func (t *transport) step(ticks domain.Tick) {
	t.paused = true
	t.seek(t.tick + ticks)
}

// toggle plays or pauses. Playing from the end starts over.
func (t *transport) toggle() {
	t.paused = !t.paused
	if !t.paused && t.spent() {
		t.tick, t.backwards = 0, false
	}
}

// reverse plays in the other direction.
func (t *transport) reverse() { t.backwards, t.paused = !t.backwards, false }

// shift moves up or down the list of speeds, and stops at its ends.
func (t *transport) shift(by int) {
	t.speed = speeds[max(0, min(slices.Index(speeds, t.speed)+by, len(speeds)-1))]
}

func (t *transport) speedLabel() string {
	return strconv.FormatFloat(float64(t.speed)/normalSpeed, 'f', -1, 64) + "×"
}
