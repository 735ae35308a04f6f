package bots

import "github.com/ghostline-game/ghostline/domain"

// Bot names a way of playing.
type Bot string

// The bots.
const (
	// Rookie plays within a new player's limits, so its finishing is evidence
	// that a level is fair.
	Rookie Bot = "rookie"
	// Racer is fast, and is planned quickly.
	Racer Bot = "racer"
	// Ace searches hard for the best time.
	Ace Bot = "ace"
)

// cost is time, or a dislike priced as time, in sixteenths of a tick.
type cost int32

const perTick cost = 16

// style is a bot's limits and tastes.
type style struct {
	stride domain.Tick // the usual length of a move
	// human limits a bot to one change of input a stride, of at most the stick
	// and one press.
	human  bool
	margin domain.Fixed // the room that it likes to leave around hazards
	pace   cost         // its usual time over one tile
	leap   energy       // what it dares to attempt from the ground
	// thorough has the beam try the moves that seldom help.
	thorough bool
	effort   int64 // steps to spend on a level of ordinary length
	widest   int64 // of a beam
	// inventive has a bot try other strides and leaps than its own.
	inventive bool
	penalties penalties
}

// penalties are what a bot would give, in time, to avoid each thing.
type penalties struct {
	change   cost // any change of input; it keeps motion free of jitter
	dash     cost
	wallJump cost
	edge     cost // a take-off or landing on the very edge
	trick    cost // a dash jump, a bounce or a bomb
	brush    cost // each tick within the margin of a hazard
	damage   cost // each point
}

func (b Bot) style() style {
	switch b {
	case Rookie:
		return rookieStyle()
	case Ace:
		return style{stride: 4, pace: 40, leap: fullLeap, effort: 152_000_000, widest: 1500, inventive: true,
			penalties: penalties{change: 3, damage: 2}}
	}
	return style{stride: 4, pace: 40, leap: fullLeap, effort: 12_000_000, widest: 300,
		penalties: penalties{change: 5, damage: 4}}
}

func rookieStyle() style {
	return style{stride: 8, human: true, margin: 5 * domain.Pixel, pace: 85, leap: 14, effort: 14_000_000, widest: 200,
		penalties: penalties{change: 2 * perTick, dash: 24 * perTick, wallJump: 12 * perTick, edge: 20 * perTick,
			trick: 100 * perTick, brush: 12 * perTick, damage: 20 * perTick}}
}
