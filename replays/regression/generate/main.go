// Command generate completes the regression set from the levels in the
// current folder. Run it with `go generate ./replays/...`.
//
// On each level the runners roam at random for 30 s, and then bots take them to
// the goal. Of many seeded tries it keeps the one that uses the most mechanics,
// and so needs no help after a change to the physics.
package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/regression"
)

const tries = 60

// crowds is the number of runners on each level that has more than one.
var crowds = map[string]int{"duel": 2, "gorge": 2, "relay": 3, "turnstile": 4, "brawl": 4, "switchboard": 4}

func main() {
	log.SetFlags(0)
	paths, err := filepath.Glob("*" + levelfile.Extension)
	if err != nil || len(paths) == 0 {
		log.Fatal("there are no levels here; run `go generate ./replays/...`")
	}
	used := regression.Uses{}
	for _, path := range paths {
		if err := generate(path, used); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
	if unused := slices.DeleteFunc(regression.Mechanics(), func(m regression.Mechanic) bool { return used[m] }); len(unused) > 0 {
		log.Fatalf("no run uses %v; add a level that invites it, or delete a replay to have it made afresh", unused)
	}
}

// generate writes one level's replay, unless it has one that plays the same under
// today's Tuning, and adds to the mechanics used so far.
func generate(path string, used regression.Uses) error {
	name := strings.TrimSuffix(path, levelfile.Extension)
	course, err := readCourse(path)
	if err != nil {
		return err
	}
	if old, err := replays.Load(name + replays.Extension); err == nil && old.Level().ID() == course.Level().ID() {
		old.Tuning = domain.StandardTuning()
		if uses, err := regression.UsesOf(old); err == nil {
			maps.Copy(used, uses)
			return nil
		}
	}
	runners := slices.Repeat([]replays.Runner{{Name: "roamer", Driver: replays.Bot}}, max(crowds[name], 1))
	run, err := bestRoam(replays.NewSetup(course, "", runners...), used)
	if err != nil {
		return err
	}
	for actor := range runners {
		route := bots.Solve(context.Background(), run.World(), bots.Racer, bots.Options{Actor: domain.Actor(actor)})
		run.Play(domain.NewScript(route.Commands), route.Ticks)
	}
	replay := run.Traced()
	uses, err := regression.UsesOf(replay)
	if err != nil {
		return err
	}
	maps.Copy(used, uses)
	fmt.Printf("%-12s %v, %d of %d at the goal, %d mechanics\n", name, replay.Result.Ticks, replay.Result.Finishers(), len(runners), len(uses))
	return replays.Save(name+replays.Extension, replay)
}

func readCourse(path string) (*domain.Course, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	level, err := levelfile.Parse(path, text)
	if err != nil {
		return nil, err
	}
	return domain.NewCourse(level)
}

// bestRoam counts a mechanic that no earlier run used as ten.
func bestRoam(setup replays.Setup, used regression.Uses) (best *replays.Recorder, err error) {
	bestScore := 0
	for try := range tries {
		run, roamers := replays.NewRecorder(setup), domain.Controllers{}
		for actor := range setup.Runners {
			roamers = append(roamers, &roamer{actor: domain.Actor(actor), dice: domain.Generator(try*domain.MaxRunners + actor)})
		}
		if run.Play(roamers, regression.MinTicks); run.World().Finished() {
			continue
		}
		uses, err := regression.UsesOf(run.Replay())
		if err != nil {
			return nil, err
		}
		score := len(uses)
		for m := range uses {
			if !used[m] {
				score += 9
			}
		}
		if score > bestScore {
			best, bestScore = run, score
		}
	}
	if best == nil {
		return nil, fmt.Errorf("each of %d tries stumbles on the goal within %v; move it farther", tries, domain.Tick(regression.MinTicks))
	}
	return best, nil
}
