package play

import (
	"fmt"
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

var prizeCard = canvas.XYWH(392, 56, 200, 78)

// prizeTurn is for how long each of several new rewards has the card.
const prizeTurn = 150

// drawPrize shows a reward that the run has earned, or else a daily's streak or the nearest reward.
func (r *result) drawPrize(s *stage.Stage, builtIn bool) {
	if r.prize == nil {
		return
	}
	if streak := r.report.streak; streak != nil && len(r.prize.earned) == 0 {
		streak.draw(s)
		return
	}
	earned, age := r.prize.earned, r.shown()-r.prize.revealAt
	reward, found := r.prize.tally.Nearest()
	fresh, heading, ink := len(earned) > 0 && age >= 0, "Next look", ui.Dim
	progress := float32(reward.Progress(r.prize.tally)) / float32(max(reward.Levels, 1))
	switch {
	case fresh:
		reward, progress, heading, ink = earned[age/prizeTurn%len(earned)], 1, "New look!", ui.Warn
		if len(earned) > 1 {
			heading = fmt.Sprintf("%d new looks!", len(earned))
		}
	case len(earned) > 0: // its bar fills up to the moment
		reward = earned[0]
		progress = 1 + float32(age)/float32(r.prize.revealAt*reward.Levels)
	case !found:
		reward, progress, heading = records.Rewards()[len(records.Rewards())-1], 1, "Every look is yours"
	}
	c, x, y, stand := s.Canvas, prizeCard.Min.X+74, prizeCard.Min.Y+9, prizeCard.Min.Add(image.Pt(42, 64))
	s.UI.Card(prizeCard, fresh)
	c.PushClip(image.Rect(prizeCard.Min.X+1, prizeCard.Min.Y+1, x-2, prizeCard.Max.Y-1))
	if fresh {
		s.UI.Rays(stand.Sub(image.Pt(4, 24)), 40, canvas.Alpha(ui.Warn, 0.8), age)
	}
	s.Art.DrawModel(render.Model{Costume: reward.On(s.Settings.Costume), Gait: render.Running, Scale: 2}, stand, r.age)
	c.Pop()
	c.Text(heading, x, y, ink)
	if found && len(earned) == 0 {
		right(s, fmt.Sprintf("%d/%d", reward.Progress(r.prize.tally), reward.Levels), prizeCard.Max.X-10, y, ui.Dim)
	}
	c.Text(describe.Reward(reward), x, y+15, ui.Bright)
	demand := describe.Demand(reward)
	if !builtIn {
		demand += " of the campaign"
	}
	c.Paragraph(demand, x, y+30, prizeCard.Max.X-x-4, canvas.TextStyle{Color: ui.Dim})
	s.UI.Progress(canvas.XYWH(x, y+56, prizeCard.Max.X-x-10, 4), progress)
}
