package viewer

import (
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	tableWidth = 480
	tableRows  = 12
)

var (
	tableBar = menu.Bar{{Action: input.MenuConfirm, Text: "Watch this runner"}, {Action: input.MenuBack, Text: "Close"}}

	columns = [...]struct {
		title    string
		x, width int
		align    canvas.Align
	}{
		{"", 0, 30, canvas.Right}, {"Runner", 40, 120, canvas.Left}, {"Time", 160, 60, canvas.Right},
		{"Behind", 222, 54, canvas.Right}, {"Deaths", 278, 46, canvas.Right}, {"Run", 338, 128, canvas.Left},
	}
)

// table is the result of a race.
type table struct {
	race  *race.Race
	title string
	body  image.Rectangle
	list  menu.List
}

// newTable lists the entrants of a race that is at its end, and then the files left out.
func newTable(s *stage.Stage, r *race.Race, watch func(*race.Entrant)) *table {
	r.Rank()
	t := &table{race: r, title: "Results: " + broadcast.Title(r)}
	for _, e := range r.Standings {
		t.list.Items = append(t.list.Items, menu.Button("", func() {
			s.Pop()
			watch(e)
		}))
	}
	if len(r.LeftOut) > 0 {
		t.list.Items = append(t.list.Items, menu.Heading("Left out"))
	}
	for _, problem := range r.LeftOut {
		t.list.Items = append(t.list.Items, menu.Button(problem.Brief(), func() { menu.TellAbout(s, "Left out", problem.Brief(), folderOf(problem)) }))
	}
	t.body = ui.DialogBody(tableWidth, (1+min(len(t.list.Items), tableRows))*ui.RowHeight)
	t.list.Area = t.body
	t.list.Area.Min.Y += ui.RowHeight
	t.list.DrawRow = func(i int, area image.Rectangle, selected bool) {
		if i < len(r.Standings) {
			t.drawRow(s, r.Standings[i], area, selected)
		}
	}
	return t
}

func (*table) Overlay() {}

func (t *table) Update(s *stage.Stage) {
	if tableBar.Back(s) {
		s.Pop()
		return
	}
	t.list.Update(s)
}

func (t *table) Draw(s *stage.Stage) {
	s.UI.Dialog(t.title, t.body)
	head := canvas.XYWH(t.body.Min.X, t.body.Min.Y, t.body.Dx(), ui.RowHeight)
	for i, column := range columns {
		drawCell(s, head, i, column.title, ui.Dim)
	}
	t.list.Draw(s)
	tableBar.Draw(s)
}

func drawCell(s *stage.Stage, row image.Rectangle, column int, text string, ink canvas.Color) {
	c := columns[column]
	s.UI.Label(canvas.XYWH(row.Min.X+c.x, row.Min.Y, c.width, row.Dy()), text, ink, c.align)
}

func (t *table) drawRow(s *stage.Stage, e *race.Entrant, row image.Rectangle, selected bool) {
	ink := ui.Ink
	if selected {
		ink = ui.Bright
	}
	place, behind := "–", ""
	result, resultInk := broadcast.Note(e)
	if e.Status == race.Finished {
		place = strconv.Itoa(e.Place)
		if e.Place > 1 {
			behind, resultInk = (e.Time - t.race.Best).Gap(), ink
		}
	}
	drawCell(s, row, 0, place, ink)
	drawCell(s, row, 1, e.Name, ink)
	drawCell(s, row, 2, result, resultInk)
	drawCell(s, row, 3, behind, ui.Dim)
	drawCell(s, row, 4, strconv.Itoa(len(e.Deaths)), ink)
	if aids := strings.Join(campaign.Rules().Aids(e.Replay), ", "); aids != "" {
		drawCell(s, row, 5, aids, ui.Warn)
	} else if e.File != "" {
		drawCell(s, row, 5, strings.TrimSuffix(filepath.Base(e.File), replays.Extension), ui.Dim)
	} else {
		drawCell(s, row, 5, e.Replay.Runners[e.Actor].Driver.String(), ui.Dim)
	}
}
