package replays_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestSeekingInAnyOrderGivesTheHashOfStraightPlay(t *testing.T) {
	traced := mashed(arena, 2, 2*minute, 1)
	hashes, dice := racetest.Hashes(traced), rand.New(rand.NewPCG(1, 2))
	// The last of a large race has so small a budget that it must thin its key frames.
	race := replays.NewPlaybacks(slices.Repeat([]*replays.Replay{traced.Plain()}, replays.MaxPlaybacks))
	for _, p := range []*replays.Playback{replays.NewPlayback(traced), race[len(race)-1]} {
		for range 2000 {
			reach := []int{3, 200, 2 * minute}[dice.IntN(3)]
			target := p.Tick() + domain.Tick(dice.IntN(2*reach+1)-reach)
			p.Seek(target)
			equal(t, "tick", p.Tick(), max(0, min(target, 2*minute)))
			if dice.IntN(2) == 0 {
				p.Step()
			}
			equal(t, "hash", p.World().Hash(), hashes[p.Tick()])
		}
		equal(t, "divergence", p.Divergence(), nil)
	}
}

func TestEverySpeedEndsOnTheSameHash(t *testing.T) {
	r := mashed(arena, 1, minute, 1)
	for _, speed := range []domain.Tick{1, 2, 7, 64} {
		p := replays.NewPlayback(r)
		for !p.Done() {
			p.Seek(p.Tick() + speed)
		}
		equal(t, "hash", p.World().Hash(), r.Result.Hash)
	}
}

func TestStepGivesTheEventsAndCommandsOfStraightPlayEachTime(t *testing.T) {
	r := mashed(arena, 2, 600, 1)
	p := replays.NewPlayback(r)
	for range 2 {
		p.Seek(0)
		for w, script := r.NewWorld(), domain.NewScript(r.Commands); !p.Done(); {
			commands := script.Commands(w, nil)
			equal(t, "same commands", slices.Equal(p.Commands(), commands), true)
			equal(t, "same events", slices.Equal(p.Step(), w.Step(commands)), true)
		}
		p.Step()
		equal(t, "last tick", p.Tick(), 600)
	}
}

func TestPlaybackStopsAtADivergence(t *testing.T) {
	r := withMoveEdited(replays.Record(setupOf(yard, 1), []domain.Command{{Tick: 200, X: domain.FullTilt}}, minute), 0)
	p := replays.NewPlayback(r)
	p.Seek(50)
	p.Scan()
	equal(t, "tick after scanning", p.Tick(), 50)
	equal(t, "divergence", p.Divergence().Tick, 201)
	p.Seek(minute)
	p.Step()
	equal(t, "tick and end", [2]domain.Tick{p.Tick(), p.End()}, [2]domain.Tick{201, 201})
}

func TestARaceSharesOneCourseAndOneBudget(t *testing.T) {
	file, runs := must(replays.Encode(mashed(arena, 1, minute, 1).Plain())), make([]*replays.Replay, replays.MaxPlaybacks)
	for i := range runs {
		runs[i] = must(replays.Decode(file))
		equal(t, "course", runs[i].Course, runs[0].Course)
	}
	long := mashed(arena, 1, hour, 1).Plain()
	runs[0] = long
	race, alone := replays.NewPlaybacks(runs), replays.NewPlayback(long)
	held := func(p *replays.Playback) int64 {
		before := heapInUse()
		p.Scan()
		defer runtime.KeepAlive(p)
		return heapInUse() - before
	}
	if inRace, byItself := held(race[0]), held(alone); inRace > 64<<10 || byItself < 10*inRace {
		t.Errorf("an hour's key frames take %d bytes in a full race and %d alone", inRace, byItself)
	}
}
