package bots_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// hopper is a bot that runs right, and jumps when it would otherwise soon die.
type hopper struct{ future *domain.World }

func (h *hopper) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	runner := &w.Runners[0]
	switch {
	case runner.StickX == 0:
		return append(dst, domain.Command{Tick: w.Tick, Kind: domain.Move, X: domain.FullTilt})
	case runner.Grounded() && h.diesWithin(w, 6):
		return append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press})
	case runner.Grounded() && runner.JumpHeld:
		return append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Release})
	}
	return dst
}

// diesWithin looks ahead by stepping a copy of the world.
func (h *hopper) diesWithin(w *domain.World, ticks int) bool {
	h.future.CopyFrom(&w.State)
	for range ticks {
		h.future.Step(nil)
	}
	return h.future.Runners[0].Dead()
}

func spikyWorld() *domain.World {
	level, err := levelfile.Parse("spiky.toml", []byte(`map = '''
........................
........................
........................
........................
.S.....^^......^^^....G.
########################
'''`))
	if err != nil {
		log.Fatal(err)
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		log.Fatal(err)
	}
	return domain.NewWorld(course, domain.StandardTuning(), level.Seed, 1)
}

// A bot of your own is any [domain.Controller].
func Example_yourOwnBot() {
	world := spikyWorld()
	bot := &hopper{future: world.Clone()}
	for !world.Finished() && world.Tick < 600 {
		world.Advance(bot)
	}
	fmt.Println("finished:", world.Finished(), "deaths:", world.Runners[0].Deaths)
	// Output: finished: true deaths: 0
}

func ExampleSolve() {
	world := spikyWorld()
	result := bots.Solve(context.Background(), world, bots.Racer, bots.Options{})
	for script := domain.NewScript(result.Commands); world.Tick < result.Ticks; {
		world.Advance(script)
	}
	fmt.Println("finished:", world.Finished())
	// Output: finished: true
}
