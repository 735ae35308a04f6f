package broadcast

import (
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	standingsWidth = 138
	rowHeight      = 12
	maxRows        = 7
	// nearRows are given to a followed entrant who is further down, with their neighbours.
	nearRows = 3
)

// listed returns the entrants whom the standings have room for.
func (b *Broadcast) listed() []*race.Entrant {
	all := b.Race.Standings
	b.rows = append(b.rows[:0], all[:min(len(all), maxRows)]...)
	if i := slices.Index(all, b.Race.Followed); i >= maxRows {
		end := min(i+2, len(all))
		copy(b.rows[maxRows-nearRows:], all[end-nearRows:end])
	}
	return b.rows
}

// rowArea is where a row of the standings is. Row -1 is their heading.
func (b *Broadcast) rowArea(row int) image.Rectangle {
	corner := b.view.Area().Min
	return canvas.XYWH(corner.X+margin, corner.Y+margin-2+(row+1)*rowHeight, standingsWidth, rowHeight)
}

func (b *Broadcast) standingsArea() image.Rectangle {
	return b.rowArea(-1).Union(b.rowArea(min(len(b.Race.Standings), maxRows) - 1))
}

// EntrantAt reports whether a point is on the standings, and on whose row. On
// their heading it is nobody's, which as Pinned stands for the director.
func (b *Broadcast) EntrantAt(at image.Point) (e *race.Entrant, over bool) {
	if !b.Race.Contested() {
		return nil, false
	}
	for row, e := range b.listed() {
		if at.In(b.rowArea(row)) {
			return e, true
		}
	}
	return nil, at.In(b.rowArea(-1))
}

func (b *Broadcast) heading() string {
	switch {
	case !b.Steered:
		return b.title
	case b.Pinned == nil:
		return "Following the race"
	}
	return "Following " + b.Pinned.Name
}

func (b *Broadcast) drawStandings(c *canvas.Canvas) {
	rows, head := b.listed(), b.rowArea(-1)
	c.Fill(b.standingsArea(), plate)
	style := canvas.TextStyle{Color: ui.Dim, MaxWidth: standingsWidth - 8}
	if count := len(b.Race.Entrants); count > maxRows {
		right := canvas.TextStyle{Color: ui.Dim, Align: canvas.Right}
		style.MaxWidth -= c.TextStyled(strconv.Itoa(count), head.Max.X-3, head.Min.Y+3, right) + 1
	}
	c.TextStyled(b.heading(), head.Min.X+4, head.Min.Y+3, style)
	placeWidth := canvas.TextWidth(strconv.Itoa(rows[len(rows)-1].Place))
	for row, e := range rows {
		area := b.rowArea(row)
		b.drawRow(c, e, area, placeWidth)
		if e != b.Race.Standings[row] && row == maxRows-nearRows {
			c.Rect(area.Min.X, area.Min.Y, area.Dx(), 1, ui.Edge)
		}
	}
}

func (b *Broadcast) drawRow(c *canvas.Canvas, e *race.Entrant, area image.Rectangle, placeWidth int) {
	x, y, ink := area.Min.X+4+placeWidth, area.Min.Y+3, ui.Ink
	if e == b.Race.Followed {
		ink = ui.Bright
		c.Fill(area, ui.Deep)
	}
	c.TextStyled(strconv.Itoa(e.Place), x, y, canvas.TextStyle{Color: ink, Align: canvas.Right})
	c.Rect(x+3, y, 3, canvas.CapHeight, b.Color(e))
	note, noteInk := Note(e)
	end := area.Max.X - 3 - c.TextStyled(note, area.Max.X-3, y, canvas.TextStyle{Color: noteInk, Align: canvas.Right})
	c.TextStyled(e.Name, x+9, y, canvas.TextStyle{Color: ink, MaxWidth: max(end-x-12, 1)})
}

// Note is how an entrant stands, in a few characters and their colour.
func Note(e *race.Entrant) (string, canvas.Color) {
	switch {
	case e.Status == race.Finished:
		return (e.Time - e.Skip()).String(), ui.Warn
	case e.Status == race.Stopped:
		return "stopped", ui.Dim
	case e.Status == race.Diverged:
		return "diverged", ui.Bad
	case e.Runner.Dead():
		return "☠", ui.Bad
	case e.Gap < domain.TicksPerSecond/10:
		return "", ui.Ink
	}
	gap := e.Gap.Gap()
	return gap[:len(gap)-1], ui.Ink // an estimate is not good to a hundredth
}
