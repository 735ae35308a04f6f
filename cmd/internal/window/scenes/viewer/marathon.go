package viewer

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

// nextTryDelay is the Updates for which the end of one try shows before the next.
const nextTryDelay = 20

// bookmark is a try of a marathon.
type bookmark struct {
	*replays.Marathon
	level, try int
}

// OfMarathon returns a viewer that plays each try of a marathon in turn.
func OfMarathon(config Config, m *replays.Marathon) *Viewer {
	v := New(config, m.Levels[0][0])
	v.marathon = bookmark{Marathon: m}
	return v
}

// next is the following try, which is past the last level at the end.
func (b bookmark) next() bookmark {
	if b.try++; b.try == len(b.Levels[b.level]) {
		b.level, b.try = b.level+1, 0
	}
	return b
}

// elapsed is the marathon's clock when the try began.
func (b bookmark) elapsed() domain.Tick {
	if b.Marathon == nil {
		return 0
	}
	before := replays.Marathon{Levels: b.Levels[:b.level]}
	return before.Time() + b.Levels[b.level][:b.try].Ticks()
}

// turnTo loads another try, if there is such a one, and plays it at the same speed. The present one shows meanwhile.
func (v *Viewer) turnTo(s *stage.Stage, to bookmark) {
	if to.level < 0 || to.level >= len(to.Levels) {
		return
	}
	v.loading.Cancel()
	runs := []race.Source{{Replay: to.Levels[to.level][to.try]}}
	v.loading = broadcast.Load(s, func(context.Context) (race.Field, error) { return race.Gather(runs) }, func(r *race.Race, err error) {
		if s.Top() != stage.Scene(v) || v.export != nil {
			return
		}
		speed, choices := v.clock.speed, v.cast.Choices
		v.marathon, v.sinceEnd = to, 0
		v.begin(s, r, err)
		v.clock.speed, v.cast.Choices = speed, choices
	})
}

// followMarathon turns by some levels, or else goes on to the next try once this one has played out.
func (v *Viewer) followMarathon(s *stage.Stage, levels int) {
	switch {
	case v.marathon.Marathon == nil:
	case levels != 0:
		v.turnTo(s, bookmark{v.marathon.Marathon, v.marathon.level + levels, 0})
	case v.sinceEnd == nextTryDelay && v.clock.ranOut && v.cast.Race.Followed.Divergence() == nil:
		v.turnTo(s, v.marathon.next())
	}
}

// caption says which try of which level this is.
func (b bookmark) caption() string {
	if b.Marathon == nil {
		return ""
	}
	tries := b.Levels[b.level]
	level := tries.Finish().Level()
	text := fmt.Sprintf("%d/%d  %s", b.level+1, len(b.Levels), campaign.Title(level.Name, level.ID()))
	if len(tries) > 1 {
		text += fmt.Sprintf(", try %d of %d", b.try+1, len(tries))
	}
	return text
}
