package likeness_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/likeness"
)

const length = 4000

// route is a run to the right with some jumps, at uneven times.
func route(jumps int) []domain.Command {
	dice, commands := rand.New(rand.NewPCG(1, 1)), []domain.Command{{Tick: 5, Kind: domain.Move, X: domain.FullTilt}}
	for i := range 2 * jumps {
		commands = append(commands, domain.Command{Tick: commands[i].Tick + 10 + domain.Tick(dice.IntN(30)), Kind: domain.Jump, Arg: domain.Press + domain.Arg(i%2)})
	}
	return commands
}

func edited(commands []domain.Command, edit func(i int, c *domain.Command), added ...domain.Command) []domain.Command {
	commands = slices.Clone(commands)
	for i := range commands {
		edit(i, &commands[i])
	}
	return slices.SortedFunc(slices.Values(append(commands, added...)), domain.Command.Compare)
}

func TestACopyIsKnownThroughDisguises(t *testing.T) {
	original, dice := route(40), rand.New(rand.NewPCG(2, 2))
	var noise []domain.Command
	for tick := domain.Tick(0); tick < length; tick += 7 {
		noise = append(noise, domain.Command{Tick: tick, Kind: domain.Attack})
	}
	keep := func(int, *domain.Command) {}
	for name, c := range map[string]struct {
		commands    []domain.Command
		exact, near bool
	}{
		"delayed":             {edited(original, func(_ int, c *domain.Command) { c.Tick += 600 }), true, true},
		"a stick nearly full": {edited(original, func(_ int, c *domain.Command) { c.X, c.Y = c.X-c.X/100, 3 }), true, true},
		"empty commands":      {edited(original, keep, domain.Command{Kind: domain.Move}, domain.Command{Tick: 1, Kind: domain.Jump, Arg: domain.Release}), true, true},
		"hundreds added":      {edited(original, keep, noise...), false, true},
		"some dropped":        {slices.Delete(slices.Clone(original), 11, 15), false, true},
		"some moved a tick":   {edited(original, func(i int, c *domain.Command) { c.Tick += domain.Tick(i % 10 / 9) }), false, true},
		"pauses put in":       {edited(original, func(i int, c *domain.Command) { c.Tick += domain.Tick(i / 20 * 90) }), false, true},
		"run by other hands":  {edited(original, func(_ int, c *domain.Command) { c.Tick += domain.Tick(dice.IntN(3)) }), false, false},
	} {
		timing, was := likeness.Of(c.commands, length), likeness.Of(original, length)
		if exact, near := timing.Shape() == was.Shape(), likeness.NewSuspect(timing).Resembles(was.Brief()); exact != c.exact || near != c.near {
			t.Errorf("%s: exact is %t and near is %t", name, exact, near)
		}
	}
}

func TestAFewEditsAnywhereHideNothing(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for try := range 2000 {
		original := route(19 + dice.IntN(40))
		moved, paused, pause := dice.IntN(len(original)), dice.IntN(len(original)), domain.Tick(dice.IntN(300))
		var added []domain.Command
		for i := range domain.Tick(dice.IntN(6)) {
			added = append(added, domain.Command{Tick: 500*i + domain.Tick(dice.IntN(500)), Kind: domain.Attack})
		}
		copied := edited(original, func(i int, c *domain.Command) {
			if i == moved {
				c.Tick++
			}
			if i >= paused {
				c.Tick += pause
			}
		}, added...)
		if !likeness.NewSuspect(likeness.Of(copied, length+pause)).Resembles(likeness.Of(original, length)) {
			t.Fatalf("try %d: moving command %d and pausing before %d of %d hid a copy", try, moved, paused, len(original))
		}
	}
}

func TestRunsOfUnderTwentyPressesAreExempt(t *testing.T) {
	for jumps, want := range map[int]bool{18: false, 19: true} {
		timing := likeness.Of(route(jumps), length)
		if got := likeness.NewSuspect(timing).Resembles(timing); timing.Telling() != want || got != want {
			t.Errorf("with %d presses, a run resembles itself: %t", jumps+1, got)
		}
	}
}
