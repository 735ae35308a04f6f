// Package roombot has a bot play in a live room. To the room it is a guest like any
// other, so the thinking is done on the machine of whoever brought it.
package roombot

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// Kind is how a bot plays: as the human model at a Skill, or else as a Bot.
type Kind struct {
	Skill bots.Skill
	Bot   bots.Bot
}

// Runner is a guest that drives itself. It is not safe for concurrent use.
type Runner struct {
	*guest.Guest
	// Best is its fastest attempt in this round of time attack, or else its latest.
	Best *replays.Recorder

	kind  Kind
	plans Plans
	round int
	ready bool // to play in that round
	plan  *bots.HumanPlan

	driven  *domain.World // by driver
	driver  domain.Controller
	attempt *replays.Recorder
}

// New takes over a guest.
func New(g *guest.Guest, kind Kind, plans Plans) *Runner {
	g.IgnoreRivals = true
	return &Runner{Guest: g, kind: kind, plans: plans}
}

// Play is [guest.Guest.Update] with the bot at the controls. It plans in the background,
// from when it hears of a level, for as long as the context lasts.
func (r *Runner) Play(ctx context.Context, now time.Time) guest.Update {
	update := r.Update(now, r)
	if r.Err != nil {
		return update
	}
	if r.round != r.Round.Number {
		r.round, r.ready, r.attempt, r.Best = r.Round.Number, false, nil, nil
	}
	switch {
	case r.kind.Skill == 0:
	case r.Round.Phase == wire.Playing:
		r.plan, r.ready = r.plans.get(ctx, now, subject{r.Round.Level, r.kind.Skill})
	case r.Upcoming != "":
		r.plans.get(ctx, now, subject{r.Upcoming, r.kind.Skill})
	}
	switch {
	case r.Round.Mode == wire.TimeAttack && r.Racing():
		r.attack()
	case r.kind.Skill == 0 && r.Actor() != domain.Nobody && r.Peer != nil && r.Peer.World().Tick == 0:
		r.Commands(r.Peer.World(), nil) // asking early is thinking time
	}
	return update
}

func (r *Runner) attack() {
	if r.kind.Skill != 0 && !r.ready {
		return
	}
	if r.attempt == nil || r.attempt.Over() {
		r.attempt = replays.NewRecorder(r.Setup())
	}
	r.attempt.Step(r)
	r.Follow(r.attempt)
	if w := r.attempt.World(); r.Best == nil || !r.Best.World().Finished() || w.Finished() && w.FinishTime() < r.Best.World().FinishTime() {
		r.Best = r.attempt
	}
}

// Commands makes the Runner the Controller of whichever world it is playing in.
func (r *Runner) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if w != r.driven {
		actor := r.Actor()
		if r.Round.Mode == wire.TimeAttack {
			actor = 0
		}
		switch {
		case r.kind.Skill == 0:
			r.driver = bots.NewLive(w, r.kind.Bot, actor)
		case !r.ready || r.round != r.Round.Number:
			return dst
		case r.plan == nil:
			r.driver = bots.NewLive(w, bots.Racer, actor)
		default:
			r.driver = r.plan.NewHuman(w, actor, rand.Uint64())
		}
		r.driven = w
	}
	return r.driver.Commands(w, dst)
}
