package versus

import (
	"context"
	"math/rand/v2"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// rivals are a match's bots. They share a skill, and so one plan for each level.
type rivals struct {
	count, skill int

	course *domain.Course
	cancel func()
	ready  bool
	plan   *bots.HumanPlan // nil if the level is beyond the skill
}

// learn plans a course in the background, unless it has already.
func (r *rivals) learn(s *stage.Stage, course *domain.Course) {
	if r.course == course {
		return
	}
	r.stop()
	if r.course, r.ready = course, r.count == 0; r.ready {
		return
	}
	setup, skill := replays.NewSetup(course, "", replays.Runner{}), bots.Skill(r.skill)
	r.cancel = stage.Search(s, func(ctx context.Context) (*bots.HumanPlan, error) {
		plan, _ := bots.PlanHuman(ctx, setup.NewWorld(), skill, bots.Options{})
		return plan, nil
	}, func(plan *bots.HumanPlan, _ error) { r.plan, r.ready = plan, true })
}

func (r *rivals) stop() {
	stage.Cancel(r.cancel)
}

// driver plays differently each time. Without a plan, racer stands in.
func (r *rivals) driver(w *domain.World, actor domain.Actor) domain.Controller {
	if r.plan == nil {
		return bots.NewLive(w, bots.Racer, actor)
	}
	return r.plan.NewHuman(w, actor, rand.Uint64())
}
