package bots_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// checkHand fails unless changes of input are 8 ticks apart, with one press at most in each.
func checkHand(t *testing.T, commands []domain.Command) {
	t.Helper()
	lastChange, lastPress := domain.Tick(-8), domain.Tick(-1)
	for _, c := range commands {
		if c.Tick != lastChange && c.Tick < lastChange+8 {
			t.Fatalf("input changes at ticks %d and %d", lastChange, c.Tick)
		}
		lastChange = c.Tick
		if c.Kind != domain.Move && c.Arg != domain.Release {
			if c.Tick == lastPress {
				t.Fatalf("two presses at tick %d", c.Tick)
			}
			lastPress = c.Tick
		}
	}
}

func TestRookieKeepsToHumanLimitsAndIsNotHurt(t *testing.T) {
	for _, course := range []*domain.Course{awkward(t, "guards"), awkward(t, "shafts"), awkward(t, "levers"), courseOf(t, generate(3, 14))} {
		t.Run(course.Level().Name, func(t *testing.T) {
			t.Parallel()
			result := mustSolve(t, course, bots.Rookie, bots.Options{})
			checkHand(t, result.Commands)
			if counts := replay(t, start(course, 1), 0, result.Commands, result.Ticks); counts[domain.Hurt]+counts[domain.Died] > 0 {
				t.Errorf("hurt %d times, died %d", counts[domain.Hurt], counts[domain.Died])
			}
		})
	}
}

func TestRookieLeavesRoomAroundSaws(t *testing.T) {
	const room = 4 * domain.Pixel
	course := awkward(t, "saws")
	w, script := start(course, 1), domain.NewScript(mustSolve(t, course, bots.Rookie, bots.Options{}).Commands)
	for !w.Finished() {
		w.Advance(script)
		for _, saw := range course.Saws() {
			b, hub := w.Runners[0].Box(), saw.Hub(w.Tick)
			if gap := max(b.Left-hub.X, hub.X-b.Right, b.Top-hub.Y, hub.Y-b.Bottom); gap < domain.SawRadius-2*domain.Pixel+room {
				t.Fatalf("at tick %d the runner is %d pixels from a saw's centre", w.Tick, gap.Pixels())
			}
		}
	}
}

func TestRookieUsesHaste(t *testing.T) {
	course := awkward(t, "haste")
	result := mustSolve(t, course, bots.Rookie, bots.Options{})
	if replay(t, start(course, 1), 0, result.Commands, result.Ticks)[domain.Hasted] == 0 {
		t.Error("the haste went unused")
	}
}

func TestRookieTakesTheFerryRatherThanBounceOnSpikes(t *testing.T) {
	course := awkward(t, "two-ferries")
	result := mustSolve(t, course, bots.Rookie, bots.Options{})
	if bounces := replay(t, start(course, 1), 0, result.Commands, result.Ticks)[domain.Bounced]; bounces > 0 {
		t.Errorf("%d bounces", bounces)
	}
}
