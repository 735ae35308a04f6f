package share

import (
	"context"
	"path/filepath"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
)

// Progress packs all of the player's progress into one file, to be dropped on another copy of the game.
func Progress(s *stage.Stage) {
	name := "ghostline-progress-" + time.Now().Format("2006-01-02") + ".zip"
	stage.Go(s, func(ctx context.Context) (path string, err error) {
		archive, err := s.Library.Archive(ctx)
		if err != nil {
			return "", err
		}
		if transfer.InBrowser {
			transfer.Download(name, archive)
			return "", nil
		}
		return s.Library.Share(name, archive)
	}, func(path string, err error) {
		const how = "Drop it on another copy of Ghostline, on a desktop or in a browser, to add your runs and levels there."
		switch {
		case err != nil:
			s.WarnOf("Your progress was not packed: ", err)
		case path == "":
			menu.Tell(s, "Progress downloaded", name+" holds all of it. "+how)
		default:
			menu.TellAbout(s, "Progress packed", path+" holds all of it. "+how, filepath.Dir(path))
		}
	})
}
