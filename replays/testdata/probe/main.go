// Command probe uses the replays package over a copy of the simulation that
// planted.go.txt has been planted in. It builds only under planted_test.go's overlay.
//
//	probe ACTION FILE [FAULT TICK]
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func main() {
	r, err := replays.Load(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) > 3 {
		fmt.Sscan(os.Args[3]+" "+os.Args[4], &domain.PlantedFault, &domain.PlantedTick)
	}
	switch os.Args[1] {
	case "verify":
		fmt.Print(replays.Verify(r))
	case "count":
		fmt.Print(replays.Verify(r), " ", domain.Steps, domain.Hashes)
	case "report":
		report(r)
	case "watch":
		p := replays.NewPlayback(r)
		p.Seek(p.End())
		fmt.Printf("%d %x %v", p.Tick(), p.World().Hash(), p.Divergence())
	case "scrub":
		scrub(r)
	}
}

// report plays the run live, and saves a bug report over its file when it panics.
func report(r *replays.Replay) {
	live := replays.NewRecorder(r.Setup)
	defer func() { fmt.Print(recover(), " ", replays.Save(os.Args[2], live.Traced())) }()
	live.Play(domain.NewScript(r.Commands), r.Result.Ticks)
}

// scrub prints the Steps of the dearest seek, and of playing the whole run backwards.
func scrub(r *replays.Replay) {
	p := replays.NewPlayback(r)
	p.Scan()
	dearest := 0
	for i := range domain.Tick(1000) {
		domain.Steps = 0
		p.Seek(i * 104729 % p.End())
		dearest = max(dearest, domain.Steps)
	}
	p.Seek(p.End())
	for domain.Steps = 0; p.Tick() > 0; {
		p.Seek(p.Tick() - 1)
	}
	fmt.Print(dearest, domain.Steps)
}
