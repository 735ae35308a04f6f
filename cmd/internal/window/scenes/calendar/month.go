package calendar

import (
	"fmt"
	"image"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const cellWidth, cellHeight, cellGap = 42, 34, 2

// The selected day is on the left, and its month on the right.
var (
	dayPanel      = image.Rect(ui.Margin, ui.HeaderHeight+3, 300, ui.Content.Max.Y)
	playButton    = image.Rect(dayPanel.Min.X+ui.Padding, dayPanel.Max.Y-ui.Padding-26, dayPanel.Max.X-ui.Padding, dayPanel.Max.Y-ui.Padding)
	monthTitle    = canvas.XYWH(ui.Content.Max.X-7*(cellWidth+cellGap)+cellGap, dayPanel.Min.Y, 7*(cellWidth+cellGap)-cellGap, 22)
	earlierButton = canvas.XYWH(monthTitle.Min.X, monthTitle.Min.Y, cellWidth, monthTitle.Dy())
	laterButton   = canvas.XYWH(monthTitle.Max.X-cellWidth, monthTitle.Min.Y, cellWidth, monthTitle.Dy())
	gridTop       = monthTitle.Max.Y + 18
)

func clicked(mouse input.Mouse, area image.Rectangle) bool {
	return mouse.Left.Pressed && menu.Aim(mouse, area).In(area)
}

// month counts from January of the year 0.
type month int

func monthOf(date daily.Date) month {
	year, number, _ := date.Civil()
	return month(year*12 + number - 1)
}

func (m month) first() daily.Date { return daily.NewDate(int(m)/12, int(m)%12+1, 1) }

func (m month) last() daily.Date { return (m + 1).first() - 1 }

func (m month) String() string { return fmt.Sprint(time.Month(m%12+1), " ", int(m/12)) }

// cell is where a day of the month is drawn. Weeks begin on Monday, as the dailies' difficulty does.
func (m month) cell(date daily.Date) image.Rectangle {
	place := m.first().Weekday() + int(date-m.first())
	return canvas.XYWH(monthTitle.Min.X+place%7*(cellWidth+cellGap), gridTop+place/7*(cellHeight+cellGap), cellWidth, cellHeight)
}

func (m month) dayAt(at image.Point) (daily.Date, bool) {
	for date := m.first(); date <= m.last(); date++ {
		if at.In(m.cell(date).Inset(-cellGap / 2)) {
			return date, true
		}
	}
	return 0, false
}
