package online

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// An entry's buttons take the place of its gap and date. These are offsets from its left.
const buttonsLeft, buttonWidth = 247, 44

var (
	tabsArea     = canvas.XYWH(tableArea.Min.X, tableArea.Min.Y, tableArea.Dx(), ui.RowHeight)
	rowsArea     = image.Rect(tableArea.Min.X+1, tabsArea.Max.Y+9, tableArea.Max.X-1, tableArea.Max.Y-2)
	buttonLabels = [...]string{"Race", "Watch", "More"}
)

// buttonAt is the button under a column of the screen. The rest of a row races.
func buttonAt(x int) int {
	return max(raceButton, min((x-rowsArea.Min.X-buttonsLeft)/buttonWidth, moreButton))
}

func (b *board) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	note := ""
	if b.shown && b.tools {
		note = "Tools board, " + plural.Count(b.Total, "runner")
	} else if b.shown {
		note = plural.Count(b.Total, "runner")
	}
	s.UI.Header(cmp.Or(b.Title, "Board"), note)
	s.UI.Panel(cardArea)
	if course, picture := b.subject.Track.Course, cardArea.Inset(1); course != nil {
		s.Art.DrawThumbnail(course.Level(), picture, s.Ticks)
		if b.subject.Short != "" {
			b.subject.DrawByline(s, picture)
		}
	}
	b.drawActions(s, b.hint(s))
	b.tabs.Draw(s)
	s.UI.Panel(rowsArea.Inset(-1))
	b.table.Draw(s)
	switch _, why := setback(s, b.level); {
	case b.needsPlayer(s):
		s.UI.Notice(rowsArea, "Join the boards, and this view shows how your times stand.", ui.Ink)
	case !b.shown:
		DrawWaiting(s, rowsArea, b.fetch.Problem)
	case len(b.Entries) == 0 && why != "":
		s.UI.Notice(rowsArea, why, ui.Warn)
	case len(b.Entries) == 0:
		s.UI.Notice(rowsArea, [...]string{
			"Nobody has a time here yet. Be the first.", "You have no time on this board yet.", "Nobody whom you follow has a time here. Choose More on an entry to follow its player.",
		}[b.tabs.Selected], ui.Ink)
	}
	b.bar(s).Draw(s)
}

func (b *board) hint(s *stage.Stage) string {
	entry, found := b.selected()
	switch _, why := setback(s, b.level); {
	case !b.actions.Unfocused || !found:
		return b.actions.Current().Hint
	case b.fetch.Problem != nil:
		return Explain(b.fetch.Problem)
	case why != "":
		return why
	}
	return entry.Player + "\n" + whenSet(entry) + b.gap(s, entry, ", %s against you")
}

// setback says, in a word and in full, why the server keeps the player's record off a board, if it does.
// That a level is not published there is no setback.
func setback(s *stage.Stage, level protocol.Level) (word, why string) {
	kind, _ := level.Split()
	switch fate := s.Online.Fates[level]; {
	case fate.Held:
		return "Held", "Your record is very like another run, so it waits for the host."
	case fate.Refusal != nil && (kind != protocol.Published || protocol.ReasonOf(fate.Refusal) != protocol.NotFound):
		return "Refused", "Your record was refused. " + Explain(fate.Refusal)
	}
	return "", ""
}

func whenSet(entry protocol.Entry) string { return describe.When(time.Unix(entry.Set, 0), time.Now()) }

// gap formats how an entry compares with the player's, if that is in the table and is another.
func (b *board) gap(s *stage.Stage, entry protocol.Entry, format string) string {
	if own := b.indexOf(s.Online.Player.ID); own >= 0 && b.Entries[own].Run != entry.Run {
		return fmt.Sprintf(format, (entry.Ticks - b.Entries[own].Ticks).Gap())
	}
	return ""
}

func (b *board) rowDrawer(s *stage.Stage) func(int, image.Rectangle, bool) {
	return func(i int, row image.Rectangle, selected bool) {
		entry, ink := b.Entries[i], ui.Ink
		switch {
		case entry.PlayerID == s.Online.Player.ID:
			ink = ui.Accent
			s.Canvas.Fill(row, canvas.Alpha(ui.Accent, 0.1))
		case b.follows(entry.PlayerID):
			ink = ui.Violet
		case selected:
			ink = ui.Bright
		}
		s.UI.Label(ui.Column(row, 6, 42), strconv.Itoa(entry.Rank), rankInk(entry.Rank, ui.Dim), canvas.Right)
		if medal := records.MedalFor(b.medals, entry.Ticks); medal != records.NoMedal {
			s.UI.Icon(describe.MedalIcon(medal), row.Min.X+47, ui.TextY(row)-3)
		}
		s.UI.Label(ui.Column(row, 65, 188), entry.Player, ink, canvas.Left)
		s.UI.Label(ui.Column(row, 188, buttonsLeft-7), entry.Ticks.String(), ink, canvas.Right)
		if !selected && !s.Input.Touching() {
			s.UI.Label(ui.Column(row, buttonsLeft, buttonsLeft+50), b.gap(s, entry, "%s"), ui.Dim, canvas.Right)
			s.UI.Label(ui.Column(row, buttonsLeft+54, buttonsLeft+3*buttonWidth-4), whenSet(entry), ui.Faint, canvas.Right)
			return
		}
		for button, label := range buttonLabels {
			s.UI.Button(ui.Column(row, buttonsLeft+button*buttonWidth, buttonsLeft+(button+1)*buttonWidth).Inset(1), label, selected && button == b.button)
		}
	}
}
