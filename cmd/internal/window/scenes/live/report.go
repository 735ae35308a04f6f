package live

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Report saves the run so far as a traced replay, and shows where.
func Report(s *stage.Stage, track campaign.Track, run *replays.Recorder) {
	traced := run.Traced()
	stage.Go(s, func(context.Context) (string, error) { return keepReport(s, track, traced) },
		func(path string, err error) {
			if err != nil {
				s.WarnOf("", err)
				return
			}
			if transfer.InBrowser {
				s.Toast(transfer.Delivered(path))
				return
			}
			// The whole path would cover the play, and cannot be copied from there.
			s.ToastAbout("Bug report saved under "+filepath.Dir(filepath.Dir(path)), filepath.Dir(path))
			fmt.Fprintln(os.Stderr, "game: the run so far is saved as", safe.Text(path))
		})
}

// keepReport puts a report in the library, or in a browser downloads it, and returns where it is.
func keepReport(s *stage.Stage, track campaign.Track, traced *replays.Replay) (string, error) {
	if !transfer.InBrowser {
		return s.Library.SaveReport(track, traced)
	}
	name := "bug-report-" + safe.FileName(track.Course.Level().Name) + replays.Extension
	data, err := replays.Encode(traced)
	if err == nil {
		transfer.Download(name, data)
	}
	return name, err
}

// Rescue is Report while a panic unwinds. The window is as good as gone, so it
// tells standard error.
func Rescue(s *stage.Stage, track campaign.Track, run *replays.Recorder) {
	path, err := keepReport(s, track, run.Traced())
	if err != nil {
		fmt.Fprintln(os.Stderr, "game: crashed, and", safe.Text(err.Error()))
		return
	}
	fmt.Fprintln(os.Stderr, "game: crashed; the run so far is saved as", safe.Text(path))
}
