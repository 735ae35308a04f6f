package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// handGap is the least time between two changes of a hand's input.
const handGap domain.Tick = 8

// hand turns what a [Human] means to do into key presses, a little early or late.
// What it has been given cannot be taken back.
type hand struct {
	skill Skill
	dice  *domain.Generator
	actor domain.Actor
	// care is the percentage of the usual error that is left.
	care int32

	meant, made []domain.Command // still to come, at the ticks intended and at the real ones
	last        domain.Tick      // when the latest change is really made
	slip        domain.Tick      // how late that is
}

// free is the first tick for which another change can be meant.
func (h *hand) free() domain.Tick {
	if len(h.meant) > 0 {
		return h.meant[len(h.meant)-1].Tick + handGap
	}
	return h.last + handGap
}

// change has the hand make some commands together, at about a tick.
func (h *hand) change(now, at domain.Tick, commands ...domain.Command) {
	slip := h.timingError()
	if len(h.made) > 0 {
		// Changes in quick succession are one movement, and are early or late together.
		slip = (3*16*h.slip/4 + 2*slip/3)
	}
	slip = (slip + 8) >> 4
	h.last = max(at+slip, h.last+handGap, now+1)
	h.slip = h.last - at
	for _, c := range commands {
		c.Actor, c.Tick = h.actor, at
		h.meant = append(h.meant, c)
		c.Tick = h.last
		h.made = append(h.made, c)
	}
}

// timingError is in sixteenths of a tick. The sum of three even draws is close to a
// normal one, and has the standard deviation of half their range.
func (h *hand) timingError() domain.Tick {
	spread := h.skill.spread() * h.care / 100
	if h.dice.Below(1000) < h.skill.lapses() {
		spread *= 3
	}
	var sum int32
	for range 3 {
		sum += h.dice.Below(2*spread+1) - spread
	}
	return domain.Tick(sum)
}

// advance forgets what has been done. What is overdue is still believed to be about to happen.
func (h *hand) advance(now domain.Tick) {
	done := domain.FirstAt(h.made, now)
	h.meant, h.made = slices.Delete(h.meant, 0, done), slices.Delete(h.made, 0, done)
	for i := range h.meant {
		h.meant[i].Tick = max(h.meant[i].Tick, now)
	}
}

// commands appends this tick's presses, but for those that would change nothing.
func (h *hand) commands(w *domain.World, dst []domain.Command) []domain.Command {
	r := &w.Runners[h.actor]
	for _, c := range h.made[:domain.FirstAt(h.made, w.Tick+1)] {
		already := c.Kind == domain.Move && c.X == r.StickX && c.Y == r.StickY || c.Kind == domain.Jump && r.JumpHeld == (c.Arg == domain.Press)
		if !already {
			dst = append(dst, c)
		}
	}
	return dst
}
