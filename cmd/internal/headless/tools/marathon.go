package tools

import (
	"context"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// marathonLine is what `info` prints of a marathon. It has the keys of a replay's line wherever they apply.
type marathonLine struct {
	Marathon   string              `json:"marathon"`
	MarathonID string              `json:"marathon_id"`
	Player     string              `json:"player"`
	Build      string              `json:"build"`
	Ticks      domain.Tick         `json:"ticks"`
	Finished   bool                `json:"finished"`
	Commands   int                 `json:"commands"`
	Standard   bool                `json:"standard"`
	Flags      []string            `json:"flags"`
	Levels     []marathonLevelLine `json:"levels"`
}

type marathonLevelLine struct {
	Level    string      `json:"level"`
	LevelID  string      `json:"level_id"`
	Ticks    domain.Tick `json:"ticks"`
	Split    domain.Tick `json:"split"`
	Restarts int         `json:"restarts"`
}

func marathonInfo(m *replays.Marathon) marathonLine {
	last := m.Last()
	line := marathonLine{
		Marathon: m.Name, Player: last.Player(), Build: last.Build, Finished: true, Standard: last.Standard(),
		Flags: append([]string{}, campaign.Rules().ClaimsOfMarathon(m).Flags...),
	}
	if it, known := campaign.Marathon(m.ID); known {
		if _, err := m.On(it); err == nil {
			line.MarathonID = it.ID
		}
	}
	for _, tries := range m.Levels {
		builtIn, _ := campaign.Original(tries.Finish())
		level := tries.Finish().Level()
		line.Ticks += tries.Ticks()
		line.Levels = append(line.Levels, marathonLevelLine{campaign.Title(level.Name, level.ID()), builtIn.BuiltIn, tries.Ticks(), line.Ticks, len(tries) - 1})
		for _, try := range tries {
			line.Commands += len(try.Commands)
		}
	}
	return line
}

func (line *marathonLine) show(c *Console) {
	if line.MarathonID == "" {
		c.Say("marathon  %s (not of today's levels)", line.Marathon)
	} else {
		c.Say("marathon  %s (built in: %s)", line.Marathon, line.MarathonID)
	}
	c.Say("player    %s", line.Player)
	if len(line.Flags) > 0 {
		c.Say("flags     %s", strings.Join(line.Flags, ", "))
	}
	c.Say("build     %s", line.Build)
	c.Say("ticks     %d (%v)", line.Ticks, line.Ticks)
	c.Say("commands  %d", line.Commands)
	c.Say("standard  %t", line.Standard)
	for i, level := range line.Levels {
		restarts := ""
		if level.Restarts > 0 {
			restarts = "  " + plural.Count(level.Restarts, "restart")
		}
		c.Say("%3d  %-20s %10v %10v%s", i+1, level.Level, level.Ticks, level.Split, restarts)
	}
}

// listMarathons is `records --marathons`.
func listMarathons(c *Console, saved *library.Library, asJSON bool) {
	for _, it := range campaign.Marathons() {
		listing, _ := saved.Marathons(context.Background(), it) // which fails only when its context ends
		line := recordLine{ID: it.ID, Finished: len(listing.Solo)+len(listing.Assisted) > 0, Best: listing.Best(false).Time}
		if !asJSON {
			c.Say("%s", line)
			continue
		}
		c.sayJSON(struct {
			ID       string      `json:"id"`
			Finished bool        `json:"finished"`
			Best     domain.Tick `json:"best"`
			File     string      `json:"file"`
		}{line.ID, line.Finished, line.Best, listing.Best(false).Path})
	}
}
