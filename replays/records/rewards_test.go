package records_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

var times = domain.Medals{Bronze: 400, Silver: 300, Gold: 200, Ace: 100}

func recordOf(time domain.Tick, allShards bool) (r records.Record) {
	r.Add(records.Run{Time: time, AllShards: allShards})
	return r
}

func TestEveryPartOfACostumeIsEarnedOnceOnTheWayToEverything(t *testing.T) {
	var tally records.Tally
	earned := map[domain.Costume]int{}
	for level := range 45 {
		before := tally
		if _, found := tally.Nearest(); !found {
			t.Errorf("nothing is left to earn after %d levels", level)
		}
		tally = tally.With(times, recordOf(100, true))
		for _, reward := range tally.EarnedSince(before) {
			earned[reward.Costume]++
		}
	}
	for colors := domain.Courier + 1; colors < domain.NumColorways; colors++ {
		if n := earned[domain.Costume{Colors: colors}]; n != 1 {
			t.Errorf("%v is earned %d times", colors, n)
		}
	}
	for trail := domain.NoTrail + 1; trail < domain.NumTrails; trail++ {
		if n := earned[domain.Costume{Trail: trail}]; n != 1 {
			t.Errorf("%v is earned %d times", trail, n)
		}
	}
	if next, found := tally.Nearest(); found {
		t.Errorf("%+v cannot be earned", next)
	}
}

func TestALevelCountsOnceForItsBestMedalAndThoseBelow(t *testing.T) {
	got := records.Tally{}.With(times, recordOf(390, true), recordOf(190, false)).With(times, recordOf(500, false))
	if want := (records.Tally{Medals: [...]int{0, 1, 1, 1, 0}, AllShards: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAMedalOfAnEarlierReleaseKeepsItsReward(t *testing.T) {
	var broken records.Record
	broken.Add(records.Run{Earned: records.Ace, Original: &records.Run{Time: 90, AllShards: true}})
	if got, want := (records.Tally{}).With(times, broken), (records.Tally{}).With(times, recordOf(90, true)); got != want {
		t.Errorf("a run that no longer finishes counts %+v, want %+v", got, want)
	}
}
