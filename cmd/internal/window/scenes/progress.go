package scenes

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// mergeProgress adds what an archive holds to the player's own.
func (g *Game) mergeProgress(file stage.Dropped) {
	type merged struct {
		library.Merged
		settings *settings.File
	}
	g.Toast("Adding the progress in " + file.Name + "...")
	stage.Go(g.Stage, func(ctx context.Context) (m merged, err error) {
		if m.Merged, err = g.Library.Merge(ctx, file.Data); m.Settings && err == nil {
			m.settings, err = settings.Open(g.Home)
		}
		return m, err
	}, func(m merged, err error) {
		added := plural.Count(m.Runs, "run") + " and " + plural.Count(m.Levels, "level")
		if m.Marathons > 0 {
			added = plural.Count(m.Marathons, "marathon") + ", " + added
		}
		if m.settings != nil {
			g.Settings, added = m.settings.Settings, "your settings, "+added
			g.ApplySettings()
		}
		kept := "Nothing that was here has been replaced."
		if m.settings == nil {
			kept = "Nothing that was here has been replaced, so this copy keeps its own options."
		}
		switch {
		case err != nil && m.Runs+m.Marathons+m.Levels == 0:
			g.WarnOf(file.Name+": ", err)
		case err != nil:
			g.WarnOf(file.Name+" gave "+added+", and then: ", err)
		case g.Top() != nil:
			menu.Tell(g.Stage, "Progress added", "Added "+added+". "+kept)
		}
	})
}
