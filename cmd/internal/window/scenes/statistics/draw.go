package statistics

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

var (
	totalArea  = canvas.XYWH(ui.Margin, ui.HeaderHeight, 236, 66)
	medalsArea = image.Rect(totalArea.Max.X+6, totalArea.Min.Y, ui.Content.Max.X, totalArea.Max.Y)
	worldsArea = canvas.XYWH(ui.Margin, totalArea.Max.Y+6, ui.Content.Dx(), 138)
	factsArea  = image.Rect(ui.Margin, worldsArea.Max.Y+6, ui.Margin+412, ui.Bar.Min.Y-5)
	chartArea  = image.Rect(factsArea.Max.X+6, factsArea.Min.Y, ui.Content.Max.X, factsArea.Max.Y)
)

// Draw draws the page.
func (sc *Scene) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	note := s.Settings.Name
	if sc.assisted {
		note += ", with assists"
	}
	if len(sc.Dates) > 0 {
		note += ", since " + sc.Dates[0].Local().Format("2 Jan 2006")
	}
	s.UI.Header("Statistics", note)
	if sc.feed.Shown() {
		sc.drawTotal(s)
		sc.drawMedals(s)
		sc.drawWorlds(s)
		sc.drawFacts(s)
		sc.drawChart(s)
	} else {
		s.UI.Label(ui.Content, "Checking runs...", ui.Dim, canvas.Center)
	}
	sc.bar(s).Draw(s)
}

// drawTotal says which levels the total lacks, or else what it would be with every segment at its best.
func (sc *Scene) drawTotal(s *stage.Stage) {
	s.UI.Panel(totalArea)
	x, y := totalArea.Min.X+10, totalArea.Min.Y+8
	total, levels := sc.Whole.Bests()
	note, ink := fmt.Sprintf("on %d of %d levels", levels, len(sc.Whole.Levels)), ui.Accent
	switch levels {
	case 0:
		note, ink = "Finish a level to set your first.", ui.Faint
	case len(sc.Whole.Levels):
		segments, _ := sc.Whole.Total(library.LevelTally.SumOfBest)
		note = "Your best segments make " + segments.String()
	}
	s.Canvas.Text("Total of your bests", x, y, ui.Dim)
	s.Canvas.TextStyled(describe.Time(total), x, y+13, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 3})
	s.Canvas.Text(note, x, y+43, ui.Ink)
}

func (sc *Scene) drawMedals(s *stage.Stage) {
	const trophies = 5
	s.UI.Panel(medalsArea)
	width, x := (medalsArea.Dx()-8)/trophies, medalsArea.Min.X+5
	trophy := func(icon, unwon ui.Icon, name string, count int) {
		ink := icon.Color()
		if count == 0 {
			icon, ink = unwon, ui.Faint
		}
		s.UI.LargeIcon(icon, x, medalsArea.Min.Y+7)
		s.Canvas.TextStyled(strconv.Itoa(count), x+ui.LargeIconSize+3, medalsArea.Min.Y+19, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 2})
		s.UI.Label(canvas.XYWH(x, medalsArea.Max.Y-20, width-8, 14), name, ui.Dim, canvas.Center)
		x += width
	}
	for medal := records.Bronze; medal <= records.Ace; medal++ {
		trophy(describe.MedalIcon(medal), ui.NoMedal, medal.String(), sc.Whole.Medals(medal))
	}
	trophy(ui.Shard, ui.NoShard, "All shards", sc.Whole.Badges())
}

// worldCells cuts a row into the world's name, its levels' medals, and the columns of worldColumns.
func worldCells(row image.Rectangle) (name, medals image.Rectangle, columns [len(worldColumns)]image.Rectangle) {
	const nameWidth, width = 72, 76
	for i := range columns {
		columns[i] = canvas.XYWH(row.Max.X-(len(columns)-i)*width, row.Min.Y, width, row.Dy())
	}
	return canvas.XYWH(row.Min.X, row.Min.Y, nameWidth, row.Dy()), image.Rect(row.Min.X+nameWidth, row.Min.Y, columns[0].Min.X, row.Max.Y), columns
}

var worldColumns = [...]string{"Bests", "Against ace", "All shards", "Marathon"}

func (sc *Scene) drawWorlds(s *stage.Stage) {
	const head = 19
	s.UI.Panel(worldsArea)
	row := canvas.XYWH(worldsArea.Min.X+10, worldsArea.Min.Y+1, worldsArea.Dx()-20, head)
	name, _, columns := worldCells(row)
	s.UI.Label(name, "Worlds", ui.Violet, canvas.Left)
	for i, title := range worldColumns {
		s.UI.Label(columns[i], title, ui.Dim, canvas.Right)
	}
	row = canvas.XYWH(row.Min.X, row.Max.Y, row.Dx(), (worldsArea.Dy()-head-2)/(len(sc.Worlds)+1))
	for i, world := range sc.Worlds {
		if i%2 == 0 {
			s.Canvas.Fill(image.Rect(worldsArea.Min.X+1, row.Min.Y, worldsArea.Max.X-1, row.Max.Y), canvas.Alpha(ui.Raised, 0.45))
		}
		drawTally(s, world, row, ui.Ink)
		_, medals, _ := worldCells(row)
		drawLevels(s, world.Levels, medals)
		row = row.Add(image.Pt(0, row.Dy()))
	}
	s.UI.Rule(worldsArea.Min.X+1, row.Min.Y, worldsArea.Dx()-2)
	row = row.Add(image.Pt(0, 2))
	drawTally(s, sc.Whole, row, ui.Accent)
	_, medals, _ := worldCells(row)
	sc.drawSpread(s, ui.Centered(medals, medals.Dx(), 5))
}

