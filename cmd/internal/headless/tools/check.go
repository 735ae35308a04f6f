package tools

import (
	"errors"

	"github.com/ghostline-game/ghostline/bots"
)

type checkCommand struct {
	Level string `arg:"" help:"A built-in id or a level file."`
	JSON  bool   `help:"Print an object, with verdict, difficulty and problems."`
}

func (*checkCommand) Help() string {
	return `A trap is a place where a runner can neither finish nor die. A death loop is a checkpoint from which they can only die. The exit status is 1 unless the level is finishable and has neither.

Example:

  PROGRAM check my-level.toml`
}

type checkLine struct {
	Level      string        `json:"level"`
	Verdict    bots.Verdict  `json:"verdict"`
	Difficulty int           `json:"difficulty"`
	Problems   []problemLine `json:"problems"`
	Partial    bool          `json:"partial,omitempty"`
	Closest    []int         `json:"closest,omitempty"` // column and row
	Score      int           `json:"score"`
	Runs       int           `json:"runs"`
	Deaths     int           `json:"deaths"`
	Delay      int           `json:"delay"`
}

type problemLine struct {
	Kind bots.ProblemKind `json:"kind"`
	At   [2]int           `json:"at"` // column and row
}

func (cmd *checkCommand) Run(c *Console) error {
	level, err := openLevel(c, cmd.Level)
	if err != nil {
		return err
	}
	ctx, stop := catchInterrupt()
	defer stop()
	report, err := bots.Check(ctx, level.Course)
	if err != nil {
		return errors.New("stopped before the check was done")
	}
	if !report.Sound() {
		c.Fail(CheckFailed)
	}
	rating := &report.Rating
	line := checkLine{Level: level.Title(), Verdict: report.Verdict, Difficulty: rating.Difficulty, Problems: []problemLine{},
		Partial: report.Problems.Partial, Score: rating.Score, Runs: rating.Runs, Deaths: len(rating.Deaths), Delay: rating.Delay}
	for _, p := range report.Problems.Found {
		line.Problems = append(line.Problems, problemLine{p.Kind, [2]int{p.At.Col, p.At.Row}})
	}
	if report.Verdict != bots.Finishable {
		line.Closest = []int{report.Closest.Col, report.Closest.Row}
	}
	if cmd.JSON {
		c.sayJSON(line)
	} else {
		line.say(c)
	}
	return nil
}

func (l *checkLine) say(c *Console) {
	switch l.Verdict {
	case bots.Impossible:
		c.Say("%s: impossible, since walls, doors or gates shut the goal off; a bot got as far as column %d, row %d", l.Level, l.Closest[0], l.Closest[1])
		return
	case bots.Unknown:
		c.Say("%s: unknown, since no route was found; a bot got as far as column %d, row %d", l.Level, l.Closest[0], l.Closest[1])
		return
	}
	c.Say("%s: finishable, difficulty %d of %d", l.Level, l.Difficulty, bots.Hardest)
	if l.Runs == 0 {
		c.Say("  the human bot found no route within a hand's limits")
	} else {
		c.Say("  the human bot died %.1f times a run, and fell %d%% behind its plan", float64(l.Deaths)/float64(l.Runs), l.Delay)
	}
	for _, p := range l.Problems {
		c.Say("  %s at column %d, row %d: %s", p.Kind, p.At[0], p.At[1], p.Kind.Meaning())
	}
	if l.Partial {
		c.Say("  not every place was searched, so there may be more problems")
	} else if len(l.Problems) == 0 {
		c.Say("  no traps or death loops")
	}
}
