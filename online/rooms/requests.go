package rooms

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	usualMinutes = 3
	// maxOwnLevels bounds the work of checking a list, since a built-in level needs none.
	maxOwnLevels = 8
	// costlyRequest is how many plain requests one counts for if it reads levels or sends one to everybody.
	costlyRequest = 4
)

// grant meets a request, or says why not.
func (r *Room) grant(now time.Time, m *Member, request wire.Request) error {
	cost := 1
	if request.Start || request.Skip || request.Settings != nil && len(request.Settings.Keep)+len(request.Settings.Levels) > 0 {
		cost = costlyRequest
	}
	switch {
	case request.Leave:
		r.dismiss(m, "you have left the room")
	case !m.requests.AllowN(now, cost):
		return errors.New("too many changes at once; try again in a moment")
	case request.Watch != nil:
		m.Watching = *request.Watch
		r.note(m)
	case !m.Maker:
		return errors.New("only the room's maker can do that")
	default:
		return r.obey(now.Sub(r.opened), m, request)
	}
	return nil
}

func (r *Room) obey(clock time.Duration, maker *Member, request wire.Request) error {
	switch {
	case request.Settings != nil:
		return r.settle(*request.Settings)
	case request.Start && r.round.Phase == wire.Lobby:
		return r.startRound(clock)
	case request.Skip && r.round.Phase == wire.Playing:
		r.endRound(clock)
	case request.Stop:
		r.plan.Players = 0 // or it would start again at once
		r.tell(wire.Notice{Plan: &r.plan})
		r.toLobby(clock)
	case request.Remove != 0 && request.Remove != maker.ID:
		if m := r.member(request.Remove); m != nil {
			r.removed = append(r.removed[max(len(r.removed)-wire.MaxMembers, 0):], m.token)
			r.dismiss(m, errRemoved.Error())
		}
	}
	return nil
}

// settle takes new settings, whole or not at all. They hold from the next round.
func (r *Room) settle(s wire.Settings) error {
	s.Minutes = cmp.Or(s.Minutes, usualMinutes)
	fewest, most := 1, wire.MaxMembers
	if s.Mode == wire.Versus {
		fewest, most = 2, domain.MaxRunners
	}
	switch {
	case s.Mode != wire.Versus && s.Mode != wire.TimeAttack:
		return fmt.Errorf("the mode %.40q is neither %s nor %s", s.Mode, wire.Versus, wire.TimeAttack)
	case s.Mode != r.plan.Mode && r.round.Phase != wire.Lobby:
		return errors.New("the mode can be changed only in the lobby")
	case s.Minutes < 1 || s.Minutes > wire.MaxMinutes:
		return fmt.Errorf("%d minutes is outside 1 to %d", s.Minutes, wire.MaxMinutes)
	case s.Players != 0 && (s.Players < fewest || s.Players > most):
		return fmt.Errorf("%s is for %d to %d players, not %d", s.Mode, fewest, most, s.Players)
	case len(s.Keep)+len(s.Levels) > wire.MaxLevels || len(s.Levels)+len(r.levels) == 0:
		return fmt.Errorf("a room has 1 to %d levels", wire.MaxLevels)
	}
	var codes []string
	for _, place := range s.Keep {
		if place < 0 || place >= len(r.levels) {
			return errors.New("the levels have changed meanwhile; try again")
		}
		codes = append(codes, r.levels[place].code)
	}
	if codes = append(codes, s.Levels...); len(codes) > 0 {
		levels, err := r.examine(codes)
		if err != nil {
			return err
		}
		r.levels, r.plan.Levels, r.next = levels, nil, 0
		for _, l := range levels {
			r.plan.Levels = append(r.plan.Levels, l.name)
		}
	}
	r.plan.Rules = s.Rules
	r.tell(wire.Notice{Plan: &r.plan})
	return nil
}

func (r *Room) examine(codes []string) (levels []level, err error) {
	own := 0
	for _, code := range codes {
		opened, err := wire.OpenLevel(r.Shipped, code)
		if err != nil {
			return nil, err
		}
		if opened.BuiltIn == "" {
			if own++; own > maxOwnLevels {
				return nil, fmt.Errorf("a room has at most %d levels that are not built in", maxOwnLevels)
			}
		}
		levels = append(levels, level{code, opened.Course.Level().Name, race.Strands(opened.Course)})
	}
	return levels, nil
}
