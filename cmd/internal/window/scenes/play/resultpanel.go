package play

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// The panel has three bands: the run and its reward, the ladder of medals, and the menu beside the splits.
const ladderTop, menuTop = 142, 199

var (
	resultPanel    = canvas.XYWH(40, 47, 560, 287)
	trophyPlace    = image.Pt(90, 95)
	verdictArea    = canvas.XYWH(142, 56, 244, 80)
	resultMenuArea = canvas.XYWH(50, menuTop+7, 252, 7*ui.RowHeight+5)
	resultTiles    = menu.Tiles{Area: canvas.XYWH(44, menuTop+4, 272, 128), Columns: 2}
)

func (p *Scene) drawResult(s *stage.Stage) {
	c, r := s.Canvas, p.result
	times, medal := p.rivals.medalsOr(r.report.after.Medals), records.NoMedal
	if r.report.counts() {
		medal = records.MedalFor(times, r.report.run.Time)
	}
	// The panel drops into place, and jolts as a new medal lands on it.
	rise, jolt := max(8-r.shown(), 0), 0
	if since := r.shown() - landedAt; since >= 0 && since < 6 && r.report.newMedal() && s.Settings.Shake {
		jolt = [...]int{3, 2, -2, -1, 1, 1}[since]
	}
	c.Fill(ui.Screen, canvas.Alpha(ui.Night, 0.5-float32(rise)/16))
	c.PushOffset(0, jolt-rise*rise/4)
	s.UI.Panel(resultPanel)
	c.Fill(image.Rect(resultPanel.Min.X+1, ladderTop, resultPanel.Max.X-1, menuTop), canvas.Alpha(ui.Night, 0.6))
	against := r.report.before.Best
	if r.duel != nil {
		against = r.duel.rival.Run
		r.duel.draw(s, r.replay.Result.Time(), r.age)
	} else {
		r.drawHeadline(s)
		if r.report.run.Category == records.Solo {
			r.rank.Draw(s, image.Pt(resultPanel.Max.X, 11))
		}
	}
	p.drawVerdict(s, r.report, medal)
	r.drawPrize(s, p.track.BuiltIn != "")
	r.drawLadder(s, times, against)
	drawSplits(s, r.report, against, r.firstRow)
	r.menu.RowHeight = resultMenuArea.Dy() / min(max(len(r.menu.Items), 6), 8)
	r.menu.Draw(s)
	r.drawTrophy(s, medal)
	r.drawConfetti(s)
	c.Pop()
	resultBar(s).Draw(s)
}

// drawHeadline has the news race in from the left, with a streak behind it.
func (r *result) drawHeadline(s *stage.Stage) {
	const flight = 12
	text, ink := r.headline()
	late := max(0, min(flight, landedAt-r.shown()))
	x, y := canvas.Width/2-late*late*4, 14
	s.Canvas.Rect(0, y-8, canvas.Width, 37, canvas.Alpha(ui.Night, 0.7))
	for _, edge := range [...]int{y - 8, y + 28} {
		s.Canvas.GradientAcross(canvas.XYWH(0, edge, x, 1), canvas.Alpha(ink, 0), ink)
		s.Canvas.GradientAcross(canvas.XYWH(x, edge, canvas.Width/2, 1), ink, canvas.Alpha(ink, 0))
	}
	s.Canvas.TextStyled(text, x, y, canvas.TextStyle{Color: ink, Shadow: canvas.Mix(ink, ui.Night, 0.65), Scale: 3, Align: canvas.Center})
}

func (r *result) drawConfetti(s *stage.Stage) {
	if r.report.newMedal() {
		metal := describe.MedalIcon(r.report.after.Medal()).Color()
		s.UI.Confetti(trophyPlace, r.shown()-landedAt, metal, canvas.Mix(metal, ui.Bright, 0.6), canvas.Mix(metal, ui.Night, 0.25))
	}
	if r.record() || r.won() {
		for _, x := range [...]int{resultPanel.Min.X, resultPanel.Max.X} {
			s.UI.Confetti(image.Pt(x, resultPanel.Min.Y+30), r.shown()-r.fanfareTick(), ui.Party...)
		}
	}
}

// medalsOr prefers the scene's own medals, which the bots may have found since the run ended.
func (r *rivals) medalsOr(known domain.Medals) domain.Medals {
	if r.ranked && r.standing.Medals != (domain.Medals{}) {
		return r.standing.Medals
	}
	return known
}

