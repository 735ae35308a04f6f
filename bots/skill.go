package bots

import "github.com/ghostline-game/ghostline/domain"

// Skill is how well the human model plays, from [Newcomer] to [Expert].
type Skill int

// The ends of the scale.
const (
	Newcomer Skill = 1
	Expert   Skill = 10
)

// between is the skill's share of the way from a newcomer's figure to an expert's.
func between[T ~int | ~int32](s Skill, newcomer, expert T) T {
	s = max(Newcomer, min(s, Expert))
	return newcomer + (expert-newcomer)*T(s-Newcomer)/T(Expert-Newcomer)
}

// The figures below are a model. They were chosen to be plausible and to spread
// the skills apart, and are not fitted to any person's play.

// reaction is the least time from something happening to a change of input because of it.
func (s Skill) reaction() domain.Tick { return between[domain.Tick](s, 20, 10) }

// spread is the standard deviation of the error in timing, in sixteenths of a tick.
func (s Skill) spread() int32 { return between[int32](s, 44, 13) }

// lapses is how many changes of input in a thousand have three times the usual error.
func (s Skill) lapses() int32 { return between[int32](s, 50, 10) }

// hesitations is how many leaps in a hundred are looked at first, from a standstill.
func (s Skill) hesitations() int32 { return max(between[int32](s, 50, -15), 0) }

// freezes is how many times in a hundred that trouble in the air brings no new idea
// until the runner has landed.
func (s Skill) freezes() int32 { return between[int32](s, 50, 5) }

// pause is the usual length of such a look.
func (s Skill) pause() domain.Tick { return between[domain.Tick](s, 40, 8) }

// style is what the skill likes in a plan: a newcomer walks and jumps, and an expert
// dashes wherever that is quicker.
func (s Skill) style() style {
	ticks := func(newcomer, expert cost) cost { return between(s, newcomer*perTick, expert*perTick) }
	st := rookieStyle()
	st.margin, st.pace, st.leap = between(s, 6*domain.Pixel, 3*domain.Pixel), between[cost](s, 85, 60), between[energy](s, 13, 17)
	st.penalties = penalties{change: 2 * perTick, dash: ticks(26, 1), wallJump: ticks(12, 1), edge: ticks(24, 8),
		trick: ticks(100, 10), brush: ticks(12, 6), damage: ticks(20, 4)}
	st.stride = between(s, handGap+3, handGap)
	st.effort = 7_000_000
	return st
}
