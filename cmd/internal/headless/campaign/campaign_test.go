package campaign_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/input"
)

func campaignLevels(t *testing.T) []campaign.Track {
	t.Helper()
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func campaignWorlds(t *testing.T) []campaign.World {
	t.Helper()
	worlds, err := campaign.Worlds()
	if err != nil {
		t.Fatal(err)
	}
	return worlds
}

func TestCampaignIsFiveWorldsOfNineLevels(t *testing.T) {
	var names []string
	for _, world := range campaignWorlds(t) {
		if names = append(names, world.Name); len(world.Levels) != 9 {
			t.Errorf("%s has %d levels", world.Name, len(world.Levels))
		}
		for i, level := range world.Levels {
			if theme := level.Course.Level().Theme; level.Place != i+1 || !strings.EqualFold(theme, world.Name) {
				t.Errorf("level %d of %s is %s, which has the place %d and the theme %s", i+1, world.Name, level.BuiltIn, level.Place, theme)
			}
		}
	}
	if want := []string{"Grove", "Foundry", "Summit", "Dunes", "Harbour"}; !slices.Equal(names, want) {
		t.Errorf("the worlds are %v, want %v", names, want)
	}
}

func TestCampaignLevelsHaveCheckpointsAndShards(t *testing.T) {
	for _, level := range campaignLevels(t) {
		if checkpoints, shards := level.Course.Checkpoints(), level.Course.Shards(); checkpoints < 2 || shards != 3 {
			t.Errorf("%s has %d checkpoints and %d shards; want at least 2, and 3", level.BuiltIn, checkpoints, shards)
		}
	}
}

func TestCampaignUsesEveryPiece(t *testing.T) {
	unused := domain.Tiles()
	var platforms, saws int
	for _, level := range campaignLevels(t) {
		l := level.Course.Level()
		unused = slices.DeleteFunc(unused, func(info domain.TileInfo) bool { return slices.Contains(l.Tiles, info.Tile) })
		platforms += len(l.Platforms)
		saws += len(l.Saws)
	}
	for _, info := range unused {
		t.Errorf("no level has %c (%s)", info.Tile, info.Name)
	}
	if platforms == 0 || saws == 0 {
		t.Errorf("the campaign has %d moving platforms and %d saws; want some of each", platforms, saws)
	}
}

func TestCampaignSignsNameOnlyKnownActions(t *testing.T) {
	devices, brace := input.NewDevices(), regexp.MustCompile(`[{}]`)
	prompts := 0
	for _, level := range campaignLevels(t) {
		for _, sign := range level.Course.Level().Signs {
			shown := devices.Expand(sign.Text)
			if brace.MatchString(shown) {
				t.Errorf("%s has a sign that reads %q", level.BuiltIn, shown)
			}
			if shown != sign.Text {
				prompts++
			}
		}
	}
	if prompts == 0 {
		t.Error("no sign shows a binding")
	}
}

// jumpRhythm is a Controller that holds right and, from the tick first, presses
// jump once a period and keeps it down for hold ticks.
type jumpRhythm struct{ first, period, hold domain.Tick }

func (r jumpRhythm) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if w.Tick == 0 {
		dst = append(dst, domain.Command{Kind: domain.Move, X: domain.FullTilt})
	}
	if w.Tick < r.first {
		return dst
	}
	switch (w.Tick - r.first) % r.period {
	case 0:
		dst = append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press})
	case r.hold:
		dst = append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Release})
	}
	return dst
}

// finishingRhythm tries periods up to 1.5 s, closest together where they are
// short, with taps, half jumps and full jumps, on the beat and off it, each for a minute.
func finishingRhythm(course *domain.Course) (jumpRhythm, bool) {
	const longestPeriod, patience = 90, 60 * domain.TicksPerSecond
	for period := domain.Tick(2); period <= longestPeriod; period += 1 + period/12 {
		for _, hold := range slices.Compact([]domain.Tick{1, min(6, period-1), period - 1}) {
			for _, first := range []domain.Tick{0, period / 2} {
				rhythm := jumpRhythm{first, period, hold}
				w := domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1)
				for w.Tick < patience && !w.Finished() {
					w.Advance(rhythm)
				}
				if w.Finished() {
					return rhythm, true
				}
			}
		}
	}
	return jumpRhythm{}, false
}

func TestCampaignIsNotBeatenByHoldingRightAndJumping(t *testing.T) {
	for _, level := range campaignLevels(t) {
		t.Run(level.BuiltIn, func(t *testing.T) {
			t.Parallel()
			if rhythm, found := finishingRhythm(level.Course); found {
				t.Errorf("finished by jumping in the rhythm %+v", rhythm)
			}
		})
	}
}

func TestHoldingRightAndJumpingBeatsAPlainObstacleCourse(t *testing.T) {
	level, err := levelfile.Parse("plain.toml", []byte(`map = '''
..............................G
..............................G
..............................G
..............................G
....................##........G
.S.......^^.........##........G
##############...##############
'''`))
	if err != nil {
		t.Fatal(err)
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	if _, found := finishingRhythm(course); !found {
		t.Error("no rhythm finishes it, so the rhythms say nothing about the campaign")
	}
}
