package viewer

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/export"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// exportClip writes what was just watched, since that is what prompts the key.
// Near the start, it is the opening of the race instead.
func (v *Viewer) exportClip(s *stage.Stage, extension string, length domain.Tick) {
	r := v.cast.Race
	from := max(r.Tick()-length, 0)
	v.startExport(s, extension, from, min(from+length, r.End))
}

// exportVideo takes in more than a GIF, being so much smaller: most races whole.
func (v *Viewer) exportVideo(s *stage.Stage) { v.exportClip(s, ".mp4", export.MaxClip) }

func (v *Viewer) startExport(s *stage.Stage, extension string, from, to domain.Tick) {
	r := v.cast.Race
	name := fmt.Sprintf("%s-%s%s", safe.FileName(r.Followed.Replay.Level().Name), time.Now().Format("20060102-150405.000"), extension)
	request := export.Request{Path: s.Home.Path("exports", name), From: from, To: to}
	request.Rate = request.UsualRate()
	done := func(err error) {
		if v.export = nil; err != nil {
			s.WarnOf("Nothing was exported: ", err)
			return
		}
		s.Sound.Cue(sound.Confirm)
		s.ToastAbout(transfer.Delivered(request.Path), filepath.Dir(request.Path))
	}
	request, err := request.Within(r.End)
	if err == nil {
		err = request.Ready()
	}
	if err != nil {
		done(err)
		return
	}
	choices := v.cast.Choices
	if request.Still() { // a frame is of whoever is on the screen, even if the lead has just changed
		choices.Pinned, choices.InCompany = r.Followed, choices.InCompany || choices.Pinned == nil
	}
	v.clock.paused = true
	v.export = export.Start(s, r, choices, request, done)
}

func (v *Viewer) updateExport(s *stage.Stage) {
	if export.Bar.Back(s) {
		v.export.Cancel()
		v.export = nil
		return
	}
	v.export.Update(s)
}
