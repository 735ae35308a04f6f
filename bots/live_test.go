package bots_test

import (
	"reflect"
	"runtime"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// race plays live bots, one for each of the first runners, until they finish. It
// lets meddle change the world before each tick, and returns the commands.
func race(t testing.TB, w *domain.World, meddle func(), players ...bots.Bot) (log []domain.Command) {
	t.Helper()
	var live domain.Controllers
	for i, bot := range players {
		live = append(live, bots.NewLive(w, bot, domain.Actor(i)))
	}
	for i := range players {
		for w.Runners[i].FinishedAt == 0 {
			if w.Tick > 120*domain.TicksPerSecond {
				t.Fatalf("runner %d is stuck at %v", i, w.Runners[i].Feet().Cell())
			}
			meddle()
			commands := live.Commands(w, nil)
			log = append(log, commands...)
			w.Step(commands)
		}
	}
	if err := domain.SortCommands(log); err != nil {
		t.Fatal(err)
	}
	return log
}

func TestLiveBotsFinishAwkwardLevelsTogether(t *testing.T) {
	for _, name := range []string{"three-keys", "levers", "shafts", "two-ferries", "crumble", "blocks", "guards", "bomb"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			race(t, start(awkward(t, name), 3), func() {}, bots.Racer, bots.Ace, bots.Rookie)
		})
	}
}

func TestALiveBotRecoversFromShoves(t *testing.T) {
	for _, bot := range []bots.Bot{bots.Rookie, bots.Racer} {
		w, shoves := start(courseOf(t, generate(4, 8)), 1), 0
		commands := race(t, w, func() {
			if r := &w.Runners[0]; w.Tick%53 == 52 && shoves < 8 && r.Active() {
				r.VX, r.VY, r.Footing = -3*domain.Pixel, -3*domain.Pixel, domain.InAir
				shoves++
			}
		}, bot)
		if shoves < 4 {
			t.Errorf("%s was shoved only %d times", bot, shoves)
		}
		if bot == bots.Rookie {
			checkHand(t, commands)
		}
	}
}

func TestALiveBotGoesBackToALeverThatARivalUndid(t *testing.T) {
	w := start(drawn(t,
		"..............................|...",
		"L...S.........................|..G",
		"##################################"), 1)
	undone := false
	race(t, w, func() {
		if w.Flipped && !undone && w.Runners[0].X > 15*domain.TileSize {
			w.Flipped, undone = false, true
		}
	}, bots.Racer)
	if !undone {
		t.Error("the lever was never undone")
	}
}

func TestALiveBotStartsAgainAfterADeath(t *testing.T) {
	w := start(awkward(t, "key-behind"), 1)
	race(t, w, func() {
		if r := &w.Runners[0]; r.Deaths == 0 && r.Inventory.Keys > 0 {
			r.Body = domain.Body{X: 6 * domain.TileSize, Y: 7*domain.TileSize - domain.RunnerHeight} // on the spikes
			r.DashEnd, r.RiseEnd, r.SwingEnd = 0, 0, 0
		}
	}, bots.Racer)
	if w.Runners[0].Deaths != 1 {
		t.Errorf("%d deaths", w.Runners[0].Deaths)
	}
}

func TestADroppedLiveBotLeavesNoGoroutine(t *testing.T) {
	const dropped = 50
	w, before := start(awkward(t, "four-ferries"), 1), runtime.NumGoroutine()
	for range dropped {
		bots.NewLive(w, bots.Racer, 0).Commands(w, nil)
	}
	for tries := 0; runtime.NumGoroutine() > before+dropped/10; tries++ {
		if tries == 1000 {
			t.Fatalf("there were %d goroutines, and now %d", before, runtime.NumGoroutine())
		}
		runtime.GC()
		time.Sleep(5 * time.Millisecond)
	}
}

func TestLiveBotsAlwaysPlayTheSameWay(t *testing.T) {
	course := awkward(t, "guards")
	first := race(t, start(course, 2), func() {}, bots.Racer, bots.Racer)
	if second := race(t, start(course, 2), func() {}, bots.Racer, bots.Racer); !reflect.DeepEqual(first, second) {
		t.Error("two races differ")
	}
}