// drawTally gives a total only where every level has a part in it, and otherwise says how many do.
func drawTally(s *stage.Stage, t library.Tally, row image.Rectangle, ink canvas.Color) {
	name, _, columns := worldCells(row)
	s.UI.Label(name, t.Name, ui.Bright, canvas.Left)
	total := func(column int, ink canvas.Color, time domain.Tick, levels int) {
		text := time.String()
		if levels < len(t.Levels) {
			text, ink = fmt.Sprintf("%d of %d", levels, len(t.Levels)), ui.Dim
		}
		s.UI.Label(columns[column], text, ink, canvas.Right)
	}
	bests, levels := t.Bests()
	total(0, ink, bests, levels)
	if ace, aces := t.Total(func(l library.LevelTally) domain.Tick { return l.Medals.Ace }); min(levels, aces) == len(t.Levels) {
		gapInk := ui.Dim // nearly everybody is behind, which is no fault
		if bests <= ace {
			gapInk = s.Art.GapColor(-1)
		}
		s.UI.Label(columns[1], (bests - ace).Gap(), gapInk, canvas.Right)
	} else {
		s.UI.Label(columns[1], describe.Time(0), ui.Faint, canvas.Right)
	}
	shards, levels := t.Total(func(l library.LevelTally) domain.Tick { return l.AllShardsBest.Time })
	total(2, ui.Shard.Color(), shards, levels)
	if t.Marathon == 0 {
		ink = ui.Faint
	}
	s.UI.Label(columns[3], describe.Time(t.Marathon), ink, canvas.Right)
}

// drawLevels draws each level's medal, underlined if it has the shard badge.
func drawLevels(s *stage.Stage, levels []library.LevelTally, area image.Rectangle) {
	pitch, y := min(22, area.Dx()/len(levels)), ui.TextY(area)-4
	for i, level := range levels {
		x := area.Min.X + i*pitch
		s.UI.Icon(describe.MedalIcon(level.Medal()), x, y)
		if level.AllShards {
			s.Canvas.Rect(x+1, y+ui.IconSize+1, ui.IconSize-2, 2, ui.Shard.Color())
		}
	}
}

// drawSpread is a bar in which each medal takes its share of all the levels.
func (sc *Scene) drawSpread(s *stage.Stage, bar image.Rectangle) {
	bar.Max.X -= 10
	s.Canvas.Fill(bar, ui.Raised)
	levels, from := 0, bar.Min.X
	for medal := records.Ace; medal > records.NoMedal; medal-- {
		levels += sc.Whole.Medals(medal)
		to := bar.Min.X + bar.Dx()*levels/len(sc.Whole.Levels)
		s.Canvas.Rect(from, bar.Min.Y, to-from, bar.Dy(), describe.MedalIcon(medal).Color())
		from = to
	}
}

func (sc *Scene) drawFacts(s *stage.Stage) {
	s.UI.Panel(factsArea)
	facts := [...]struct {
		name  string
		count int
	}{{"Attempts", sc.Attempts}, {"Finishes", sc.Finishes}, {"Records broken", sc.Improvements}, {"Marathons", sc.Marathons}}
	x, y, width := factsArea.Min.X+10, factsArea.Min.Y+8, factsArea.Dx()-20
	for i, fact := range facts {
		at := x + i*width/len(facts)
		s.Canvas.TextStyled(strconv.Itoa(fact.count), at, y, canvas.TextStyle{Color: ui.Bright, Shadow: ui.Deep, Scale: 2})
		s.Canvas.Text(fact.name, at, y+19, ui.Dim)
	}
	line := canvas.XYWH(x, y+33, width, 15)
	if sc.Finishes > 0 {
		text := toTheSecond(sc.Played) + " of finished runs, with " + plural.Count(sc.Deaths, "death") + "."
		if sc.Saved > 0 {
			text += " " + toTheSecond(sc.Saved) + " cut from first times."
		}
		s.UI.Label(line, text, ui.Ink, canvas.Left)
	} else {
		s.UI.Label(line, "Every finish of a built-in level adds to this page.", ui.Dim, canvas.Left)
	}
	if level, medal, short := sc.Whole.NearestMedal(); short > 0 {
		line = line.Add(image.Pt(0, line.Dy()))
		s.UI.Icon(describe.MedalIcon(medal), x, ui.TextY(line)-3)
		line.Min.X += ui.IconSize + 5
		text := fmt.Sprintf("Nearest medal: %s on %s, %s to find", medal.Word(), level.Track.Title(), describe.Span(short))
		s.UI.Label(line, text, describe.MedalIcon(medal).Color(), canvas.Left)
	}
}

// toTheSecond writes a length of time in its two largest units.
func toTheSecond(ticks domain.Tick) string {
	switch seconds := int(ticks / domain.TicksPerSecond); {
	case seconds >= 60*60:
		return fmt.Sprintf("%d h %d min", seconds/60/60, seconds/60%60)
	case seconds >= 60:
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	}
	return describe.Span(ticks)
}

func (sc *Scene) drawChart(s *stage.Stage) {
	s.UI.Panel(chartArea)
	inner := chartArea.Inset(ui.Padding)
	s.Canvas.Text("Finishes, last 4 weeks", inner.Min.X, inner.Min.Y, ui.Dim)
	most, pitch := slices.Max(sc.days), inner.Dx()/chartDays
	left, room := inner.Min.X+(inner.Dx()-pitch*chartDays)/2, inner.Dy()-16
	for i, count := range sc.days {
		bar := canvas.XYWH(left+i*pitch, inner.Max.Y-2, pitch-1, 2)
		if count == 0 {
			s.Canvas.Fill(bar, ui.Raised)
			continue
		}
		bar.Min.Y -= (room - 2) * count / most
		s.Canvas.Gradient(bar, ui.Accent, ui.Violet)
	}
}
