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

const (
	splitRows   = 8
	splitHeight = 13
)

var (
	resultPanel    = canvas.XYWH(60, 47, 520, 286)
	verdictArea    = canvas.XYWH(76, 61, 196, 170)
	resultMenuArea = canvas.XYWH(72, 236, 200, 5*ui.RowHeight)
	splitsArea     = canvas.XYWH(300, 61, 264, 160)
	medalsArea     = canvas.XYWH(300, 239, 264, 84)
	// For a finger, the menu takes the place of the medals too.
	resultTiles = menu.Tiles{Area: canvas.XYWH(65, 226, 510, 96), Columns: 3}
)

func (p *Scene) drawResult(s *stage.Stage) {
	r := p.result
	// The panel drops into place.
	rise := max(resultDelay+8-r.age, 0)
	s.Canvas.Fill(ui.Screen, canvas.Alpha(ui.Night, 0.5-float32(rise)/16))
	s.Canvas.PushOffset(0, -rise*rise/4)
	s.UI.Panel(resultPanel)
	if r.duel != nil {
		r.duel.draw(s, r.replay.Result.Time())
	}
	p.drawVerdict(s, r.report)
	against := r.report.before.Best
	if r.duel != nil {
		against = r.duel.rival.Run
	}
	drawSplits(s, r.report, against, r.firstRow)
	divider := splitsArea.Dy()
	if !s.Input.Touching() {
		divider = resultPanel.Dy() - 28
		drawMedals(s, p.rivals.medalsOr(r.report.after.Medals), r.report.after.Record)
	}
	s.Canvas.Rect(splitsArea.Min.X-15, splitsArea.Min.Y, 1, divider, ui.Raised)
	r.menu.Draw(s)
	s.Canvas.Pop()
	resultBar.Draw(s)
}

// medalsOr prefers the scene's own medals, which the bots may have found since the run ended.
func (r *rivals) medalsOr(known domain.Medals) domain.Medals {
	if r.ranked && r.standing.Medals != (domain.Medals{}) {
		return r.standing.Medals
	}
	return known
}

func (p *Scene) drawVerdict(s *stage.Stage, r *report) {
	c, area := s.Canvas, verdictArea
	x, y := area.Min.X, area.Min.Y
	c.TextStyled(p.track.Title(), x, y, canvas.TextStyle{Color: ui.Accent, MaxWidth: area.Dx()})

	medal := records.NoMedal
	if r.counts() {
		medal = records.MedalFor(p.rivals.medalsOr(r.after.Medals), r.run.Time)
	}
	s.UI.LargeIcon(describe.MedalIcon(medal), x, y+16)
	time, scale := r.run.Ticks.String(), 3
	if len(time) > len("00:00.00") {
		scale = 2
	}
	c.TextStyled(time, x+ui.LargeIconSize+10, y+17, canvas.TextStyle{Color: ui.Bright, Shadow: ui.Deep, Scale: scale})
	if medal != records.NoMedal {
		c.Text(medal.String()+" medal", x+ui.LargeIconSize+10, y+46, describe.MedalIcon(medal).Color())
	}
	verdict, ink := verdictOf(s, r)
	c.Paragraph(verdict, x, y+68, area.Dx(), canvas.TextStyle{Color: ink})

	facts := [][2]string{{"Deaths", strconv.Itoa(r.run.Deaths)}, {"Attempts", strconv.Itoa(r.after.Attempts)}}
	if total := p.track.Course.Shards(); total > 0 {
		shards := fmt.Sprintf("%d of %d", p.run.World().Runners[p.view.Actor].Inventory.Shards, total)
		facts = append(facts, [2]string{"Shards", shards})
		if r.run.AllShards {
			s.UI.Icon(ui.Shard, area.Max.X-canvas.TextWidth(shards)-ui.IconSize-8, y+108+2*16-3)
		}
	}
	s.UI.Rule(x, y+98, area.Dx())
	for i, fact := range facts {
		c.Text(fact[0], x, y+108+i*16, ui.Dim)
		right(s, fact[1], area.Max.X-4, y+108+i*16, ui.Ink)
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
		return "Practice (" + strings.Join(r.run.Flags, ", ") + "): sets no record.", ui.Warn
	case !best.Finished() && r.before.Finished:
		return "Your first " + kind + "record since the update.", ui.Good
	case !best.Finished():
		return "First " + kind + "finish! Now beat your ghost.", ui.Good
	case r.newAllShardsBest() && !r.newBest():
		return "New " + kind + "all-shards record!", ui.Shard.Color()
	case r.run.Time == best.Time:
		return "Level with your " + kind + "best.", ui.Ink
	case r.newBest():
		return "New " + kind + "record!  " + render.Gap(r.run.Time-best.Time), s.Art.GapColor(-1)
	}
	return render.Gap(r.run.Time-best.Time) + " behind your " + kind + "best of " + best.Time.String(), s.Art.GapColor(1)
}

