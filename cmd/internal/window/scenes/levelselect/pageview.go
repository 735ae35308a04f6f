package levelselect

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

func (p *page) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	byline := ""
	if author := p.listing.Track.Course.Level().Author; author != "" {
		byline = "by " + author
	}
	s.UI.Header(p.listing.Name, byline)
	s.UI.Panel(pagePicture)
	drawPicture(s, p.card, pagePicture.Inset(1), true)
	drawOtherBest(s, &p.listing, pagePicture.Inset(1))
	p.actions.Draw(s)
	hint := p.actions.Current().Hint
	if !p.board.Unfocused {
		hint = describe.Details(p.ranks[p.board.Selected].Run)
	}
	s.Canvas.Rect(pageHint.Min.X, pageHint.Min.Y-5, pageHint.Dx()-ui.Padding, 1, ui.Raised)
	s.UI.Lines(hint, pageHint, ui.Dim)

	s.UI.Panel(pageStanding)
	p.drawStanding(s, pageStanding.Inset(ui.Padding))
	s.UI.Panel(pageBoard)
	p.drawBoard(s)
	p.bar().Draw(s)
}

// drawStanding draws the best and the counts, with the medals' times down the right.
func (p *page) drawStanding(s *stage.Stage, area image.Rectangle) {
	const medalsWidth, medalHeight = 118, 19
	assisted := s.Settings.Assists.On()
	record := p.listing.Record(assisted)
	for m := records.Ace; m > records.NoMedal; m-- {
		p.drawMedal(s, m, record.Medal(p.listing.Medals) >= m, canvas.XYWH(area.Max.X-medalsWidth, area.Min.Y+int(records.Ace-m)*medalHeight, medalsWidth, medalHeight))
	}
	area.Max.X -= medalsWidth + 2*ui.Padding
	s.Canvas.Rect(area.Max.X+ui.Padding-2, area.Min.Y, 1, area.Dy(), ui.Raised)

	title, ink := "Your best", ui.Accent
	if assisted {
		title, ink = "Your best with assists", ui.Violet
	}
	x, y := area.Min.X+2, area.Min.Y+2
	s.Canvas.Text(title, x, y, ui.Dim)
	if !record.Best.Finished() {
		ink = ui.Faint
	}
	s.Canvas.TextStyled(describe.Time(record.Best.Time), x, y+13, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 3})
	drawShards(s, p.listing.Track, record, area.Max.X, y)
	if p.feed.Shown() {
		counts := plural.Count(p.standing.Attempts, "attempt") + ", " + plural.Count(p.standing.Finishes, "finish")
		s.UI.Label(canvas.XYWH(x, y+44, area.Dx(), canvas.LineHeight), counts, ui.Ink, canvas.Left)
		note, noteInk := p.note()
		s.UI.Label(canvas.XYWH(x, y+59, area.Dx(), canvas.LineHeight), note, noteInk, canvas.Left)
	}
}

// note tells how the best of an earlier version fares, or else what time is within reach.
func (p *page) note() (string, canvas.Color) {
	earlier, change := p.standing.OldBest, "Updated"
	if earlier != nil && earlier.Edited {
		change = "Edited"
	}
	switch {
	case earlier != nil && earlier.Now == 0:
		return fmt.Sprintf("%s: your old %v no longer finishes", change, earlier.Was), ui.Warn
	case earlier != nil:
		return fmt.Sprintf("%s: your old best finishes in %v", change, earlier.Now), ui.Warn
	case p.standing.Finishes > 0:
		return fmt.Sprintf("Sum of best segments %v", p.standing.SumOfBest()), ui.Ink
	}
	return "", ui.Ink
}

func (p *page) drawMedal(s *stage.Stage, medal records.Medal, earned bool, row image.Rectangle) {
	ink, mark := ui.Dim, ""
	if earned {
		ink, mark = describe.MedalIcon(medal).Color(), "✓"
	}
	drawIconText(s, describe.MedalIcon(medal), medal.String(), row.Min.X, ui.TextY(row), ink)
	s.UI.Label(row, mark, ink, canvas.Right)
	row.Max.X -= 13
	s.UI.Label(row, describe.Time(medal.Time(p.listing.Medals)), ink, canvas.Right)
}

