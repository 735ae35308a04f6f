package replays_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

type controllerFunc func(*domain.World, []domain.Command) []domain.Command

func (f controllerFunc) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	return f(w, dst)
}

func TestARunEndsWhenEveryRunnerHasFinished(t *testing.T) {
	r := replays.NewRecorder(setupOf(sprint, 1))
	r.Play(sprinter{}, minute)
	r.Step(sprinter{})
	equal(t, "over", r.Over(), true)
	equal(t, "length", throughFile(t, r.Replay()).Result.Ticks, r.World().FinishTime())
	equal(t, "an ordinary save is traced", r.Replay().Traced(), false)
}

func TestAFaultyControllerCannotSpoilTheFile(t *testing.T) {
	r := replays.NewRecorder(setupOf(yard, 1))
	r.Play(controllerFunc(func(w *domain.World, dst []domain.Command) []domain.Command {
		return append(dst,
			domain.Command{Tick: w.Tick, Kind: domain.Attack}, domain.Command{Tick: w.Tick, X: 2000},
			domain.Command{Tick: w.Tick, X: 900}, domain.Command{Tick: w.Tick, X: -900},
			domain.Command{Tick: w.Tick + 1, Kind: domain.Interact}, domain.Command{Tick: w.Tick, Actor: 2})
	}), 100)
	equal(t, "commands", len(throughFile(t, r.Traced()).Commands), 200)
}

func TestAnyNameCanBeSaved(t *testing.T) {
	setup := replays.NewSetup(courseOf(yard), "", replays.Runner{Name: "\xff" + strings.Repeat("é", 500)})
	equal(t, "name", throughFile(t, replays.Record(setup, nil, 1)).Player(), "\ufffd"+strings.Repeat("é", 79))
}

func TestSixHoursEndTheRunAndKeepItInLittleMemory(t *testing.T) {
	skipIfShort(t)
	before := heapInUse()
	r := replays.NewRecorder(setupOf(yard, 1))
	r.Play(newMasher(1), domain.MaxTicks+10)
	if grown := heapInUse() - before; grown > 20<<20 {
		t.Errorf("the recorder holds %d MB", grown>>20)
	}
	equal(t, "at the limit", r.AtLimit(), true)
	equal(t, "ticks", throughFile(t, r.Traced()).Result.Ticks, domain.MaxTicks)
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a run up to a limit")
	}
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestFourMillionCommandsEndTheRunAndKeepIt(t *testing.T) {
	skipIfShort(t)
	r, args := replays.NewRecorder(setupOf(yard, 4)), []domain.Arg{0, domain.Press, 0, domain.Dash, domain.Heal, 0}
	r.Play(controllerFunc(func(w *domain.World, dst []domain.Command) []domain.Command {
		for i := range 4 * len(args) {
			dst = append(dst, domain.Command{Tick: w.Tick, Actor: domain.Actor(i / len(args)), Kind: domain.Kind(i % len(args)), Arg: args[i%len(args)]})
		}
		return dst
	}), domain.MaxTicks)
	equal(t, "at the limit", r.AtLimit(), true)
	equal(t, "ticks", throughFile(t, r.Replay()).Result.Ticks, domain.MaxCommands/24)
}

func TestRewindingAndGoingForwardGivesTheSameHashes(t *testing.T) {
	r := replays.NewRecorder(setupOf(arena, 1))
	r.Play(newMasher(1), 1000)
	hashes := racetest.Hashes(r.Replay())
	equal(t, "marks before", r.Setup().Marks(), 0)
	for _, step := range []domain.Tick{-1, 1} {
		for range 1000 {
			r.Seek(r.World().Tick + step)
			equal(t, "hash", r.World().Hash(), hashes[r.World().Tick])
		}
	}
	equal(t, "tick", r.World().Tick, 1000)
	equal(t, "marks after", throughFile(t, r.Traced()).Marks(), replays.Rewound)
}

func TestAStepAfterARewindDropsTheFuture(t *testing.T) {
	r := replays.NewRecorder(setupOf(arena, 1))
	r.Play(newMasher(1), 1000)
	saved := r.Traced()
	r.Seek(300)
	equal(t, "end while rewound", r.End(), 1000)
	equal(t, "length while rewound", throughFile(t, r.Traced()).Result.Ticks, 300)
	r.Step(newMasher(2))
	equal(t, "end", r.End(), 301)
	r.Play(newMasher(2), 1000)
	equal(t, "marks of the earlier replay", throughFile(t, saved).Marks(), 0)
}

func TestAnyMixOfPlayRewindSaveAndLoadVerifies(t *testing.T) {
	dice, keys := rand.New(rand.NewPCG(1, 1)), newMasher(1)
	r := replays.NewRecorder(setupOf(arena, 2))
	snapshots, hashes := []*replays.Snapshot{r.Snapshot()}, []uint64{r.World().Hash()}
	for range 400 {
		switch i := dice.IntN(len(snapshots)); dice.IntN(6) {
		case 0:
			snapshots, hashes = append(snapshots, r.Snapshot()), append(hashes, r.World().Hash())
		case 1:
			r.Restore(snapshots[i])
			equal(t, "restored hash", r.World().Hash(), hashes[i])
		case 2, 3:
			r.Seek(r.World().Tick + domain.Tick(dice.IntN(500)-350))
		default:
			r.Play(keys, r.World().Tick+domain.Tick(dice.IntN(400)))
		}
		equal(t, "error", replays.Verify(r.Traced()), nil)
	}
}

func TestTakingOverContinuesFromTheTickAndIsMarked(t *testing.T) {
	old := mashed(arena, 2, 600, 1)
	r := replays.TakeOver(old, 250, 1, "Grace")
	equal(t, "hash", r.World().Hash(), racetest.Hashes(old)[250])
	r.Play(old.Rivals(1), 600)
	taken := throughFile(t, r.Traced())
	equal(t, "runner", taken.Runners[1], replays.Runner{Name: "Grace", Marks: replays.TakenOver})
	equal(t, "the old runner", old.Runners[1], replays.Runner{Name: "Ada"})
	kept := slices.DeleteFunc(old.Commands, func(c domain.Command) bool { return c.Actor == 1 && c.Tick >= 250 })
	equal(t, "commands", slices.Equal(taken.Commands, kept), true)
}
