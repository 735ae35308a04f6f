package records_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
	"github.com/ghostline-game/ghostline/replays/records"
)

func corridor(t *testing.T, id, row string) replays.Stop {
	return replays.Stop{BuiltIn: id, Course: racetest.Course(t, id, strings.Repeat(".", len(row)), row, strings.Repeat("#", len(row)))}
}

// marathonOf gives each level up after 10 ticks, and then holds right to its goal.
func marathonOf(tuning domain.Tuning, stops ...replays.Stop) *replays.Marathon {
	m := &replays.Marathon{ID: "park", Name: "Park"}
	for _, stop := range stops {
		setup, right := replays.NewSetup(stop.Course, stop.BuiltIn, replays.Runner{Name: "Ada"}), []domain.Command{racetest.Move(0, 1)}
		setup.Tuning = tuning
		m.Levels = append(m.Levels, replays.Tries{replays.Record(setup, right, 10).Plain(), replays.Record(setup, right, 600).Plain()})
	}
	return m
}

func TestAnAidInAnyTryMarksTheWholeMarathon(t *testing.T) {
	rules := records.Rules{Standard: domain.StandardTuning()}
	a, b := corridor(t, "a", "S.....G"), corridor(t, "b", "S.........G")
	for _, c := range []struct {
		first, second replays.Runner
		want          records.Category
	}{
		{want: records.Solo},
		{first: replays.Runner{Marks: replays.SlowMotion}, want: records.Assisted},
		{first: replays.Runner{Marks: replays.Rewound}, second: replays.Runner{Marks: replays.SlowMotion}, want: records.Practice},
		{first: replays.Runner{Marks: replays.SlowMotion}, second: replays.Runner{Driver: replays.Bot}, want: records.Practice},
	} {
		m := marathonOf(rules.Standard, a, b)
		m.Levels[0][0].Runners[0], m.Levels[1][0].Runners[0] = c.first, c.second // both are tries that were given up
		got, err := rules.DescribeMarathon(m)
		if err != nil || got.Category != c.want || (len(got.Flags) == 0) != (c.want == records.Solo) {
			t.Errorf("%+v: got %s %q, %v", c, got.Category, got.Flags, err)
		}
	}
}

func TestAMarathonIsCarriedOverChangesToItsLevels(t *testing.T) {
	today := domain.StandardTuning()
	slower := today
	slower.RunSpeed /= 2
	rules := records.Rules{Standard: today}.WithStandard(slower)
	a, b := corridor(t, "a", "S.....G"), corridor(t, "b", "S.........G")
	for name, c := range map[string]struct {
		madeUnder domain.Tuning
		stops     []replays.Stop
		outdated  bool
	}{
		"nothing changed":      {today, []replays.Stop{a, b}, false},
		"another Tuning":       {slower, []replays.Stop{a, b}, false},
		"a longer level":       {today, []replays.Stop{a, corridor(t, "b", "S..............G")}, false},
		"another order":        {today, []replays.Stop{b, a}, false},
		"a level fewer":        {today, []replays.Stop{b}, false},
		"a level more":         {today, []replays.Stop{a, b, corridor(t, "c", "S.....G")}, true},
		"spikes in the way":    {today, []replays.Stop{a, corridor(t, "b", "S....^....G")}, true},
		"a world that is gone": {today, nil, true},
	} {
		made := marathonOf(c.madeUnder, a, b)
		want := made
		if !c.outdated {
			want = marathonOf(today, c.stops...)
		}
		got, ghost, err := rules.CarryMarathon(made, replays.Itinerary{ID: "park", Stops: c.stops})
		if err != nil || got.Outdated != c.outdated || got.Time != want.Time() || got.Category != records.Solo || slices.Contains(got.Flags, records.EarlierRules) {
			t.Errorf("%s: got %+v, %v; want a time of %v", name, got, err, want.Time())
		}
		if ghost.Validate() != nil || ghost.Verify() != nil || ghost.Time() != got.Time {
			t.Errorf("%s: the carried marathon is no proof of %v", name, got.Time)
		}
	}
}
