package room

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
)

const nobody = domain.Nobody

// hands is the Controller of the player's runner, whichever that is in this round.
type hands struct {
	devices *input.Devices
	guest   *guest.Guest
	// present is false while the input belongs to a menu.
	present bool

	actor domain.Actor
	own   *input.Player
}

func (h *hands) player() *input.Player {
	actor := h.guest.Actor()
	if actor == nobody { // as in time attack
		actor = 0
	}
	if h.own == nil || h.actor != actor {
		h.actor, h.own = actor, input.NewPlayer(h.devices, nil, actor)
	}
	return h.own
}

// Commands are the player's, or else let go of the stick and of jump.
func (h *hands) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if player := h.player(); h.present {
		return player.Commands(w, dst)
	}
	r := &w.Runners[h.actor]
	if r.StickX|r.StickY != 0 {
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: h.actor, Kind: domain.Move})
	}
	if r.JumpHeld {
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: h.actor, Kind: domain.Jump, Arg: domain.Release})
	}
	return dst
}
