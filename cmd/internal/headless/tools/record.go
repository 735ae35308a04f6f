package tools

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type recordCommand struct {
	Level    string  `arg:"" help:"A built-in id or a level file."`
	Commands string  `required:"" placeholder:"FILE.json" help:"A JSON list of [tick, actor, kind, x, y, arg]."`
	Output   string  `required:"" short:"o" placeholder:"OUT.replay" help:"The replay to write."`
	Seed     *uint64 `placeholder:"N" help:"The seed (default: the level's)."`
	Ticks    *int64  `placeholder:"N" help:"Stop after N ticks (default: 1 s past the last command)."`
	Trace    bool    `help:"Keep a hash of each tick, to name the exact tick of a divergence."`
}

func (*recordCommand) Help() string {
	return `The run ends when all runners have finished or the ticks have passed. The highest actor sets the number of runners. The kinds are move (x and y from -1000 to 1000, y down), jump (press, release), attack, ability (dash, frost), item (heal, haste, bomb) and interact.

Example:

  echo '[[0, 0, "move", 1000, 0, ""], [20, 0, "jump", 0, 0, "press"]]' > hop.json
  PROGRAM record my-level.toml --commands hop.json -o hop.replay --ticks 600`
}

func (cmd *recordCommand) Run(c *Console) error {
	if cmd.Ticks != nil && (*cmd.Ticks < 0 || *cmd.Ticks > int64(domain.MaxTicks)) {
		return fmt.Errorf("--ticks is %d; the limit is 0 to %d (6 hours)", *cmd.Ticks, domain.MaxTicks)
	}
	level, err := openLevel(c, cmd.Level)
	if err != nil {
		return err
	}
	if err := CheckOutput(cmd.Output, filekind.Replay, level.Path, cmd.Commands); err != nil {
		return err
	}
	commands, err := readCommands(c, cmd.Commands)
	if err != nil {
		return err
	}
	runners := slices.Repeat([]replays.Runner{{Name: "script", Driver: replays.Script}}, replays.RunnersFor(commands))
	setup := replays.NewSetup(level.Course, level.BuiltIn, runners...)
	if cmd.Seed != nil {
		setup.Seed = *cmd.Seed
	}
	replay := replays.Record(setup, commands, cmd.length(commands))
	if err := save(cmd.Output, replay, cmd.Trace); err != nil {
		return err
	}
	c.Say("%s: %s", cmd.Output, outcome(replay.Result))
	return nil
}

func (cmd *recordCommand) length(commands []domain.Command) domain.Tick {
	switch {
	case cmd.Ticks != nil:
		return domain.Tick(*cmd.Ticks)
	case len(commands) == 0:
		return domain.TicksPerSecond
	}
	return commands[len(commands)-1].Tick + domain.TicksPerSecond
}

func readCommands(c *Console, path string) ([]domain.Command, error) {
	data, err := safe.ReadFile(path, replays.MaxJSONSize)
	if err != nil {
		return nil, err
	}
	commands, err := replays.ParseCommands(data)
	if i := slices.IndexFunc(commands, func(c domain.Command) bool { return c.Kind != domain.Move && c.X|c.Y != 0 }); err == nil && i >= 0 {
		c.Warn(fmt.Errorf("%s: the %v at tick %d has an x or y, which only a move uses; to aim, add a move", path, commands[i].Kind, commands[i].Tick))
	}
	return commands, safe.InFile(path, err)
}
