package main

import "github.com/ghostline-game/ghostline/domain"

// roamer plays one runner at random, like a child with a pad. It gets into
// the corners that a bot on the best line never sees.
type roamer struct {
	actor   domain.Actor
	dice    domain.Generator
	heading domain.Axis
}

func (r *roamer) oneIn(n int32) bool { return r.dice.Below(n) == 0 }

func (r *roamer) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	runner := &w.Runners[r.actor]
	maybe := func(wanted bool, c domain.Command) {
		if c.Tick, c.Actor = w.Tick, r.actor; wanted {
			dst = append(dst, c)
		}
	}
	if runner.RivalBounced { // try for another
		maybe(runner.StickY == 0, domain.Command{Kind: domain.Move, Y: domain.FullTilt})
		maybe(w.Tick == runner.SwingCooldownEnd, domain.Command{Kind: domain.Attack})
		return dst
	}
	maybe(r.oneIn(16), r.steer())
	if runner.JumpHeld {
		maybe(r.oneIn(14), domain.Command{Kind: domain.Jump, Arg: domain.Release})
	} else {
		maybe(r.oneIn(18) || runner.Wall != 0 && r.oneIn(5), domain.Command{Kind: domain.Jump, Arg: domain.Press})
	}
	maybe(r.oneIn(25), domain.Command{Kind: domain.Attack})
	ability := domain.Dash + domain.Arg(r.dice.Below(2))
	if r.oneIn(40) {
		ability = domain.Respawn
	}
	maybe(r.oneIn(45), domain.Command{Kind: domain.UseAbility, Arg: ability})
	maybe(r.oneIn(70), domain.Command{Kind: domain.UseItem, Arg: domain.Heal + domain.Arg(r.dice.Below(3))})
	_, prompted := w.Prompt(r.actor)
	_, anchored := w.AnchorFor(r.actor)
	maybe((prompted || anchored) && r.oneIn(15), domain.Command{Kind: domain.Interact})
	return dst
}

// steer mostly keeps its heading, which is mostly to the right.
func (r *roamer) steer() domain.Command {
	if r.heading == 0 || r.oneIn(7) || r.heading < 0 && r.oneIn(5) {
		r.heading = domain.FullTilt
		if r.oneIn(3) {
			r.heading = -domain.FullTilt
		}
	}
	move := domain.Command{Kind: domain.Move, X: r.heading}
	switch r.dice.Below(8) {
	case 0:
		move.X = 0
	case 1:
		move.X = domain.Axis(r.dice.Below(2001) - 1000)
	}
	if r.oneIn(3) {
		move.Y = domain.Axis(r.dice.Below(2001) - 1000)
	}
	return move
}
