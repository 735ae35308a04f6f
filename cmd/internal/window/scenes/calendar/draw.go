package calendar

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// streakInk marks all that has to do with the streak.
var streakInk = ui.Warn

// Draw draws the selected day beside its month.
func (sc *Scene) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Daily", "")
	if sc.feed.Shown() {
		sc.drawStreak(s)
	}
	sc.drawDay(s)
	sc.drawMonth(s)
	left := (sc.today + 1).Start() - sc.now().Unix()
	clock := canvas.XYWH(monthTitle.Min.X, dayPanel.Max.Y-ui.RowHeight, monthTitle.Dx(), ui.RowHeight)
	s.UI.Label(clock, fmt.Sprintf("Next daily in %d:%02d:%02d", left/3600, left/60%60, left%60), ui.Dim, canvas.Right)
	s.Canvas.Rect(clock.Min.X, ui.TextY(clock)+2, 12, 3, streakInk)
	s.Canvas.Text("Finished on the day", clock.Min.X+17, ui.TextY(clock), ui.Dim)
	bar.Draw(s)
}

func (sc *Scene) drawStreak(s *stage.Stage) {
	streak, x := sc.progress.Streak, ui.Content.Max.X
	if streak.Longest > streak.Current {
		x -= s.Canvas.TextStyled("Longest: "+plural.Count(streak.Longest, "day"), x, 22, canvas.TextStyle{Color: ui.Dim, Align: canvas.Right}) + 2*ui.Padding
	}
	if streak.Current == 0 {
		s.Canvas.TextStyled("No streak", x, 22, canvas.TextStyle{Color: ui.Ink, Align: canvas.Right})
		return
	}
	s.Canvas.TextStyled(fmt.Sprintf("%d-day streak", streak.Current), x, 15, canvas.TextStyle{Color: streakInk, Shadow: ui.Night, Scale: 2, Align: canvas.Right})
}

func (sc *Scene) drawDay(s *stage.Stage) {
	listing, assisted := sc.listing(), s.Settings.Assists.On()
	record := listing.Record(assisted)
	s.UI.Panel(dayPanel)
	picture := canvas.XYWH(dayPanel.Min.X+1, dayPanel.Min.Y+1, dayPanel.Dx()-2, 112)
	s.Art.DrawThumbnail(sc.track.Course.Level(), picture, s.Ticks)
	if medal := record.Medal(listing.Medals); medal != records.NoMedal {
		s.UI.LargeIcon(describe.MedalIcon(medal), picture.Max.X-ui.LargeIconSize-4, picture.Min.Y+4)
	}
	line := canvas.XYWH(playButton.Min.X, picture.Max.Y+4, playButton.Dx(), 15)
	s.UI.Label(line, sc.dayInWords(), ui.Dim, canvas.Left)
	s.Canvas.TextStyled(listing.Name, line.Min.X, line.Max.Y+3, canvas.TextStyle{Color: ui.Bright, Shadow: ui.Deep, Scale: 2, MaxWidth: line.Dx()})

	line = line.Add(image.Pt(0, 43))
	for m := records.Bronze; m <= records.Ace; m++ {
		x, ink := line.Min.X+int(m-records.Bronze)*(line.Dx()+8)/4, ui.Ink
		if record.Medal(listing.Medals) >= m {
			ink = ui.Good
		}
		s.UI.Icon(describe.MedalIcon(m), x, line.Min.Y+1)
		s.Canvas.Text(m.Time(listing.Medals).String(), x+ui.IconSize+3, ui.TextY(line), ink)
	}

	line = line.Add(image.Pt(0, 23))
	switch {
	case !sc.feed.Shown():
	case record.Best.Finished():
		label := "Your best "
		if assisted {
			label = "Your best with assists "
		}
		s.UI.Label(line, label+record.Best.Time.String(), ui.Accent, canvas.Left)
	case listing.Finished:
		s.UI.Label(line, "Finished, no record yet", ui.Good, canvas.Left)
	default:
		s.UI.Label(line, "Not finished yet", ui.Ink, canvas.Left)
	}
	if record.AllShards {
		width := s.UI.Label(line, "All shards", ui.Shard.Color(), canvas.Right)
		s.UI.Icon(ui.Shard, line.Max.X-width-ui.IconSize-3, line.Min.Y+1)
	}
	if sc.feed.Shown() {
		text, ink := sc.stakes()
		s.UI.Label(line.Add(image.Pt(0, 16)), text, ink, canvas.Left)
	}
	s.UI.Button(playButton, "", true)
	s.UI.LargeLabel(playButton, "Play", ui.Bright)
}

