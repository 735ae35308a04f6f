package tools

import (
	"bytes"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type dailyCommand struct {
	Date   *string `placeholder:"YYYY-MM-DD" help:"The day. The default is today, in UTC."`
	Output string  `short:"o" placeholder:"FILE.toml" help:"Where to write the level. The default is standard output."`
}

func (*dailyCommand) Help() string {
	return `A day's level is the same on every machine. The words daily and daily:YYYY-MM-DD work wherever a command takes a level.

Examples:

  PROGRAM daily -o today.toml
  PROGRAM daily --date 2026-12-25 -o christmas.toml
  PROGRAM solve daily:2026-12-25`
}

func (cmd *dailyCommand) Run(c *Console) (err error) {
	date := campaign.Today()
	if cmd.Date != nil {
		if date, err = daily.ParseDate(*cmd.Date); err != nil {
			return fmt.Errorf("--date: %w", err)
		}
	}
	level, err := daily.Level(date)
	if err != nil {
		return err
	}
	text := levelfile.Format(level)
	if cmd.Output == "" {
		_, err = c.out.Write(text)
		return err
	}
	if err := CheckOutput(cmd.Output, filekind.Level); err != nil {
		return err
	}
	if present, err := safe.ReadFile(cmd.Output, levelfile.MaxBytes); err == nil && len(present) > 0 && !isUntouchedDaily(present) {
		return fmt.Errorf("the output %s exists and is not a daily as this command wrote it; choose another name, or delete it", cmd.Output)
	}
	if err := write(cmd.Output, text); err != nil {
		return err
	}
	c.Say("%s, the daily of %v, is in %s", level.Name, date, cmd.Output)
	return nil
}

// isUntouchedDaily tells a text that can be made again from one that may be somebody's work.
func isUntouchedDaily(text []byte) bool {
	t, _ := campaign.Parse("", text)
	level, err := daily.Level(t.Daily)
	return err == nil && bytes.Equal(levelfile.Format(level), text)
}
