package replays

import (
	"slices"
	"sort"
	"unsafe"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// keyFrameBudget is the bytes of key frames that a recorder, a playback, or
	// all the playbacks of one race together may hold.
	keyFrameBudget = 32 << 20

	// firstInterval is the ticks between key frames while the budget lasts.
	firstInterval = 128
)

// keyFrames are saved states of one run, from which any tick is a short
// simulation away. When they outgrow their budget, every other one goes.
type keyFrames struct {
	frames       []*domain.State // by tick, from 0; never changed once saved
	size, budget int
	interval     domain.Tick
	due          domain.Tick // of the next frame

	// recent holds states at halving distances before the latest backward seek,
	// so that stepping back costs a few Steps a tick, whatever the interval.
	recent []domain.State
}

// newKeyFrames starts with a world at tick 0. Runs that play side by side take
// different phases, so that they do not all save or reload on the same tick.
func newKeyFrames(w *domain.World, budget, phase int) keyFrames {
	k := keyFrames{budget: budget, interval: firstInterval}
	k.offer(w)
	k.due -= domain.Tick(phase % firstInterval)
	return k
}

// offer saves the world if a frame is due.
func (k *keyFrames) offer(w *domain.World) {
	if w.Tick < k.due {
		return
	}
	frame := new(domain.State)
	frame.CopyFrom(&w.State)
	k.frames = append(k.frames, frame)
	for k.size += sizeOf(frame); k.size > k.budget && len(k.frames) > 1; k.interval *= 2 {
		k.keep(func(i int) bool { return i%2 == 0 })
	}
	k.due = k.frames[len(k.frames)-1].Tick + k.interval
}

func (k *keyFrames) keep(wanted func(i int) bool) {
	kept := k.frames[:0]
	for i, frame := range k.frames {
		if wanted(i) {
			kept = append(kept, frame)
		} else {
			k.size -= sizeOf(frame)
		}
	}
	clear(k.frames[len(kept):])
	k.frames = kept
}

// dropAfter forgets a future that is about to be replaced.
func (k *keyFrames) dropAfter(tick domain.Tick) {
	k.keep(func(i int) bool { return k.frames[i].Tick <= tick })
	k.due = k.frames[len(k.frames)-1].Tick + k.interval
	k.recent = k.recent[:0]
}

func (k *keyFrames) clone() keyFrames {
	clone := *k
	clone.frames, clone.recent = slices.Clone(k.frames), nil
	return clone
}

// seek takes the world to a tick that the run has reached before.
func (k *keyFrames) seek(w *domain.World, script *domain.Script, tick domain.Tick) {
	if ahead := tick - w.Tick; ahead >= 0 && ahead <= trailGap { // as in plain play, where a crowd's frames are cold in memory
		playTo(w, script, tick)
		return
	}
	from := k.frames[sort.Search(len(k.frames), func(i int) bool { return k.frames[i].Tick > tick })-1]
	for len(k.recent) > 0 && k.recent[len(k.recent)-1].Tick > tick {
		k.recent = k.recent[:len(k.recent)-1]
	}
	if n := len(k.recent); n > 0 && k.recent[n-1].Tick >= from.Tick {
		from = &k.recent[n-1]
	} else {
		k.recent = k.recent[:0]
	}
	backward := tick < w.Tick
	if backward || from.Tick > w.Tick {
		w.CopyFrom(from)
	}
	for backward && tick-w.Tick > trailGap && len(k.recent) < maxTrail {
		playTo(w, script, (w.Tick+tick+1)/2)
		k.recent = slices.Grow(k.recent, 1)[:len(k.recent)+1]
		k.recent[len(k.recent)-1].CopyFrom(&w.State)
	}
	playTo(w, script, tick)
}

const (
	trailGap = 4 // ticks that are cheaper to simulate again than to save
	maxTrail = 12
)

func playTo(w *domain.World, script *domain.Script, tick domain.Tick) {
	for w.Tick < tick {
		w.Advance(script)
		yieldAt(w.Tick)
	}
}

func sizeOf(s *domain.State) int {
	return int(unsafe.Sizeof(*s)) + bytesOf(s.Runners) + bytesOf(s.Enemies) + bytesOf(s.Shots) + bytesOf(s.Timers) + bytesOf(s.Marks)
}

func bytesOf[T any](items []T) int { return cap(items) * int(unsafe.Sizeof(items[0])) }
