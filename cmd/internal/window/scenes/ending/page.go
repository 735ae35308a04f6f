package ending

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
)

// The panels leave the sun and the line of ghosts in sight.
var (
	totalsArea = canvas.XYWH(ui.Margin, 58, 190, 178)
	leftArea   = canvas.XYWH(totalsArea.Max.X+8, totalsArea.Min.Y, 250, totalsArea.Dy())
)

const headHeight, inset = 24, 10

// page is the end of the ending: the player's totals, and a menu of what is left to do.
type page struct {
	story  *story
	totals [][2]string
	menu   menu.List
}

func newPage(s *stage.Stage, st *story, play func(campaign.Track)) *page {
	p, all := &page{story: st}, &st.statistics
	bests, _ := all.Whole.Bests()
	of := func(n int) string { return fmt.Sprintf("%d of %d", n, len(st.levels)) }
	p.totals = [][2]string{
		{"Levels finished", of(len(st.finished()))}, {"All shards", of(all.Whole.Badges())},
		{"Attempts", strconv.Itoa(max(all.Attempts, all.Finishes))}, {"Total of bests", describe.Time(bests)},
	}
	if all.Saved > 0 {
		p.totals = append(p.totals, [2]string{"Won from yourself", all.Saved.String()})
	}
	p.menu.RowHeight = 29
	p.menu.Area = image.Rect(leftArea.Min.X+4, leftArea.Min.Y+headHeight, leftArea.Max.X-4, leftArea.Max.Y-4)
	for _, e := range st.errands() {
		p.menu.Items = append(p.menu.Items, menu.Item{Label: e.label, Value: e.value, Do: func() { play(e.level) }})
	}
	p.menu.Items = append(p.menu.Items, menu.Button("Done", s.Pop))
	return p
}

// errand is something left to do, on a level.
type errand struct {
	label, value string
	level        campaign.Track
}

// errands has at most one of each kind: a level to finish, a medal, a shard badge and the daily.
func (st *story) errands() (errands []errand) {
	finale := slices.IndexFunc(st.levels, func(l library.Listing) bool { return l.Track.EndsStory() })
	onward := slices.Concat(st.levels[finale+1:], st.levels[:finale+1])
	if at := slices.IndexFunc(onward, func(l library.Listing) bool { return !l.Finished }); at >= 0 {
		kind := "New level"
		if onward[at].Track.Place > campaign.Finale {
			kind = "Remix"
		}
		errands = append(errands, errand{kind, onward[at].Name, onward[at].Track})
	}
	if level, medal, short := st.statistics.Whole.NearestMedal(); short > 0 {
		errands = append(errands, errand{describe.Span(short) + " to find for " + medal.String(), level.Track.Title(), level.Track})
	}
	if at := slices.IndexFunc(st.levels, func(l library.Listing) bool { return l.Finished && !l.Record(st.assisted).AllShards }); at >= 0 {
		errands = append(errands, errand{"Find every shard", st.levels[at].Name, st.levels[at].Track})
	}
	pace.Yield()                                                    // the daily may have to be generated
	if today, err := campaign.Daily(campaign.Today()); err == nil { // a clock may be set before the first daily
		errands = append(errands, errand{"Today's daily", "", today})
	}
	return errands
}

func (p *page) update(s *stage.Stage) {
	if menu.SelectOrBack.Back(s) {
		s.Pop()
	} else {
		p.menu.Update(s)
	}
}

func (p *page) draw(s *stage.Stage) {
	say(s, "Thank you for running.", 22, 1)
	title := "How far you came"
	if p.story.assisted {
		title += ", assisted"
	}
	drawPanel(s, totalsArea, title)
	row := canvas.XYWH(totalsArea.Min.X+inset, totalsArea.Min.Y+headHeight, totalsArea.Dx()-2*inset, ui.RowHeight)
	for _, total := range p.totals {
		s.UI.Label(row, total[0], ui.Ink, canvas.Left)
		s.UI.Label(row, total[1], ui.Bright, canvas.Right)
		row = row.Add(image.Pt(0, ui.RowHeight))
	}
	p.drawMedals(s)
	drawPanel(s, leftArea, "The road goes on")
	p.menu.Draw(s)
	menu.SelectOrBack.Draw(s)
}

// drawMedals counts, for each medal, the levels on which it is the best earned.
func (p *page) drawMedals(s *stage.Stage) {
	medals := [...]records.Medal{records.Bronze, records.Silver, records.Gold, records.Ace}
	for i, medal := range medals {
		x := totalsArea.Min.X + totalsArea.Dx()*(2*i+1)/(2*len(medals))
		s.UI.LargeIcon(describe.MedalIcon(medal), x-ui.LargeIconSize/2, totalsArea.Max.Y-ui.LargeIconSize-22)
		s.Canvas.TextStyled(strconv.Itoa(p.story.statistics.Whole.Medals(medal)), x, totalsArea.Max.Y-17, canvas.TextStyle{Color: ui.Bright, Align: canvas.Center})
	}
}

func drawPanel(s *stage.Stage, area image.Rectangle, title string) {
	s.UI.Panel(area)
	s.UI.Label(canvas.XYWH(area.Min.X+inset, area.Min.Y+2, area.Dx()-2*inset, headHeight-2), title, ui.Accent, canvas.Left)
}
