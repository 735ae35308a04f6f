// Package runactions is what any screen can do to saved runs.
package runactions

import (
	"context"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Delete asks, and then deletes saved runs.
func Delete(s *stage.Stage, runs ...records.Run) {
	title, what := "Delete this run?", describe.Caption(runs[0])+" will be gone for good."
	if len(runs) > 1 {
		title, what = fmt.Sprintf("Delete %d runs?", len(runs)), "They will be gone for good."
	}
	lib := s.Library
	menu.Confirm(s, title, what+" Records and medals fall back to the runs that remain. You keep your looks.", "Delete", func() {
		stage.Go(s, func(ctx context.Context) (deleted int, problem error) {
			// On a full disk, deleting matters more than the looks, so it goes ahead.
			if err := lib.KeepLooks(pace.Context(context.WithoutCancel(ctx))); err != nil {
				problem = fmt.Errorf("your looks were not kept: %w", err)
			}
			for _, run := range runs {
				if err := lib.Delete(run); err != nil {
					problem = err
				} else {
					deleted++
				}
			}
			return deleted, problem
		}, func(deleted int, problem error) {
			if problem != nil {
				s.WarnOf("", problem)
			}
			if deleted > 0 {
				s.Toast("Deleted " + plural.Count(deleted, "run") + ".")
			}
		})
	})
}
