package tools

import (
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

type infoCommand struct {
	File string `arg:"" help:"A replay or a marathon."`
	JSON bool   `help:"Print one object, with level, player, seed, build, ticks, finished, commands, standard and more."`
}

func (*infoCommand) Help() string {
	return `This simulates nothing, so the result is the file's own claim: verify proves it.

Example:

  PROGRAM info hop.replay --json`
}

type infoLine struct {
	Level    string       `json:"level"`
	LevelID  string       `json:"level_id"`
	Daily    string       `json:"daily,omitempty"`
	Player   string       `json:"player"`
	Seed     uint64       `json:"seed"`
	Build    string       `json:"build"`
	Ticks    domain.Tick  `json:"ticks"`
	Finished bool         `json:"finished"`
	Commands int          `json:"commands"`
	Standard bool         `json:"standard"`
	Traced   bool         `json:"traced"`
	Version  int          `json:"version"`
	Runners  []runnerLine `json:"runners"`
}

type runnerLine struct {
	Name   string      `json:"name"`
	Driver string      `json:"driver"`
	Marks  []string    `json:"marks"`
	Time   domain.Tick `json:"time"`
}

func (cmd *infoCommand) Run(c *Console) error {
	a, err := OpenProof(cmd.File)
	if err != nil {
		return err
	}
	if a.Marathon != nil {
		if line := marathonInfo(a.Marathon); cmd.JSON {
			c.sayJSON(line)
		} else {
			line.show(c)
		}
		return nil
	}
	r := a.Replay
	builtIn, _ := campaign.Original(r)
	line := infoLine{
		Level: r.Level().Name, LevelID: builtIn.BuiltIn, Player: r.Player(), Seed: r.Seed, Build: r.Build,
		Ticks: r.Result.Ticks, Finished: r.Result.Finished, Commands: len(r.Commands),
		Standard: r.Standard(), Traced: r.Traced(), Version: r.Version,
	}
	if date := campaign.TrackOf(r).Daily; date != 0 {
		line.Daily = date.String()
	}
	for i, runner := range r.Runners {
		line.Runners = append(line.Runners, runnerLine{runner.Name, runner.Driver.String(), runner.Marks.Names(), r.Result.Times[i]})
	}
	if cmd.JSON {
		c.sayJSON(line)
	} else {
		line.show(c, r)
	}
	return nil
}

func (line *infoLine) show(c *Console, r *replays.Replay) {
	switch {
	case line.LevelID != "":
		c.Say("level     %s (built in: %s)", line.Level, line.LevelID)
	case line.Daily != "":
		c.Say("level     %s (the daily of %s)", line.Level, line.Daily)
	case r.BuiltIn != "":
		c.Say("level     %s (custom: the file says %s, but holds no released version of that level)", line.Level, r.BuiltIn)
	default:
		c.Say("level     %s", campaign.Title(line.Level, r.Level().ID()))
	}
	for _, r := range line.Runners {
		notes := append([]string{r.Driver}, r.Marks...)
		if r.Time > 0 {
			notes = append(notes, "finished in "+r.Time.String())
		}
		c.Say("player    %s (%s)", r.Name, strings.Join(notes, ", "))
	}
	c.Say("seed      %d", line.Seed)
	c.Say("build     %s (format %d)", line.Build, line.Version)
	c.Say("ticks     %d (%v)", line.Ticks, line.Ticks)
	c.Say("finished  %t", line.Finished)
	c.Say("commands  %d", line.Commands)
	c.Say("standard  %t", line.Standard)
	c.Say("traced    %t", line.Traced)
}
