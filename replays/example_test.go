package replays_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Record a run, turn it into a file and back, verify it, and seek in it.
func Example() {
	course, err := domain.NewCourse(&domain.Level{Width: 12, Height: 3, Tiles: []domain.Tile("" +
		"............" +
		".S........G." +
		"############")})
	if err != nil {
		log.Fatal(err)
	}
	recorder := replays.NewRecorder(replays.NewSetup(course, "", replays.Runner{Name: "demo", Driver: replays.Script}))
	holdRight := domain.NewScript([]domain.Command{{Kind: domain.Move, X: domain.FullTilt}})
	for !recorder.Over() {
		recorder.Step(holdRight)
	}

	file, err := replays.Encode(recorder.Traced())
	if err != nil {
		log.Fatal(err)
	}
	replay, err := replays.Decode(file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("finished:", replay.Result.Finished, "divergence:", replays.Verify(replay))

	playback := replays.NewPlayback(replay)
	playback.Seek(20)
	fmt.Printf("tick: %d\n", playback.Tick())

	replay.Commands[0].Tick = 5
	if d, diverged := errors.AsType[*replays.Divergence](replays.Verify(replay)); diverged {
		fmt.Printf("starting late diverges at tick %d\n", d.Tick)
	}
	// Output:
	// finished: true divergence: <nil>
	// tick: 20
	// starting late diverges at tick 1
}
