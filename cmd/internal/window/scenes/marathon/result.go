package marathon

import (
	"context"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// resultPause keeps a last jump from pressing a button.
const resultPause = 20

// result is the scene after a marathon's last level.
type result struct {
	itinerary replays.Itinerary
	// report is nil until the marathon has been saved, or has failed to be.
	report *report
	rival  rival
	table  table
	menu   menu.List
	rank   online.Rank
	links  nav.Links
	age    int // Updates since the report showed
}

// report is a marathon set against those before it.
type report struct {
	records.Marathon
	before    library.MarathonListing
	saveError error
}

func (r *report) assisted() bool { return r.Category == records.Assisted }

// newResult saves the marathon in the background at once, so that it is kept even if the result never shows.
// Until that has worked, the marathon so far stays to go on with.
func newResult(s *stage.Stage, run *Run) *result {
	r, m, it := &result{itinerary: run.itinerary, rival: run.rivals.first(), links: boardLinks(run.viewer)}, &run.done, run.itinerary
	r.menu = menu.List{Area: resultMenuArea, Tiles: menu.Tiles{Area: resultMenuArea, Columns: 2}, Items: []menu.Item{
		menu.Button("Race again", func() { start(s, it, run.viewer, run.challenger, s.Replace) }),
		menu.Button("Watch", func() { s.Push(viewer.OfMarathon(run.viewer, m)) }),
		menu.Button("Share", func() { share.Marathon(s, m, true) }),
		menu.Button("Leave", s.Pop),
	}}
	stage.Go(s, func(ctx context.Context) (*report, error) { return keepMarathon(ctx, s.Library, it, m), nil }, func(saved *report, _ error) {
		if saved.saveError != nil {
			s.WarnOf("", saved.saveError)
		} else {
			note(s, it, nil)
		}
		r.report, r.table = saved, table{area: resultTableArea, title: "Splits", shown: saved.Marathon, earlier: saved.before.Own(saved.assisted())}
		if r.table.against = saved.before.Best(saved.assisted()); r.rival.Category == records.Imported || !r.table.against.Finished() {
			r.table.against = r.rival.Marathon
		}
	})
	return r
}

func keepMarathon(ctx context.Context, lib *library.Library, it replays.Itinerary, m *replays.Marathon) *report {
	r := new(report)
	r.Marathon, r.saveError = lib.SaveMarathon(m)
	r.before, _ = lib.Marathons(ctx, it) // which fails only when the game is ending
	itself := func(other records.Marathon) bool { return other.Path == r.Path }
	r.before.Solo, r.before.Assisted = slices.DeleteFunc(r.before.Solo, itself), slices.DeleteFunc(r.before.Assisted, itself)
	return r
}

func (r *result) Update(s *stage.Stage) {
	if r.report == nil {
		return
	}
	if best := r.report.before.Best(r.report.assisted()); r.age == 0 && (!best.Finished() || r.report.Time < best.Time) {
		s.Sound.Cue(sound.NewRecord)
	}
	r.rank.Update(s, &r.menu, r.links, protocol.Marathon.Key(r.itinerary.ID))
	r.menu.Area.Min.Y = resultMenuArea.Max.Y - len(r.menu.Items)*ui.RowHeight
	r.menu.Tiles.Area = r.menu.Area
	switch r.age++; {
	case r.age < resultPause:
	case r.table.prompts().Back(s):
		s.Pop()
	default:
		r.table.update(s)
		r.menu.Update(s)
	}
}

var (
	resultPicture   = canvas.XYWH(ui.Margin, ui.HeaderHeight+4, columnWidth, pictureHeight)
	resultMenuArea  = image.Rect(ui.Margin, ui.Content.Max.Y-4*ui.RowHeight, ui.Margin+columnWidth, ui.Content.Max.Y)
	resultTableArea = image.Rect(resultPicture.Max.X+10, resultPicture.Min.Y, ui.Content.Max.X, ui.Content.Max.Y)
)

func (r *result) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header(r.itinerary.Name+" marathon", "")
	if r.report == nil {
		s.UI.Label(ui.Content, "Saving...", ui.Dim, canvas.Center)
		return
	}
	drawPicture(s, r.itinerary, resultPicture, "Finished in", r.report.Time, ui.Bright)
	if !r.report.assisted() {
		r.rank.Draw(s, image.Pt(ui.Content.Max.X, 6))
	}
	x, y := resultPicture.Min.X+4, resultPicture.Max.Y+12
	headline, ink, more := r.verdict(s)
	s.Canvas.TextStyled(headline, x, y, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 2, MaxWidth: columnWidth - 4})
	s.Canvas.Paragraph(more+"\n"+details(r.report.Marathon), x, y+24, columnWidth-8, canvas.TextStyle{Color: ui.Ink})
	r.table.draw(s)
	r.menu.Draw(s)
	r.table.prompts().Draw(s)
}

func (r *result) verdict(s *stage.Stage) (headline string, ink canvas.Color, more string) {
	best, kind := r.report.before.Best(r.report.assisted()), "best"
	if r.report.assisted() {
		kind = "assisted best"
	}
	gap := r.report.Time - best.Time
	headline, ink, more = "New record!", s.Art.GapColor(-1), gap.Gap()+" against your "+kind+" of "+best.Time.String()+"."
	switch {
	case r.report.saveError != nil:
		return "Not saved", ui.Bad, "Share can still make a file of it."
	case !best.Finished():
		headline, more = "You made it!", "This is your "+kind+". Next time it races as a ghost."
	case gap == 0:
		headline, ink = "A dead heat", ui.Bright
	case gap > 0:
		headline, ink = "Finished", ui.Bright
	}
	if r.rival.Category == records.Imported && !r.rival.Outdated {
		more += "\n" + (r.report.Time - r.rival.Time).Gap() + " against " + r.rival.label + "."
	}
	return headline, ink, more
}
