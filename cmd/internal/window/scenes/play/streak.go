package play

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// streak is the player's streak once a run of a daily has been saved.
type streak struct {
	library.Calendar
	played, today daily.Date
}

func streakAfter(ctx context.Context, lib *library.Library, played daily.Date) *streak {
	today := campaign.Today()
	calendar, _ := lib.Calendar(ctx, today, played, played) // which fails only when the game is ending
	return &streak{calendar, played, today}
}

// advice is what to do for the streak next.
func (k *streak) advice() string {
	switch {
	case slices.Contains(k.Kept, k.today):
		return "Come back tomorrow to keep it"
	case k.played != k.today:
		return "Only today's daily counts for it"
	}
	return "Finish this daily today"
}

// draw fills the prize's card with the streak and the last seven days.
func (k *streak) draw(s *stage.Stage) {
	const week, gap = 7, 3
	inside, title, ink := prizeCard.Inset(9), "No streak", ui.Ink
	if k.Streak.Current > 0 {
		title, ink = fmt.Sprintf("%d-day streak", k.Streak.Current), ui.Warn
	}
	s.UI.Card(prizeCard, false)
	s.Canvas.TextStyled(title, inside.Min.X, inside.Min.Y, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 2, MaxWidth: inside.Dx()})
	s.Canvas.Text(k.advice(), inside.Min.X, inside.Min.Y+22, ui.Dim)
	pitch := (inside.Dx() + gap) / week
	for i := range week {
		date, bar := k.today-daily.Date(week-1-i), ui.Faint
		if slices.Contains(k.Kept, date) {
			bar = ui.Warn
		}
		day := canvas.XYWH(inside.Min.X+i*pitch, inside.Max.Y-19, pitch-gap, 15)
		s.UI.Label(day, time.Unix(date.Start(), 0).UTC().Weekday().String()[:2], ui.Ink, canvas.Center)
		s.Canvas.Rect(day.Min.X, day.Max.Y, day.Dx(), 3, bar)
	}
}