func (sc *Scene) dayInWords() string {
	words := time.Unix(sc.track.Daily.Start(), 0).UTC().Format("Monday 2 January")
	if sc.track.Daily == sc.today {
		return "Today, " + words
	}
	return words
}

// stakes says what the selected day means for the streak.
func (sc *Scene) stakes() (string, canvas.Color) {
	switch date := sc.track.Daily; {
	case slices.Contains(sc.progress.Kept, date):
		return "✓ Finished on the day", streakInk
	case date < sc.today:
		return "A past day earns medals, but no streak", ui.Dim
	case sc.progress.Streak.Current > 0:
		return "Finish it today to keep your streak", streakInk
	}
	return "Finish it today to start a streak", streakInk
}

func (sc *Scene) drawMonth(s *stage.Stage) {
	m, mouse := monthOf(sc.track.Daily), s.Input.Mouse().At
	s.UI.LargeLabel(monthTitle, m.String(), ui.Bright)
	if m > monthOf(daily.First) {
		s.UI.Button(earlierButton, "◀", mouse.In(earlierButton))
	}
	if m < monthOf(sc.today) {
		s.UI.Button(laterButton, "▶", mouse.In(laterButton))
	}
	for i, name := range strings.Fields("Mon Tue Wed Thu Fri Sat Sun") {
		s.UI.Label(canvas.XYWH(monthTitle.Min.X+i*(cellWidth+cellGap), gridTop-15, cellWidth, 13), name, ui.Dim, canvas.Center)
	}
	for date := m.first(); date <= m.last(); date++ {
		if date != sc.track.Daily {
			sc.drawCell(s, date, m.cell(date))
		}
	}
	sc.drawCell(s, sc.track.Daily, m.cell(sc.track.Daily)) // last, since it glows over its neighbours
}

func (sc *Scene) drawCell(s *stage.Stage, date daily.Date, area image.Rectangle) {
	_, _, day := date.Civil()
	ink := ui.Ink
	switch {
	case date > sc.today:
		s.Canvas.Fill(area, canvas.Alpha(ui.Slate, 0.5))
		s.Canvas.Text(strconv.Itoa(day), area.Min.X+4, area.Min.Y+4, ui.Faint)
		return
	case date == sc.today:
		ink = ui.Accent
	case s.Input.Mouse().At.In(area):
		ink = ui.Bright
	}
	s.UI.Card(area, date == sc.track.Daily)
	s.Canvas.Text(strconv.Itoa(day), area.Min.X+4, area.Min.Y+4, ink)
	listing := sc.progress.Played[date]
	record := listing.Record(s.Settings.Assists.On())
	at := area.Max.Sub(image.Pt(ui.IconSize+5, ui.IconSize+6))
	switch medal := record.Medal(listing.Medals); {
	case medal != records.NoMedal:
		s.UI.Icon(describe.MedalIcon(medal), at.X, at.Y)
	case listing.Finished:
		s.Canvas.Text("✓", at.X+3, at.Y+3, ui.Good)
	}
	if record.AllShards {
		s.UI.Icon(ui.Shard, area.Min.X+3, at.Y)
	}
	if slices.Contains(sc.progress.Kept, date) {
		s.Canvas.Rect(area.Min.X+1, area.Max.Y-4, area.Dx()-2, 3, streakInk)
	}
}
