package roombot

import (
	"context"
	"maps"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// keptUnused is how long a plan outlives the last frame that asked for it.
const keptUnused = time.Second

// Plans are the human model's ways through levels. Bots of one skill that play in one goroutine can share them.
type Plans map[subject]*study

type subject struct {
	level string // a code
	skill bots.Skill
}

type study struct {
	plan    *bots.HumanPlan // once done
	done    chan struct{}
	cancel  context.CancelFunc
	askedAt time.Time
}

// get finds a plan in the background. One that is ready is nil if the level is beyond the skill.
func (p Plans) get(ctx context.Context, now time.Time, of subject) (plan *bots.HumanPlan, ready bool) {
	s := p[of]
	if s == nil {
		s = &study{done: make(chan struct{})}
		ctx, s.cancel = context.WithCancel(ctx)
		p[of] = s
		go s.run(ctx, of)
	}
	s.askedAt = now
	maps.DeleteFunc(p, func(_ subject, s *study) bool {
		unused := now.Sub(s.askedAt) > keptUnused
		if unused {
			s.cancel()
		}
		return unused
	})
	select {
	case <-s.done:
		return s.plan, true
	default:
		return nil, false
	}
}

func (s *study) run(ctx context.Context, of subject) {
	defer close(s.done)
	if level, err := wire.OpenLevel(campaign.Shipped(), of.level); err == nil {
		setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{})
		s.plan, _ = bots.PlanHuman(pace.Context(ctx), setup.NewWorld(), of.skill, bots.Options{})
	}
}
