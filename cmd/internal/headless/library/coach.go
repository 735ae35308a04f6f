package library

import (
	"context"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Lesson is one of the coach's findings, with the run that proves it.
type Lesson struct {
	bots.Finding
	// Suggestion is marked as a bot's taking over, so it is never a record.
	Suggestion *replays.Replay
}

// Coach finds where a solo run could win the most time, for a person one medal better.
// A run that does not verify is refused with its [*replays.Divergence].
func (l *Library) Coach(ctx context.Context, run *replays.Replay) (lessons []Lesson, err error) {
	if err := replays.Verify(run); err != nil {
		return nil, err
	}
	skill := bots.SkillAbove(l.Medals(campaign.TrackOf(run)), run.Result.Time())
	findings, err := bots.Coach(ctx, run.NewWorld(), run.Commands, run.Result.Ticks, skill)
	if err != nil {
		return nil, err
	}
	setup := run.Setup
	coach := replays.Runner{Name: "Coach", Driver: replays.Bot, Marks: run.Marks() | replays.TakenOver, Costume: domain.Costume{Colors: domain.Lagoon}}
	if run.Runners[0].Costume.Colors == coach.Costume.Colors {
		coach.Costume.Colors = domain.Courier
	}
	setup.Runners = []replays.Runner{coach}
	for _, f := range findings {
		lessons = append(lessons, Lesson{f, replays.Record(setup, f.Commands, f.End()).Plain()})
	}
	return lessons, nil
}