// drawSplits is a row for each checkpoint and the goal: the time there, the gap
// to another run, the segment that led to it, and that segment's best.
func drawSplits(s *stage.Stage, r *report, against records.Run, first int) {
	c, area := s.Canvas, splitsArea
	columns := [4]int{area.Min.X + 100, area.Min.X + 150, area.Min.X + 208, area.Max.X - 4}
	y := area.Min.Y
	c.Text("Splits", area.Min.X, y, ui.Accent)
	for i, title := range [4]string{"Time", "Gap", "Segment", "Best"} {
		right(s, title, columns[i], y, ui.Dim)
	}
	y += 18
	segments := r.run.Segments()
	var time domain.Tick
	for i, segment := range segments {
		if time += segment.Ticks; i < first || i >= first+splitRows {
			continue
		}
		name, rival := "Split "+strconv.Itoa(i+1), splitOf(against, segment.To)
		if segment.To == domain.NoPiece {
			name, rival = "Goal", against.Time
		}
		c.Text(name, area.Min.X, y, ui.Ink)
		right(s, time.String(), columns[0], y, ui.Bright)
		if rival > 0 {
			right(s, render.Gap(time-rival), columns[1], y, s.Art.GapColor(time-rival))
		}
		ink := ui.Ink
		if was, ok := r.before.Segments[segment.Leg]; ok && r.counts() && segment.Ticks < was {
			ink = ui.Gold.Color()
		}
		right(s, segment.Ticks.String(), columns[2], y, ink)
		if best, ok := r.after.Segments[segment.Leg]; ok {
			right(s, best.String(), columns[3], y, ui.Dim)
		}
		y += splitHeight
	}
	if len(segments) > splitRows {
		track := image.Rect(area.Max.X, area.Min.Y+16, area.Max.X+8, y-2)
		s.UI.ScrollBar(track, ui.Scroll{First: first, Shown: splitRows, Total: len(segments)}, false)
	}
	if sum := r.after.SumOfBest(); sum > 0 {
		s.UI.Rule(area.Min.X, y+1, area.Dx())
		c.Text("Sum of best segments", area.Min.X, y+9, ui.Dim)
		right(s, sum.String(), columns[3], y+9, ui.Bright)
	}
}

// drawMedals is the ladder of medals, with how far the next ones are.
func drawMedals(s *stage.Stage, times domain.Medals, record records.Record) {
	x, y, best := medalsArea.Min.X, medalsArea.Min.Y, record.Best.Time
	if times == (domain.Medals{}) {
		return
	}
	s.Canvas.Text("Medals", x, y, ui.Accent)
	for medal := records.Ace; medal > records.NoMedal; medal-- {
		time := medal.Time(times)
		if time == 0 {
			continue
		}
		y += 17
		s.UI.Icon(describe.MedalIcon(medal), x, y-3)
		s.Canvas.Text(medal.String(), x+ui.IconSize+6, y, describe.MedalIcon(medal).Color())
		right(s, time.String(), x+150, y, ui.Ink)
		switch {
		case record.Medal(times) >= medal:
			right(s, "earned", medalsArea.Max.X-4, y, ui.Good)
		case best > 0:
			right(s, strings.TrimPrefix(render.Gap(best-time), "+")+" to find", medalsArea.Max.X-4, y, ui.Dim)
		}
	}
}

func right(s *stage.Stage, text string, x, y int, ink canvas.Color) {
	s.Canvas.TextStyled(text, x, y, canvas.TextStyle{Color: ink, Align: canvas.Right})
}
