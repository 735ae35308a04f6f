package rollback

import "github.com/ghostline-game/ghostline/domain"

// maxLag is the most ticks in the past that a rival is shown. Each takes a tick of guessing out
// of the picture, but leaves a running figure 3 pixels behind. This many are one body's width.
const maxLag domain.Tick = 4

// hindsight is where the runners have lately been, as far as is known now.
type hindsight struct {
	runners [2 * maxHurry][domain.MaxRunners]domain.Runner // by tick
	// lags are how late each rival's Commands have been coming, up to maxLag.
	lags [domain.MaxRunners]domain.Tick
}

func (h *hindsight) note(w *domain.World) { copy(h.runners[int(w.Tick)%len(h.runners)][:], w.Runners) }

func (h *hindsight) at(tick domain.Tick, actor domain.Actor) *domain.Runner {
	return &h.runners[int(max(tick, 0))%len(h.runners)][actor]
}

// hear takes in how late a Command was. A lag ignores one tick of jitter, since each change moves a figure.
func (h *hindsight) hear(actor domain.Actor, late domain.Tick) {
	late = min(max(late, 0), maxLag)
	h.lags[actor] = min(max(h.lags[actor], late), late+1)
}

func (h *hindsight) lag(actor domain.Actor) domain.Tick {
	if actor == domain.Nobody {
		return 0
	}
	return h.lags[actor]
}
