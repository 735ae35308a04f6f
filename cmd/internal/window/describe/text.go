// Package describe puts a saved run into words and icons, in the same way on every screen.
package describe

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Caption names a run in a sentence.
func Caption(run records.Run) string {
	switch {
	case run.LevelName == "" && run.Problem != "":
		return filepath.Base(run.Path)
	case run.Category == records.Versus:
		return fmt.Sprintf("The round of %s on %s", run.Player, Level(run))
	case run.Time == 0:
		return fmt.Sprintf("%s's unfinished run of %s", run.Player, Level(run))
	}
	return fmt.Sprintf("%s's %v on %s", run.Player, run.Time, Level(run))
}

// Time writes a time, or dashes for the 0 that stands for none.
func Time(time domain.Tick) string {
	if time == 0 {
		return "-:--.--"
	}
	return time.String()
}

// Span writes a length of time as people say it: 0.35 s, or 1:02.50.
func Span(ticks domain.Tick) string {
	if ticks < 60*domain.TicksPerSecond {
		return ticks.Short() + " s"
	}
	return ticks.String()
}

// Sentence makes the words of an error, which may be a stranger's, fit to show.
func Sentence(text string) string {
	return safe.Capital(strings.TrimSuffix(safe.Cut(text, 300), ".") + ".")
}

// When writes a date as briefly as its distance from now allows.
func When(date, now time.Time) string {
	date = date.In(now.Location())
	switch date.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return date.Format("Today 15:04")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return "Yesterday"
	}
	return date.Format("2 Jan 2006")
}

// Details sums up how a run went, or why it counts for nothing.
func Details(run records.Run) string {
	switch {
	case run.Problem != "":
		return "Cannot be used: " + run.Problem
	case run.Category == records.Report:
		return fmt.Sprintf("A bug report of %v, with every tick traced.", run.Ticks)
	}
	text := plural.Count(run.Deaths, "death")
	if run.Deaths == 0 {
		text = "No deaths"
	}
	if run.AllShards {
		text += ", every shard"
	}
	if len(run.Flags) > 0 {
		text += ". Flags: " + strings.Join(run.Flags, ", ")
	}
	return text + "."
}

// Level is the name to show for the level of a run.
func Level(run records.Run) string { return campaign.Title(run.LevelName, run.Level) }
