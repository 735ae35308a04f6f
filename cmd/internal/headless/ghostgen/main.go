// Command ghostgen plans the runs behind the medals of the built-in levels and
// writes them to assets/ghosts. With no arguments it does every level and removes
// ghosts whose level is gone:
//
//	go generate ./assets
//
// To do only some, name them, from the assets folder:
//
//	go run -C assets ../cmd/internal/headless/ghostgen ID...
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func main() {
	if err := run(".", os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "ghostgen:", err)
		os.Exit(1)
	}
}

// run writes ghosts into an assets folder, for the named levels or for all.
func run(dir string, ids []string, out io.Writer) error {
	if len(ids) == 0 {
		for _, level := range assets.Levels() {
			ids = append(ids, level.ID)
		}
		if err := removeOrphans(dir, ids); err != nil {
			return err
		}
	}
	report := log.New(out, "", 0)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, id := range ids {
		group.Go(func() error {
			level, err := campaign.Level(id)
			if err != nil {
				return err
			}
			times, err := writeGhosts(dir, id, level.Course)
			if err != nil {
				return fmt.Errorf("%s: %w", id, err)
			}
			report.Printf("%-24s bronze %v  silver %v  gold %v  ace %v", id, times.Bronze, times.Silver, times.Gold, times.Ace)
			return nil
		})
	}
	return group.Wait()
}

func removeOrphans(dir string, ids []string) error {
	paths, err := filepath.Glob(filepath.Join(dir, assets.GhostPath("*", "*")))
	if err != nil {
		return err
	}
	for _, path := range paths {
		if id, _, _ := strings.Cut(filepath.Base(path), "."); !slices.Contains(ids, id) {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeGhosts(dir, id string, course *domain.Course) (domain.Medals, error) {
	runs, err := bots.MedalRuns(context.Background(), course)
	if err != nil {
		return domain.Medals{}, err
	}
	for _, run := range runs {
		setup := replays.NewSetup(course, id, replays.Runner{Name: string(run.Medal) + " bot", Driver: replays.Bot})
		ghost := replays.Record(setup, run.Commands, run.Ticks).Plain()
		if err := replays.Save(filepath.Join(dir, assets.GhostPath(id, string(run.Medal))), ghost); err != nil {
			return domain.Medals{}, err
		}
	}
	return runs.Times(), nil
}
