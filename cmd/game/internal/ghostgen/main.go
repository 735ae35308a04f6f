// Command ghostgen plans the runs behind the medals of the built-in levels and
// writes them to assets/ghosts. With no arguments it does every level and removes
// ghosts whose level is gone:
//
//	go generate ./assets
//
// To do only some, name them, from the assets folder:
//
//	go run -C assets ../cmd/game/internal/ghostgen ID...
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
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

func main() {
	if err := generate(".", os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "ghostgen:", err)
		os.Exit(1)
	}
}

// generate writes ghosts into an assets folder, for the named levels or for all.
func generate(dir string, ids []string, out io.Writer) error {
	if len(ids) == 0 {
		var err error
		if ids, err = levelIDs(dir); err != nil {
			return err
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
			times, err := writeGhosts(dir, id)
			if err != nil {
				return fmt.Errorf("%s: %w", id, err)
			}
			report.Printf("%-24s bronze %v  silver %v  gold %v  ace %v", id, times.Bronze, times.Silver, times.Gold, times.Ace)
			return nil
		})
	}
	return group.Wait()
}

func levelIDs(dir string) (ids []string, err error) {
	entries, err := os.ReadDir(filepath.Join(dir, "levels"))
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), levelfile.Extension); ok {
			ids = append(ids, id)
		}
	}
	return ids, err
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

func loadCourse(dir, id string) (*domain.Course, error) {
	path := filepath.Join(dir, "levels", id+levelfile.Extension)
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

func writeGhosts(dir, id string) (domain.Medals, error) {
	course, err := loadCourse(dir, id)
	if err != nil {
		return domain.Medals{}, err
	}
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
