package marathon

import (
	"image"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

const tableHead, tableRow = 22, 24

// table is a marathon's splits, with a row for each level.
type table struct {
	area  image.Rectangle
	title string
	// shown may lack the time of some levels. against may be the zero Marathon.
	shown, against records.Marathon
	// earlier are the marathons whose times on a level must all be beaten for it to be gold.
	earlier []records.Marathon
	first   int
}

func (t *table) rows() int { return (t.area.Dy() - tableHead - 2) / tableRow }

func (t *table) scrolls() bool { return len(t.shown.Levels) > t.rows() }

// prompts are those of a screen that has the table.
func (t *table) prompts() menu.Bar {
	if !t.scrolls() {
		return menu.SelectOrBack
	}
	return menu.Bar{menu.SelectOrBack[0], {Action: input.MenuRight, Text: "More levels"}, menu.Back}
}

func (t *table) update(s *stage.Stage) {
	mouse, last := s.Input.Mouse(), len(t.shown.Levels)-t.rows()
	if t.first += mouse.Swiped(t.area, tableRow); mouse.At.In(t.area) {
		t.first -= mouse.Wheel
	}
	switch {
	case s.Input.Repeated(input.MenuLeft):
		t.first -= t.rows()
	case !t.prompts().Pressed(s, input.MenuRight):
	case t.first >= last:
		t.first = 0
	default:
		t.first += t.rows()
	}
	t.first = max(0, min(t.first, last))
}

func (t *table) isGold(level records.MarathonLevel) (gold bool) {
	for _, m := range t.earlier {
		if ticks := m.TicksAt(level.BuiltIn); ticks > 0 && !m.Outdated {
			if gold = level.Ticks < ticks; !gold {
				return false
			}
		}
	}
	return gold
}

// cells cuts a row into its columns. There is none for the gap without a marathon to compare with.
func (t *table) cells(row image.Rectangle) (name, time, total, gap image.Rectangle) {
	const width = 54
	column := func() image.Rectangle {
		row.Max.X -= width
		return image.Rect(row.Max.X, row.Min.Y, row.Max.X+width, row.Max.Y)
	}
	if t.against.Finished() {
		gap = column()
	}
	total, time = column(), column()
	return row, time, total, gap
}

func (t *table) draw(s *stage.Stage) {
	s.UI.Panel(t.area)
	head := canvas.XYWH(t.area.Min.X+ui.Padding, t.area.Min.Y+1, t.area.Dx()-2*ui.Padding-4, tableHead-2)
	name, time, total, gap := t.cells(head)
	s.UI.Label(name, t.title, ui.Violet, canvas.Left)
	s.UI.Label(time, "Level", ui.Dim, canvas.Right)
	s.UI.Label(total, "Clock", ui.Dim, canvas.Right)
	if t.against.Finished() {
		s.UI.Label(gap, "Gap", ui.Dim, canvas.Right)
	}
	s.Canvas.Rect(t.area.Min.X+1, head.Max.Y, t.area.Dx()-2, 1, ui.Raised)
	var clock, longest domain.Tick
	for _, level := range t.shown.Levels {
		longest = max(longest, level.Ticks)
	}
	whole := true
	for i, level := range t.shown.Levels {
		if clock, whole = clock+level.Ticks, whole && level.Ticks > 0; !whole {
			clock = 0
		}
		if at := i - t.first; at >= 0 && at < t.rows() {
			t.drawRow(s, i, clock, longest, canvas.XYWH(head.Min.X, t.area.Min.Y+tableHead+2+at*tableRow, head.Dx(), tableRow))
		}
	}
	if t.scrolls() {
		track := image.Rect(t.area.Max.X-10, head.Max.Y+3, t.area.Max.X-1, t.area.Max.Y-3)
		s.UI.ScrollBar(track, ui.Scroll{First: t.first, Shown: t.rows(), Total: len(t.shown.Levels)}, false)
	}
}

// drawRow underlines a level with a bar as long as its time.
func (t *table) drawRow(s *stage.Stage, i int, clock, longest domain.Tick, row image.Rectangle) {
	const indent = 19
	level, ink, bar := t.shown.Levels[i], ui.Ink, ui.Accent
	if t.isGold(level) {
		ink, bar = ui.Gold.Color(), ui.Gold.Color()
	}
	row.Max.Y -= 6
	name, time, total, gap := t.cells(row)
	s.UI.Label(canvas.XYWH(row.Min.X, row.Min.Y, indent-7, row.Dy()), strconv.Itoa(i+1), ui.Faint, canvas.Right)
	name.Min.X += indent
	track := canvas.XYWH(name.Min.X, row.Max.Y-1, name.Dx(), 3)
	s.Canvas.Fill(track, ui.Raised)
	track.Max.X = track.Min.X + int(int64(track.Dx())*int64(level.Ticks)/int64(max(longest, 1)))
	s.Canvas.GradientAcross(track, canvas.Mix(bar, ui.Slate, 0.7), bar)
	name.Min.X += s.UI.Label(name, level.Name, ui.Bright, canvas.Left) + 6
	s.UI.Label(name, mishaps(level.Restarts, level.Deaths, name.Dx()), ui.Dim, canvas.Right)
	s.UI.Label(time, describe.Time(level.Ticks), ink, canvas.Right)
	s.UI.Label(total, describe.Time(clock), ui.Bright, canvas.Right)
	if behind := t.shown.Gap(t.against, i+1); t.against.TicksAt(level.BuiltIn) > 0 {
		s.UI.Label(gap, behind.Gap(), s.Art.GapColor(behind), canvas.Right)
	}
}

// mishaps counts what went wrong, leaving out the deaths if both do not fit a width.
func mishaps(restarts, deaths, width int) string {
	var words []string
	if restarts > 0 {
		words = append(words, plural.Count(restarts, "restart"))
	}
	if deaths > 0 {
		words = append(words, plural.Count(deaths, "death"))
	}
	if text := strings.Join(words, ", "); len(words) < 2 || canvas.TextWidth(text) <= width {
		return text
	}
	return words[0]
}

// details sums up how a marathon went.
func details(m records.Marathon) string {
	var restarts, deaths int
	for _, level := range m.Levels {
		restarts, deaths = restarts+level.Restarts, deaths+level.Deaths
	}
	text := mishaps(restarts, deaths, canvas.Width) + "."
	if restarts+deaths == 0 {
		text = "No restarts and no deaths."
	}
	if len(m.Flags) > 0 {
		text += " Flags: " + strings.Join(m.Flags, ", ") + "."
	}
	if m.Outdated {
		text += " It does not finish today's levels."
	}
	return text
}
