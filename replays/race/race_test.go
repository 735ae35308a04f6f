package race_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func fieldOf(runs ...*replays.Replay) (field race.Field) {
	for _, r := range runs {
		field.Runs = append(field.Runs, race.Source{Replay: r})
	}
	return field
}

func start(t *testing.T, runs ...*replays.Replay) *race.Race {
	t.Helper()
	r, err := race.New(t.Context(), fieldOf(runs...), nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// expectOrder checks the standings at a tick.
func expectOrder(t *testing.T, r *race.Race, tick domain.Tick, want ...string) {
	t.Helper()
	r.Approach(tick, time.Hour, nil)
	r.Rank()
	var got []string
	for _, e := range r.Standings {
		got = append(got, e.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("at tick %d the order is %q, want %q", tick, got, want)
	}
}

func TestGoingBackForTheKeyIsProgress(t *testing.T) {
	course := racetest.Course(t, "Locked",
		"..........................#....",
		"..........................D....",
		".K..................S.....D..G.",
		"###############################")
	open := domain.Command{Tick: 270, Kind: domain.Interact}
	r := start(t,
		racetest.Run(course, "at the door", 900, racetest.Move(0, 1)),
		racetest.Run(course, "dawdles", 900, racetest.Move(30, -1), racetest.Move(140, 1), domain.Command{Tick: 300, Kind: domain.Interact}),
		racetest.Run(course, "fetches", 900, racetest.Move(0, -1), racetest.Move(110, 1), open))
	if r.Best == 0 {
		t.Fatal("nobody finished")
	}
	// Going out, passing each other in opposite directions, and coming back.
	for _, tick := range []domain.Tick{60, 125, 200} {
		expectOrder(t, r, tick, "fetches", "dawdles", "at the door")
	}
	if gap := r.Standings[1].Gap; gap < 20 || gap > 40 {
		t.Errorf("a runner 30 ticks behind has a gap of %d", gap)
	}
}

func TestGoingBackForAPlateIsProgress(t *testing.T) {
	course := racetest.CourseWith(t, "Wired", "piece = [{kind = 'plate', at = [1, 2]}, {kind = 'gate', at = [26, 2]}]",
		"..........................#....",
		"..........................|....",
		"....................S.....|..G.",
		"###############################")
	r := start(t,
		racetest.Run(course, "at the gate", 900, racetest.Move(0, 1)),
		racetest.Run(course, "dawdles", 900, racetest.Move(30, -1), racetest.Move(140, 1)),
		racetest.Run(course, "presses", 900, racetest.Move(0, -1), racetest.Move(110, 1)))
	for _, tick := range []domain.Tick{60, 125, 200} {
		expectOrder(t, r, tick, "presses", "dawdles", "at the gate")
	}
}

func TestStandingsDoNotGiveTheEndingAway(t *testing.T) {
	lane := racetest.Lane(t)
	r := start(t, racetest.Sprint(lane, "tortoise", 40),
		racetest.Run(lane, "hare", 900, racetest.Move(0, 1), racetest.Move(200, 0), racetest.Move(400, 1)))
	expectOrder(t, r, 150, "hare", "tortoise")
	expectOrder(t, r, 300, "tortoise", "hare")
	expectOrder(t, r, r.End, "tortoise", "hare")
	if tortoise := r.Entrants[0]; r.RivalSplit(tortoise, tortoise.Splits[0].Checkpoint) != tortoise.Splits[0].Tick-40 {
		t.Error("the split to beat is not the hare's")
	}
	if hare := r.Standings[1]; hare.Status != race.Finished || hare.Gap != hare.Time-r.Best {
		t.Errorf("the hare ends with status %d and gap %d", hare.Status, hare.Gap)
	}
}

func TestWithNoFinisherTheFurthestLeads(t *testing.T) {
	lane := racetest.Lane(t)
	r := start(t, racetest.Run(lane, "late", 100, racetest.Move(50, 1)), racetest.Run(lane, "early", 100, racetest.Move(0, 1)))
	expectOrder(t, r, 80, "early", "late")
	expectOrder(t, r, 100, "early", "late")
}

func TestGapsHoldInACrowdThatNeverFinishes(t *testing.T) {
	air := strings.Repeat(".", 200)
	course := racetest.Course(t, "Long", air, air, air, air, air, air, ".S"+air[3:]+"G", strings.Repeat("#", 200))
	runs := racetest.Crowd(course, 200, 300)
	r := start(t, append(runs, racetest.Run(course, "early", 300, racetest.Move(0, 1)), racetest.Run(course, "late", 300, racetest.Move(100, 1)))...)
	r.Approach(250, time.Hour, nil)
	r.Rank()
	// A gap is at the leader's pace, which lies between a run and an unbroken dash: 3 and 8 px a tick.
	if gap := r.Entrants[201].Gap - r.Entrants[200].Gap; r.Best != 0 || gap < 100*3/8 || gap > 100 {
		t.Errorf("a runner 100 ticks behind another has a gap of %d to them, and the best time is %v", gap, r.Best)
	}
}

func TestADivergedRunStopsAtItsTickAndHasNoTime(t *testing.T) {
	lane := racetest.Lane(t)
	r := start(t, racetest.Tampered(racetest.Sprint(lane, "forged", 0), 100), racetest.Sprint(lane, "honest", 50))
	expectOrder(t, r, r.End, "honest", "forged")
	if e := r.Entrants[0]; e.Tick != 101 || e.Status != race.Diverged || r.Best != r.Entrants[1].Time {
		t.Errorf("it is at tick %d with status %d, and the best time is %v", e.Tick, e.Status, r.Best)
	}
}

func TestEveryRunnerOfARoundEntersAndTiesSharePlaces(t *testing.T) {
	lane, second := racetest.Lane(t), racetest.Move(0, 1)
	second.Actor = 1
	r := start(t, racetest.Run(lane, "Ann,Bo", 600, racetest.Move(40, 1), second), racetest.Sprint(lane, "Bo", 0))
	expectOrder(t, r, r.End, "Bo", "Bo 2", "Ann")
	if a, b, c := r.Standings[0], r.Standings[1], r.Standings[2]; a.Place != 1 || b.Place != 1 || c.Place != 3 || !a.Shares(c) {
		t.Errorf("the places are %d, %d and %d", a.Place, b.Place, c.Place)
	}
}

func TestARaceInAHurryShowsOnlyTrueMoments(t *testing.T) {
	crowd := racetest.Crowd(racetest.Gauntlet(t), 50, 400)
	r, random, waits := start(t, crowd...), rand.New(rand.NewPCG(1, 1)), 0
	var hashes [][]uint64
	for _, run := range crowd {
		hashes = append(hashes, racetest.Hashes(run))
	}
	for range 200 {
		r.Followed = r.Entrants[random.IntN(len(crowd))]
		if !r.Approach(domain.Tick(random.IntN(int(r.End))), 0, nil) {
			waits++
		}
		if r.Followed.World().Hash() != hashes[r.Followed.Number][r.Tick()] {
			t.Fatalf("the followed world is not that of tick %d", r.Tick())
		}
		if slices.ContainsFunc(r.Entrants, func(e *race.Entrant) bool { return e.Tick != r.Tick() }) {
			t.Fatalf("some ghost is not at tick %d", r.Tick())
		}
	}
	for !r.Approach(123, 0, nil) {
		waits++
	}
	for i, e := range r.Entrants {
		if e.World().Hash() != hashes[i][123] || e.Runner != e.World().Runners[0] {
			t.Errorf("%s is not as in straight play", e.Name)
		}
	}
	if waits < 200 {
		t.Errorf("with no patience, only %d calls gave the frame back", waits)
	}
}

func TestStrayAndDamagedFilesAreNamedAndLeftOut(t *testing.T) {
	folder, lane := t.TempDir(), racetest.Lane(t)
	paths := racetest.Save(t, folder,
		racetest.Sprint(racetest.Gauntlet(t), "stray", 0), racetest.Sprint(lane, "a", 0), racetest.Sprint(lane, "b", 9),
		racetest.Sprint(racetest.Course(t, "Lane", "...", "S.G", "###"), "edited", 0))
	damaged := filepath.Join(folder, "damaged.replay")
	if err := os.WriteFile(damaged, []byte("junk"), 0o644); err != nil {
		t.Fatal(err)
	}
	field, err := race.Read(t.Context(), append(paths, damaged), replays.Load)
	if err != nil || len(field.Runs) != 2 || field.Runs[0].Replay.Course != field.Runs[1].Replay.Course {
		t.Fatalf("got %d runs and %v, want two that share a course", len(field.Runs), err)
	}
	said := ""
	for _, x := range field.LeftOut {
		said += x.Brief() + "\n"
	}
	for _, want := range []string{"damaged.replay", `stray.replay: a run of another level, "Gauntlet"`, "edited.replay: a run of another version"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q does not say %q", said, want)
		}
	}
	if _, err := race.Read(t.Context(), []string{damaged}, replays.Load); !errors.Is(err, replays.ErrNotReplay) {
		t.Errorf("a lone damaged file gives %v", err)
	}
}

func TestTooManyFilesAreRefusedBeforeAnyIsRead(t *testing.T) {
	_, err := race.Read(t.Context(), make([]string, replays.MaxPlaybacks+1), replays.Load)
	if err == nil || !strings.Contains(err.Error(), "limit of 1024 ghosts") {
		t.Errorf("got %v", err)
	}
}

func TestLoadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	run := racetest.Sprint(racetest.Lane(t), "a", 0)
	if _, err := race.New(ctx, fieldOf(run, run), func(float32) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRunsByOnePlayerAreNamedByTheirTimes(t *testing.T) {
	lane := racetest.Lane(t)
	r := start(t, racetest.Sprint(lane, "Bo", 0), racetest.Sprint(lane, "Bo", 30))
	for _, e := range r.Entrants {
		if want := "Bo " + e.Time.String()[len("0:"):]; e.Name != want {
			t.Errorf("the name is %q, want %q", e.Name, want)
		}
	}
}
