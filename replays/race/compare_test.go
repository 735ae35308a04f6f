package race_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// nap is a race in which the tortoise starts 30 ticks late, and the hare stops for 150 after the checkpoint.
func nap(t *testing.T) (r *race.Race, hare, tortoise *race.Entrant) {
	lane := racetest.Lane(t)
	r, err := race.New(t.Context(), race.Field{Runs: []race.Source{
		{Replay: racetest.Run(lane, "Hare", 900, racetest.Move(0, 1), racetest.Move(200, 0), racetest.Move(350, 1))},
		{Replay: racetest.Sprint(lane, "Tortoise", 30)},
	}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r, r.Entrants[0], r.Entrants[1]
}

func TestGapsShowWhereTimeWasLost(t *testing.T) {
	_, hare, tortoise := nap(t)
	gaps := race.Gaps(hare, tortoise, 101)
	last := tortoise.Time - hare.Time
	if len(gaps) != 101 || gaps[0] != 0 || gaps[10] != 30 || gaps[50] != 30 || gaps[100] != last || max(gaps[90]-last, last-gaps[90]) > 1 {
		t.Errorf("got %v, which should end at %d", gaps, last)
	}
}

func TestTheGapHoldsAsFarAsARunThatStopsShort(t *testing.T) {
	const late = 400
	lane := racetest.Lane(t)
	for _, short := range []*replays.Replay{racetest.Run(lane, "Quit", 200, racetest.Move(0, 1)), racetest.Tampered(racetest.Sprint(lane, "Diverged", 0), 220)} {
		r, err := race.New(t.Context(), race.Field{Runs: []race.Source{{Replay: short}, {Replay: racetest.Sprint(lane, "Late", late)}}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		a, b := r.Entrants[0], r.Entrants[1]
		behind, ahead := race.Gaps(a, b, 400), race.Gaps(b, a, 400)
		if last := len(behind) - 1; behind[last] != late || ahead[last] != -late {
			t.Errorf("%s: the last gap is %d one way and %d the other, want %d", a.Name, behind[last], ahead[last], late)
		}
	}
}

func TestTheStandingsGiveTheGapsOfTheGraph(t *testing.T) {
	// The walker's slow pace is where a gap in distance and a gap in time would part.
	lane := racetest.Lane(t)
	r, err := race.New(t.Context(), race.Field{Runs: []race.Source{
		{Replay: racetest.Run(lane, "Walker", 2000, domain.Command{Kind: domain.Move, X: domain.FullTilt / 3}, racetest.Move(300, 1))},
		{Replay: racetest.Run(lane, "Napper", 2000, racetest.Move(60, 1), racetest.Move(260, 0), racetest.Move(500, 1))},
	}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	const places = 101
	a, b := r.Entrants[0], r.Entrants[1]
	gaps, place := race.Gaps(a, b, places), 0
	for tick := range r.End + 1 {
		r.Approach(tick, time.Hour, nil)
		for r.Rank(); place < places && float32(place) <= min(r.Share(a), r.Share(b))*(places-1); place++ {
			if b.Gap-a.Gap != gaps[place] {
				t.Errorf("at place %d the standings say %d, and the graph %d", place, b.Gap-a.Gap, gaps[place])
			}
		}
	}
	if place != places || slices.Min(gaps) >= 0 || slices.Max(gaps) <= 0 {
		t.Errorf("%d places were compared, and the lead should change in %v", place, gaps)
	}
}

func TestRunsStartLevelAtACheckpointAndGoBack(t *testing.T) {
	r, hare, tortoise := nap(t)
	meetings, end := r.Meetings(hare, tortoise), r.End
	if len(meetings) != 2 || meetings[1].Share < 0.45 || meetings[1].Share > 0.55 || !slices.Equal(r.Checkpoints, []float32{meetings[1].Share}) {
		t.Fatalf("they meet at %v, and the checkpoints are at %v", meetings, r.Checkpoints)
	}
	r.StartLevel(hare, tortoise, meetings[1])
	r.Approach(r.Tick()+10, time.Hour, func(*domain.World, []domain.Event) {})
	if r.Rank(); hare.Runner.X != tortoise.Runner.X || hare.Gap != 0 || tortoise.Gap != 0 || tortoise.Tick != hare.Tick+30 {
		t.Errorf("they are at %v and %v, at ticks %d and %d", hare.Runner.X, tortoise.Runner.X, hare.Tick, tortoise.Tick)
	}
	if split := r.RivalSplit(hare, hare.Splits[0].Checkpoint); split != hare.Splits[0].Tick {
		t.Errorf("the split to beat is %d, and the hare's own %d", split, hare.Splits[0].Tick)
	}
	r.Approach(r.End, time.Hour, nil)
	if r.Rank(); hare.Gap != hare.Time-tortoise.Time+30 {
		t.Errorf("the hare finishes %d behind", hare.Gap)
	}
	if r.StartLevel(hare, tortoise, meetings[0]); r.Tick() != 0 || tortoise.Tick != 0 || r.End != end {
		t.Errorf("back at the start, the race is at tick %d of %d", r.Tick(), r.End)
	}
}

func TestAGaugeCountsATripForAKeyAsProgressOnOrOffTheRoute(t *testing.T) {
	way := strings.Repeat(".", 14)
	air := strings.Repeat(".", 47)
	course := racetest.Course(t, "Errand", air, air, air, air, air, ".K"+way+"S"+way+"D"+way+"G", strings.Repeat("#", 47))
	errand := []domain.Command{racetest.Move(0, -1), racetest.Move(76, 1)} // turns at the key, with no wait at the wall
	for tick := domain.Tick(200); tick < 400; tick += 5 {
		errand = append(errand, domain.Command{Tick: tick, Kind: domain.Interact})
	}
	plain := racetest.Run(course, "a", 900, errand...)
	hops := racetest.Run(course, "b", 900, append(errand, domain.Command{Tick: 21, Kind: domain.Jump, Arg: domain.Press},
		domain.Command{Tick: 61, Kind: domain.Jump, Arg: domain.Release}, domain.Command{Tick: 131, Kind: domain.Jump, Arg: domain.Press})...)
	gauge, err := race.NewGauge(t.Context(), plain)
	if err != nil || plain.Result.Time() == 0 {
		t.Fatal("the errand does not finish:", err)
	}
	var share float32
	err = replays.Walk(hops, func(w *domain.World, _ []domain.Event) error {
		share = gauge.Share(w, 0, share)
		if off := share - float32(w.Tick)/float32(hops.Result.Time()); max(off, -off) > 0.1 {
			t.Fatalf("at tick %d of %d the share is %v", w.Tick, hops.Result.Time(), share)
		}
		return nil
	})
	if err != nil || share != 1 {
		t.Errorf("it ends at %v (%v)", share, err)
	}
}
