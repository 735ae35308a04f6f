package hostingtest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// AsPerson records commands on a level, labelled as a person's.
func AsPerson(level campaign.Track, commands []domain.Command) *replays.Replay {
	const longest = 10 * 60 * domain.TicksPerSecond
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{Name: "Runner", Driver: replays.Person})
	return replays.Record(setup, commands, longest).Plain()
}

// Delayed is commands that start some ticks later.
func Delayed(commands []domain.Command, delay domain.Tick) []domain.Command {
	commands = slices.Clone(commands)
	for i := range commands {
		commands[i].Tick += delay
	}
	return commands
}

// Corridor is a level to publish, which holding right finishes. Each length is another level.
func Corridor(t testing.TB, name string, length int) campaign.Track {
	t.Helper()
	air := strings.Repeat(".", length+4)
	text := fmt.Sprintf("map = '''\n%s\n%[1]s\n%[1]s\n%[1]s\n.S%sG.\n%s\n'''", air, air[4:], strings.Repeat("#", len(air)))
	parsed, err := campaign.Parse("corridor.toml", []byte(text))
	Must(t, err)
	level := parsed.Course.Level().Clone()
	level.Name = name
	course, err := domain.NewCourse(level)
	Must(t, err)
	return campaign.NewTrack(course)
}

// Walk finishes a corridor after a wait, so its time is the wait and a constant.
func Walk(corridor campaign.Track, wait domain.Tick) *replays.Replay {
	return AsPerson(corridor, []domain.Command{{Tick: wait, Kind: domain.Move, X: domain.FullTilt}})
}

type planKey struct {
	level domain.LevelID
	skill bots.Skill
}

// plans are shared by the tests of a package, since each takes most of a second.
var plans = struct {
	sync.Mutex
	of map[planKey]*bots.HumanPlan
}{of: map[planKey]*bots.HumanPlan{}}

// HumanRun is a finishing run of the human bot, labelled as a person's for the test.
// Each seed gives another, and none is a medal's.
func HumanRun(t testing.TB, level campaign.Track, skill bots.Skill, seed uint64) *replays.Replay {
	t.Helper()
	plans.Lock()
	defer plans.Unlock()
	key := planKey{level.ID, skill}
	if plans.of[key] == nil {
		setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{})
		if plans.of[key], _ = bots.PlanHuman(context.Background(), setup.NewWorld(), skill, bots.Options{}); plans.of[key] == nil {
			t.Fatalf("the human bot finds no route through %s", level.Title())
		}
	}
	const pastTheMedals, tries = 1000, 8
	for try := range uint64(tries) {
		if run := plans.of[key].Run(context.Background(), pastTheMedals+seed*tries+try); run.Finished {
			return AsPerson(level, run.Commands)
		}
	}
	t.Fatalf("the human bot does not finish %s", level.Title())
	return nil
}
