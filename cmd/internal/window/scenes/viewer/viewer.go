// Package viewer is the replay viewer, which scrubs like a video. Given several
// runs it is a ghost race, with standings and a final table.
package viewer

import (
	"context"
	"fmt"
	"image"
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/export"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

// tableDelay is the Updates for which the last finish shows before the final table.
const tableDelay = 50

// picture is the part of the screen above the controls.
var picture = image.Rect(0, 0, canvas.Width, deckArea.Min.Y)

// Config is what a viewer needs from the rest of the game.
type Config struct {
	// TakeOver, if set, lets the player carry on from a tick as one of a replay's actors.
	TakeOver func(replay *replays.Replay, tick domain.Tick, actor domain.Actor)
}

// Viewer is the scene.
type Viewer struct {
	config  Config
	gather  func(context.Context) (race.Field, error)
	loading *broadcast.Loading
	failed  bool // it leaves when it is next on top

	cast   *broadcast.Broadcast // nil until the race has loaded
	clock  transport
	deck   deck
	export *export.Export
	// marathon has no Marathon unless one is being watched.
	marathon bookmark
	// compared has the numbers of two entrants to compare, and comparison is set once they have loaded.
	compared   *[2]int
	comparison *comparison
	sinceEnd   int // Updates spent at the end
}

// New returns a viewer of replays that are already loaded.
func New(config Config, loaded ...*replays.Replay) *Viewer {
	runs := make([]race.Source, len(loaded))
	for i, replay := range loaded {
		runs[i].Replay = replay
	}
	return &Viewer{config: config, gather: func(context.Context) (race.Field, error) { return race.Gather(runs) }}
}

// OfField returns a viewer of a field that has been gathered.
func OfField(config Config, field race.Field) *Viewer {
	return &Viewer{config: config, gather: func(context.Context) (race.Field, error) { return field, nil }}
}

// Update loads, exports or plays.
func (v *Viewer) Update(s *stage.Stage) {
	switch {
	case v.failed:
		s.Pop()
	case v.loading == nil:
		v.loading = broadcast.Load(s, v.gather, func(r *race.Race, err error) { v.begin(s, r, err) })
	case v.export != nil:
		v.updateExport(s)
	case v.bar(s.Input.Shown()).Back(s):
		s.Pop()
	case v.cast != nil:
		v.play(s)
	}
}

func (v *Viewer) begin(s *stage.Stage, r *race.Race, err error) {
	if v.failed = err != nil; v.failed {
		s.WarnOf("", err)
		return
	}
	area := picture
	if v.compared != nil {
		v.comparison, area.Max.Y = newComparison(r, *v.compared), graphArea.Min.Y
	}
	v.cast, v.clock = broadcast.New(s.Art, r, area), newTransport(r.End)
	if v.cast.Speaker, v.cast.Steered = s.Sound, v.comparison == nil; v.comparison != nil {
		v.cast.Pinned, v.cast.InCompany = v.comparison.pair[0], true // so that the two keep their colours
	}
	v.cast.Elapsed, v.cast.Caption = v.marathon.elapsed(), v.marathon.caption()
	v.deck.timeline = timeline{race: r, length: r.Length()}
	v.Resume(s)
	warnOfLeftOut(s, r)
}

// warnOfLeftOut names as many files as there is room for. The final table has them all.
func warnOfLeftOut(s *stage.Stage, r *race.Race) {
	const room = 3
	for _, problem := range r.LeftOut[:min(len(r.LeftOut), room)] {
		s.WarnAbout("Left out: "+problem.Brief(), folderOf(problem))
	}
	if more := len(r.LeftOut) - room; more > 0 {
		s.Warn(fmt.Sprintf("Left out: %d more, which the final table names", more))
	}
}

func folderOf(x race.Exclusion) string {
	if x.File == "" {
		return ""
	}
	return filepath.Dir(x.File)
}

// Controls says that the viewer's actions are the live ones.
func (*Viewer) Controls() input.Context { return input.InViewer }

func (v *Viewer) play(s *stage.Stage) {
	if !v.deck.timeline.dragging {
		v.clock.advance()
	}
	v.control(s)
	if v.export != nil {
		return
	}
	r := v.cast.Race
	if there := v.cast.Update(v.clock.moment()); !there || r.Tick() < r.End || v.deck.timeline.dragging {
		v.sinceEnd = 0
	} else if v.sinceEnd++; v.sinceEnd == tableDelay && (r.Contested() || len(r.LeftOut) > 0) && s.Top() == v && v.comparison == nil {
		s.Push(newTable(s, r, v.rewatch))
	}
}

// rewatch starts again with the camera on an entrant.
func (v *Viewer) rewatch(e *race.Entrant) {
	v.cast.Pinned, v.clock = e, newTransport(v.clock.end)
}

// Resume brings the level's music back.
func (v *Viewer) Resume(s *stage.Stage) {
	if v.cast != nil {
		s.PlayTheme(v.cast.Race.Followed.Replay.Level())
	}
}

// DockTop keeps toasts off the timeline.
func (*Viewer) DockTop() int { return deckArea.Min.Y }

// Leave ends whatever is going on in the background.
func (v *Viewer) Leave(*stage.Stage) {
	if v.loading != nil {
		v.loading.Cancel()
	}
	if v.export != nil {
		v.export.Cancel()
	}
}

// Draw draws the picture and the controls.
func (v *Viewer) Draw(s *stage.Stage) {
	switch {
	case v.export != nil && !v.export.Still():
		v.export.Draw(s)
	case v.cast != nil:
		v.cast.Draw(s.Canvas)
		if v.comparison != nil {
			v.drawComparison(s)
		}
		v.deck.draw(s, &v.clock)
	case v.loading != nil:
		v.loading.Draw(s)
	default:
		s.UI.Backdrop(s.Ticks)
	}
	v.bar(s.Input.Last()).Draw(s)
}