// drawTrophy draws the run's medal. One that is new to the player is stamped into its place.
func (r *result) drawTrophy(s *stage.Stage, medal records.Medal) {
	icon, age := describe.MedalIcon(medal), ui.StampTicks+r.age
	s.Canvas.PushClip(image.Rect(resultPanel.Min.X+1, resultPanel.Min.Y+1, verdictArea.Min.X-2, ladderTop))
	switch {
	case r.report.newMedal():
		s.UI.Rays(trophyPlace, 60, icon.Color(), r.shown()-landedAt)
		age = r.shown() - trophyAt
	case r.record() || r.won():
		s.UI.Rays(trophyPlace, 60, canvas.Alpha(ui.Good, 0.7), r.shown()-landedAt)
	}
	s.Canvas.Pop()
	if medal == records.NoMedal {
		s.Art.DrawModel(render.Model{Costume: s.Settings.Costume, Scale: 3}, trophyPlace.Add(image.Pt(0, 34)), r.age)
	} else if age >= 0 {
		s.UI.Trophy(icon, trophyPlace, age)
	}
}

func (p *Scene) drawVerdict(s *stage.Stage, r *report, medal records.Medal) {
	c, area := s.Canvas, verdictArea
	x, y := area.Min.X, area.Min.Y
	c.TextStyled(p.track.Title(), x, y, canvas.TextStyle{Color: ui.Accent, MaxWidth: area.Dx()})
	width := c.TextStyled(r.run.Ticks.String(), x, y+14, canvas.TextStyle{Color: ui.Bright, Shadow: ui.Deep, Scale: 3})
	if medal != records.NoMedal {
		c.Text(medal.String()+" medal", x+width+8, y+28, describe.MedalIcon(medal).Color())
	}
	verdict, ink := verdictOf(s, r)
	c.Paragraph(verdict, x, y+44, area.Dx(), canvas.TextStyle{Color: ink})

	y = area.Max.Y - canvas.CapHeight
	facts := [][2]string{{"Deaths", strconv.Itoa(r.run.Deaths)}, {"Attempts", strconv.Itoa(r.after.Attempts)}}
	for _, fact := range facts {
		x += c.Text(fact[0], x, y, ui.Dim) + 5
		x += c.Text(fact[1], x, y, ui.Bright) + 12
	}
	const mostIcons = 5
	found, total := int(p.run.World().Runners[p.view.Actor].Inventory.Shards), p.track.Course.Shards()
	if total > mostIcons {
		s.UI.Icon(ui.Shard, x, y-3)
		c.Text(fmt.Sprintf("%d of %d", found, total), x+ui.IconSize+3, y, ui.Bright)
		return
	}
	for i := range total {
		icon := ui.NoShard
		if i < found {
			icon = ui.Shard
		}
		s.UI.Icon(icon, x+i*(ui.IconSize-2), y-3)
	}
}

func verdictOf(s *stage.Stage, r *report) (string, canvas.Color) {
	best, kind := r.before.Best, ""
	if r.run.Category == records.Assisted {
		kind = "assisted "
	}
	switch {
	case r.saveError != nil:
		return "This run could not be saved.", ui.Bad
	case !r.run.Finished():
		return "The run reached the limit of a replay, and is saved as it stands.", ui.Warn
	case slices.Contains(r.run.Flags, records.EarlierRules):
		return "Raced under the rules of an earlier release.", ui.Warn
	case !r.counts() && r.run.Own && slices.Contains(r.run.Flags, "rewound"):
		return "Level finished! For a record and a medal, run it without rewinding.", ui.Good
	case !r.counts():
		return "Practice sets no record: " + strings.Join(r.run.Flags, ", ") + ".", ui.Warn
	case !best.Finished() && r.before.Finished:
		return "Your first " + kind + "record since the update.", ui.Good
	case !best.Finished():
		return "First " + kind + "finish! Now beat your ghost.", ui.Good
	case r.newAllShardsBest() && !r.newBest():
		return "New " + kind + "all-shards record!", ui.Shard.Color()
	case r.run.Time == best.Time:
		return "Level with your " + kind + "best.", ui.Ink
	case r.newBest():
		return "New " + kind + "record!  " + (r.run.Time - best.Time).Gap(), s.Art.GapColor(-1)
	}
	return (r.run.Time - best.Time).Gap() + " behind your " + kind + "best of " + best.Time.String(), s.Art.GapColor(1)
}
