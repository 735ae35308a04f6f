package bots

import (
	"context"

	"github.com/ghostline-game/ghostline/domain"
)

// Rating is how hard the human model finds a level.
type Rating struct {
	// Difficulty is from 1 to [Hardest].
	Difficulty int
	// Score is what Difficulty is graded from: the mean number of deaths in a run, in
	// hundredths, plus Delay.
	Score int
	// Delay is the mean percentage by which a run takes longer than its plan.
	Delay int
	Runs  int
	// Deaths are where the runners of all the runs died.
	Deaths []domain.Cell
}

// Hardest is the top of the scale, and the difficulty of a level that the model cannot finish.
const Hardest = 10

// Rate has the human model play a solo world's level many times. It uses several
// skills, each with a plan of its own, so that one risky plan does not decide. If
// the context ends, it promptly returns a rating that means nothing.
func Rate(ctx context.Context, w *domain.World) Rating {
	const planSteps, runSteps, longestDelay = 3_500_000, 4_000_000, 300
	var rating Rating
	skills := [...]Skill{2, 4, 6}
	for _, skill := range skills {
		st := skill.style()
		st.effort = planSteps
		deaths, delay, runs := sampleDeaths, longestDelay, []HumanRun(nil)
		if plan, _ := planHuman(ctx, w, skill, st, Options{}); plan != nil {
			deaths, delay, runs = 0, 0, plan.sample(ctx, 0, runSteps, 3)
			for _, run := range runs {
				deaths, rating.Deaths = deaths+len(run.Deaths), append(rating.Deaths, run.Deaths...)
				// Ten seconds are added to the plan, or a moment's reaction would count against a short level.
				delay += min(100*int(max(run.Ticks-plan.ideal(), 0))/int(plan.line.end()+10*domain.TicksPerSecond), longestDelay)
			}
		}
		rating.Runs += len(runs)
		rating.Score += (100*deaths + delay) / max(len(runs), 1)
		rating.Delay += delay / max(len(runs), 1)
	}
	rating.Score, rating.Delay = rating.Score/len(skills), rating.Delay/len(skills)
	rating.Difficulty = grade(rating.Score)
	return rating
}

// grade puts a score on the scale, whose steps grow by a half or more.
func grade(score int) int {
	difficulty := 1
	for _, least := range [Hardest - 1]int{15, 30, 55, 90, 140, 220, 350, 600, 1000} {
		difficulty += bit(score >= least, 0)
	}
	return difficulty
}
