package campaign_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	machine "github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

var thorough = flag.Bool("thorough", false, "search for ways round each level's idea with ace, and for as long as solve does")

// need is a piece or a move that a level is about, given as how to go without it.
type need struct {
	feats  bots.Feats
	change func(*domain.Level)
}

// doing is a need for at least one of some feats.
func doing(feats bots.Feats) need { return need{feats: feats, change: func(*domain.Level) {}} }

// tiles is a need for some kinds of tile, in whose place there would be another.
func tiles(glyphs string, instead domain.Tile) need {
	return need{change: func(l *domain.Level) {
		for i, tile := range l.Tiles {
			if strings.ContainsRune(glyphs, rune(tile)) {
				l.Tiles[i] = instead
			}
		}
	}}
}

// pieces is a need for some kinds of [[piece]].
func pieces(kinds ...domain.FixtureKind) need {
	return need{change: func(l *domain.Level) {
		l.Fixtures = slices.DeleteFunc(l.Fixtures, func(f domain.Fixture) bool { return slices.Contains(kinds, f.Kind) })
	}}
}

// platforms is a need for moving platforms.
func platforms() need { return need{change: func(l *domain.Level) { l.Platforms = nil }} }

// together is a need for at least one of several things.
func together(needs ...need) need {
	all := need{change: func(l *domain.Level) {
		for _, n := range needs {
			n.change(l)
		}
	}}
	for _, n := range needs {
		all.feats |= n.feats
	}
	return all
}

func needsOf(level campaign.Track) []need {
	return []map[string][]need{groveNeeds, foundryNeeds, summitNeeds, dunesNeeds, harbourNeeds}[level.World-1][level.BuiltIn]
}

func solo(course *domain.Course) *domain.World {
	return domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1)
}

func changed(t *testing.T, course *domain.Course, change func(*domain.Level)) *domain.Course {
	t.Helper()
	level := course.Level().Clone()
	change(level)
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// play steps a world to a tick or to the finish, and calls see after each Step.
func play(w *domain.World, commands []domain.Command, end domain.Tick, see func(done bots.Feats)) {
	for w.Tick < end && !w.Finished() {
		due := 0
		for due < len(commands) && commands[due].Tick <= w.Tick {
			due++
		}
		dashing := w.Tick < w.Runners[0].DashEnd
		see(bots.FeatsOf(w.Step(commands[:due]), 0, dashing))
		commands = commands[due:]
	}
}

func ghost(t *testing.T, level campaign.Track, medal string) *replays.Replay {
	t.Helper()
	data, err := assets.Ghost(level.BuiltIn, medal)
	if err != nil {
		t.Fatal(err)
	}
	run, err := replays.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// searching marks a test that takes seconds of search.
func searching(t *testing.T) {
	machine.Time(t)
	t.Parallel()
}

// without is the best run found that goes without a need, and whether that is clearly slower than a time.
func without(t *testing.T, course *domain.Course, n need, usual domain.Tick) (bots.Result, bool) {
	bot, options := bots.Racer, bots.Options{Without: n.feats, RouteSteps: 6_000_000}
	if *thorough {
		bot, options.RouteSteps = bots.Ace, 0
	}
	result := bots.Solve(t.Context(), solo(changed(t, course, n.change)), bot, options)
	return result, !result.Finished || result.Ticks*100 >= usual*110
}

func usualTime(t *testing.T, course *domain.Course) domain.Tick {
	bot := bots.Racer
	if *thorough {
		bot = bots.Ace
	}
	return bots.Solve(t.Context(), solo(course), bot, bots.Options{}).Ticks
}

func TestEachLevelNeedsItsIdea(t *testing.T) {
	searching(t)
	for _, level := range campaignLevels(t) {
		t.Run(level.BuiltIn, func(t *testing.T) {
			t.Parallel()
			if len(needsOf(level)) == 0 {
				t.Fatal("its idea is not listed")
			}
			usual := usualTime(t, level.Course)
			// A slow usual time would make a need look smaller than it is.
			if ace := ghost(t, level, "ace").Result.Time(); usual == 0 || usual*100 > ace*115 {
				t.Errorf("the search takes %v, which is not within 15%% of ace's %v", usual, ace)
			}
			for i, n := range needsOf(level) {
				result, slower := without(t, level.Course, n, usual)
				t.Logf("need %d: %v with it; without it, finished: %t, in %v, or got to %v", i, usual, result.Finished, result.Ticks, result.Closest)
				if !slower {
					t.Errorf("need %d saves less than a tenth", i)
				}
			}
		})
	}
}

// ace searches far longer than the test above, so it finds ways round that that one cannot.
func TestAceUsesEachLevelsIdea(t *testing.T) {
	for _, level := range campaignLevels(t) {
		t.Run(level.BuiltIn, func(t *testing.T) {
			ace := ghost(t, level, "ace")
			for i, n := range needsOf(level) {
				w, used := solo(changed(t, level.Course, n.change)), false
				play(w, ace.Commands, ace.Result.Time()*110/100, func(done bots.Feats) { used = used || done&n.feats != 0 })
				if w.Finished() && !used {
					t.Errorf("ace's run finishes without need %d", i)
				}
			}
		})
	}
}

func TestANeedIsToldFromAnOrnament(t *testing.T) {
	level, err := campaign.Parse("door.toml", []byte(`map = '''
###############################
..........O.............D.....G
.S...................K..D.....G
###############################
'''`))
	if err != nil {
		t.Fatal(err)
	}
	usual := usualTime(t, level.Course)
	for name, test := range map[string]struct {
		need   need
		needed bool
	}{
		"the key": {tiles("K", domain.Air), true}, "the dash": {doing(bots.Dash), true},
		"the refill": {tiles("O", domain.Air), false}, "frost": {doing(bots.Frost), false},
	} {
		if result, slower := without(t, level.Course, test.need, usual); slower != test.needed {
			t.Errorf("without %s: finished: %t, in %v against %v", name, result.Finished, result.Ticks, usual)
		}
	}
}

func TestTheFirstWorldTeachesTheDashJump(t *testing.T) {
	teaches := func(level campaign.Track) bool {
		explains := func(s domain.Sign) bool {
			return strings.Contains(s.Text, "{dash}") && strings.Contains(s.Text, "{jump}")
		}
		return slices.ContainsFunc(needsOf(level), func(n need) bool { return n.feats == bots.DashJump }) &&
			slices.ContainsFunc(level.Course.Level().Signs, explains)
	}
	if !slices.ContainsFunc(campaignWorlds(t)[0].Levels[:campaign.Finale-1], teaches) {
		t.Error("no teaching level of the first world both needs it and has a sign that names its two buttons")
	}
}
