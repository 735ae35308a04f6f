package levelselect

import (
	"fmt"
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Draw draws the tabs and the cards in view.
func (sc *Scene) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header(sc.title, "")
	if sc.pick == nil && sc.feed.Shown() {
		sc.drawProgress(s)
	}
	sc.tabs.Draw(s)
	shelf := sc.shelf()
	for i, end := sc.grid.inView(len(shelf.cards)); i < end; i++ {
		sc.drawCard(s, shelf.cards[i], sc.grid.area(i), i == sc.grid.selected)
	}
	sc.grid.drawScrollBar(s, len(shelf.cards))
	if len(shelf.cards) == 0 && sc.feed.Shown() {
		s.UI.Notice(ui.Content, shelf.empty, ui.Ink)
	}
	sc.bar().Draw(s)
}

// progress is how far the campaign has come.
type progress struct {
	finished, badges, badgesToEarn int
	medals                         [records.Ace + 1]int // levels by their best medal
}

func progressOf(levels []library.Listing, assisted bool) (p progress) {
	for i := range levels {
		record := levels[i].Record(assisted)
		if levels[i].Finished {
			p.finished++
		}
		if levels[i].Track.Course.Shards() > 0 {
			p.badgesToEarn++
		}
		if record.AllShards {
			p.badges++
		}
		p.medals[record.Medal(levels[i].Medals)]++
	}
	return p
}

// drawProgress fills the header from the right.
func (sc *Scene) drawProgress(s *stage.Stage) {
	const y, gap = 21, 11
	assisted, total := s.Settings.Assists.On(), len(sc.catalogue.Campaign)
	p := progressOf(sc.catalogue.Campaign, assisted)
	x := ui.Content.Max.X
	count := func(icon ui.Icon, text string) {
		x -= iconTextWidth(text)
		drawIconText(s, icon, text, x, y, ui.Ink)
		x -= gap
	}
	count(ui.Shard, fmt.Sprintf("%d/%d", p.badges, p.badgesToEarn))
	for m := records.Ace; m > records.NoMedal; m-- {
		count(describe.MedalIcon(m), strconv.Itoa(p.medals[m]))
	}
	bar := canvas.XYWH(x-64, y+2, 60, 3)
	s.UI.Progress(bar, float32(p.finished)/float32(max(total, 1)))
	text, style := fmt.Sprintf("%d of %d finished", p.finished, total), canvas.TextStyle{Color: ui.Ink, Align: canvas.Right}
	if assisted {
		text, style.Color = text+"; medals with assists", ui.Violet
	}
	s.Canvas.TextStyled(text, bar.Min.X-ui.Padding, y, style)
}

const iconGap = 3

func iconTextWidth(text string) int { return ui.IconSize + iconGap + canvas.TextWidth(text) }

// drawIconText draws an icon and then text.
func drawIconText(s *stage.Stage, icon ui.Icon, text string, x, y int, ink canvas.Color) {
	s.UI.Icon(icon, x, y-3)
	s.Canvas.Text(text, x+ui.IconSize+iconGap, y, ink)
}

const tagHeight = 13

// drawTag writes on a dark strip, so that the text can be read over a picture.
func drawTag(s *stage.Stage, text string, at image.Point, ink canvas.Color) {
	tag := canvas.XYWH(at.X, at.Y, canvas.TextWidth(text)+10, tagHeight)
	s.Canvas.Fill(tag, canvas.Alpha(ui.Night, 0.82))
	s.UI.Label(tag, text, ink, canvas.Center)
}