func rankCells(row image.Rectangle) (place, name, time, gap, note image.Rectangle) {
	return ui.Column(row, 8, 28), ui.Column(row, 51, 150), ui.Column(row, 150, 200), ui.Column(row, 220, 266), ui.Column(row, 278, 380)
}

func (p *page) drawBoard(s *stage.Stage) {
	head := canvas.XYWH(p.board.Area.Min.X, pageBoard.Min.Y, p.board.Area.Dx(), ui.RowHeight-1)
	_, name, time, gap, _ := rankCells(head)
	name.Min.X = head.Min.X + ui.Padding + 1
	s.UI.Label(name, "Leaderboard", ui.Violet, canvas.Left)
	s.UI.Label(time, "Time", ui.Dim, canvas.Right)
	if p.standing.Best.Finished() {
		s.UI.Label(gap, "Gap", ui.Dim, canvas.Right)
	}
	s.Canvas.Rect(head.Min.X, head.Max.Y-1, head.Dx(), 1, ui.Raised)
	p.board.Draw(s)
	switch {
	case !p.feed.Shown():
		s.UI.Label(p.board.Area, "Checking runs...", ui.Dim, canvas.Center)
	case len(p.ranks) == 0:
		s.UI.Label(p.board.Area, "Nobody has finished yet. Be the first.", ui.Dim, canvas.Center)
	}
}

func (p *page) drawRank(s *stage.Stage, i int, row image.Rectangle, selected bool) {
	ghost := p.ranks[i]
	place, name, clock, gap, note := rankCells(row)
	ink := ui.Ink
	switch {
	case ghost.Role == library.BestGhost:
		ink = ui.Accent
	case selected:
		ink = ui.Bright
	case ghost.Role == library.MedalGhost:
		ink = ui.Dim
	}
	text, noteInk := rankNote(ghost)
	s.UI.Label(place, p.place(i), ui.Dim, canvas.Right)
	if medal := records.MedalFor(p.listing.Medals, ghost.Run.Time); medal != records.NoMedal && ranked(ghost) {
		s.UI.Icon(describe.MedalIcon(medal), place.Max.X+6, ui.TextY(row)-3)
	}
	s.UI.Label(name, rankName(ghost), ink, canvas.Left)
	s.UI.Label(clock, ghost.Run.Time.String(), ink, canvas.Right)
	if ghost.Run.AllShards {
		s.UI.Icon(ui.Shard, clock.Max.X+3, ui.TextY(row)-3)
	}
	if best := p.standing.Best; best.Finished() && ghost.Run.Time != best.Time {
		s.UI.Label(gap, (ghost.Run.Time - best.Time).Gap(), ui.Dim, canvas.Right)
	}
	s.UI.Label(note, text, noteInk, canvas.Left)
}

// ranked is false for a run under other rules, which is listed but takes no place or medal.
func ranked(ghost library.Ghost) bool {
	return ghost.Role == library.MedalGhost || len(ghost.Run.Flags) == 0
}

func (p *page) place(i int) string {
	if !ranked(p.ranks[i]) {
		return "-"
	}
	place := 1
	for _, ahead := range p.ranks[:i] {
		if ranked(ahead) && ahead.Run.Time < p.ranks[i].Run.Time {
			place++
		}
	}
	return strconv.Itoa(place)
}

func rankName(ghost library.Ghost) string {
	if ghost.Role == library.MedalGhost || ghost.Role == library.FriendGhost {
		return ghost.Label
	}
	return "You"
}

func rankNote(ghost library.Ghost) (string, canvas.Color) {
	switch {
	case ghost.Role == library.MedalGhost:
		return "", ui.Dim
	case !ranked(ghost):
		return strings.Join(ghost.Run.Flags, ", "), ui.Warn
	case ghost.Role == library.FriendGhost:
		return "Friend", ui.Violet
	}
	return describe.When(ghost.Run.Saved, time.Now()), ui.Dim
}
