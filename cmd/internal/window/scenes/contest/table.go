package contest

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	tableWidth = 320
	rowHeight  = 18
	starPitch  = ui.IconSize + 2
)

// Row is how one runner stands in a round and its match.
type Row struct {
	Name  string
	Actor domain.Actor
	// Place is from 1 to 4, or 0 for none yet.
	Place int
	// Time is 0 short of the goal.
	Time domain.Tick
	Wins int
}

func (r Row) color(s *stage.Stage) canvas.Color { return s.Art.RunnerColor(int(r.Actor)) }

// Rows lists a world's runners in their running order. names are by actor.
func Rows(w *domain.World, positions *race.Positions, names []string, score race.Score) (rows []Row) {
	for _, a := range positions.Order {
		rows = append(rows, Row{names[a], a, positions.Place(w, a), w.Runners[a].FinishedAt, score[a]})
	}
	return rows
}

// TableMenu is where a menu of so many items goes, beneath a table of so many rows.
func TableMenu(s *stage.Stage, rows, items int) image.Rectangle {
	area := ui.DialogBody(tableWidth, rows*rowHeight+ui.Padding+items*menu.RowHeight(s))
	area.Min.Y += rows*rowHeight + ui.Padding
	return area
}

// DrawTable veils the screen and shows how a round ended, above the room that [TableMenu] gave for a menu.
func DrawTable(s *stage.Stage, title string, rows []Row, menuArea image.Rectangle) {
	area := menuArea
	area.Min.Y -= len(rows)*rowHeight + ui.Padding
	s.UI.Dialog(title, area)
	drawRows(s, area, rows, "did not finish")
}

// DrawStandings shows a round that is still being run, in the middle of an area such as a spare pane.
func DrawStandings(s *stage.Stage, area image.Rectangle, rows []Row) {
	drawRows(s, ui.Centered(area, min(tableWidth, area.Dx()-2*ui.Padding), len(rows)*rowHeight), rows, "")
}

func drawRows(s *stage.Stage, area image.Rectangle, rows []Row, unfinished string) {
	for i, r := range rows {
		x, y := area.Min.X+ui.Padding, area.Min.Y+i*rowHeight+5
		if r.Place > 0 {
			s.Canvas.Text(places[r.Place-1].name, x, y, places[r.Place-1].ink)
		}
		s.Canvas.TextStyled(r.Name, x+26, y, canvas.TextStyle{Color: r.color(s), MaxWidth: area.Dx() - 200})
		time, ink := unfinished, ui.Dim
		if r.Time > 0 {
			time, ink = r.Time.String(), ui.Bright
		}
		s.Canvas.TextStyled(time, area.Max.X-92, y, canvas.TextStyle{Color: ink, Align: canvas.Right})
		drawStars(s, area.Max.X-44, y-3, r.Wins)
	}
}

// drawStars draws a star for each round won and a socket for each still needed, centred on x.
func drawStars(s *stage.Stage, x, y, wins int) {
	count := min(max(race.WinsNeeded, wins), race.WinsNeeded+2)
	for i := range count {
		icon := ui.NoMedal
		if i < wins {
			icon = ui.Gold
		}
		s.UI.Icon(icon, x+(2*i-count)*starPitch/2+1, y)
	}
}
