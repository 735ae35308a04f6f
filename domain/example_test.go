package domain_test

import (
	"fmt"
	"log"

	"github.com/ghostline-game/ghostline/domain"
)

// A script runs right and jumps the spikes. The same commands give the same
// run on every machine.
func Example() {
	course, err := domain.NewCourse(&domain.Level{Width: 12, Height: 6, Tiles: []domain.Tile("" +
		"............" +
		"............" +
		"............" +
		"............" +
		"S...^^.....G" +
		"############")})
	if err != nil {
		log.Fatal(err)
	}
	script := domain.NewScript([]domain.Command{
		{Tick: 0, Kind: domain.Move, X: domain.FullTilt},
		{Tick: 10, Kind: domain.Jump, Arg: domain.Press},
	})

	world := domain.NewWorld(course, domain.StandardTuning(), domain.DefaultSeed, 1)
	for !world.Finished() {
		for _, event := range world.Advance(script) {
			if event.Kind == domain.Landed {
				fmt.Println("landed in column", event.At.Cell().Col)
			}
		}
	}
	fmt.Println("finished in", world.FinishTime())
	// Output:
	// landed in column 9
	// finished in 0:00.95
}
