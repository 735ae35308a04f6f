package editor

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	flashTicks = 150
	barMargin  = 6
	medalWidth = 56
	titleWidth = 130
)

// flash is a short message in the place of the hint.
type flash struct {
	text  string
	until int
}

func (e *Editor) say(text string) { e.flash = flash{text, e.stage.Ticks + flashTicks} }

// DockTop keeps toasts off the hint and the status line.
func (*Editor) DockTop() int { return hintArea.Min.Y }

func (e *Editor) hint() (string, canvas.Color) {
	hint := e.hovered().hint
	switch {
	case e.stage.Ticks < e.flash.until:
		return e.flash.text, ui.Bright
	case hint != "":
		return hint, ui.Ink
	case e.gesture != nil && e.gesture.floating:
		return "Click: put it down   Esc: cancel", ui.Ink
	case e.gesture == nil && e.overMap() && e.tool != resizeTool && !e.level().Contains(e.cursor()):
		return "This is outside the map. Resize (C) makes it larger.", ui.Dim
	}
	if finding := e.findingAtCursor(); finding != "" {
		return finding, ui.Ink
	}
	if e.tool == brushTool && tiles.Sloped(e.piece) {
		return slopeHint, ui.Dim
	}
	return tools()[e.tool].hint, ui.Dim
}

func (e *Editor) drawHint() {
	p, row := e.stage.UI, sides(hintArea)
	e.stage.Canvas.Fill(hintArea, ui.Slate)
	e.stage.Canvas.Rect(0, hintArea.Min.Y, hintArea.Dx(), 1, ui.Edge)
	if e.stage.Top() != stage.Scene(e) { // a dialog's prompts would cut the words in half
		return
	}
	place := fmt.Sprintf("%d%%", int(math.Ldexp(100, int(e.view.Zoom))))
	if c := e.cursor(); e.overMap() && e.level().Contains(c) {
		place = fmt.Sprintf("%s  [%d, %d]   %s", e.level().At(c), c.Col, c.Row, place)
	}
	row.Max.X -= p.Label(row, place, ui.Dim, canvas.Right) + barMargin
	text, ink := e.hint()
	p.Label(row, text, ink, canvas.Left)
}

func sides(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X+barMargin, r.Min.Y, r.Max.X-barMargin, r.Max.Y)
}

// verdict words an answer for the status line.
func verdict(a *proof.Answer) (string, canvas.Color) {
	switch a.Verdict {
	case proof.Unplayable:
		return "⚠ not playable yet: " + a.Problem.Error(), ui.Warn
	case proof.NoRoute:
		if a.Impossible {
			return "✗ no route found: the goal is shut off", ui.Bad
		}
		return "✗ no route found", ui.Bad
	case proof.Finishable:
		by := "by " + a.Finish.By
		if a.BeyondRookie {
			by = fmt.Sprintf("only by %s, not %s", a.Finish.By, bots.Rookie)
		}
		return fmt.Sprintf("✓ finishable in %s %s", a.Finish.Time, by), ui.Good
	}
	if a.Broken != nil {
		return "the last run now fails; searching", ui.Warn
	}
	return "searching for a route", ui.Warn
}

// problemCount words the traps and death loops for the status line. It is empty if there are none.
func problemCount(a *proof.Answer) string {
	var parts []string
	for _, kind := range [...]bots.ProblemKind{bots.Trap, bots.DeathLoop} {
		n := 0
		for _, p := range a.Found() {
			if p.Kind == kind {
				n++
			}
		}
		if n > 0 {
			parts = append(parts, plural.Count(n, problemName(kind)))
		}
	}
	if a.Problems != nil && a.Problems.Partial {
		parts = append(parts, "partly checked")
	}
	return strings.Join(parts, ", ")
}

// nextTrouble is the place that N goes to. Several take turns.
func (e *Editor) nextTrouble() (at domain.Cell, ok bool) {
	places := e.prover.Answer().Troubles()
	if len(places) == 0 {
		return at, false
	}
	return places[e.troublesShown%len(places)], true
}

// statusButton leads from the status line to the place that it is about.
func (e *Editor) statusButton() button {
	at, ok := e.nextTrouble()
	if !ok {
		return button{}
	}
	return button{area: statusArea, hint: fmt.Sprintf("Show the trouble, at [%d, %d] (N)", at.Col, at.Row), do: e.showTrouble}
}

func (e *Editor) showTrouble() {
	if at, ok := e.nextTrouble(); ok {
		e.troublesShown++
		e.view.Zoom = max(e.view.Zoom, 0)
		e.view.place(pixelOf(at.Box().Centre()), mapMiddle)
	}
}

func (e *Editor) drawStatus() {
	p, row, a := e.stage.UI, sides(statusArea), e.prover.Answer()
	e.stage.Canvas.Fill(statusArea, ui.Night)
	e.drawFace(e.statusButton())
	row.Max.X -= e.drawTitle(row) + barMargin
	text, ink := verdict(a)
	row.Min.X += p.Label(row, text, ink, canvas.Left) + 2*barMargin
	if count := problemCount(a); count != "" {
		row.Min.X += p.Label(row, "⚠ "+count, ui.Bad, canvas.Left) + 2*barMargin
	}
	if a.Rating != nil {
		row.Min.X += p.Label(row, fmt.Sprintf("difficulty %d", a.Rating.Difficulty), ui.Ink, canvas.Left) + 2*barMargin
	}
	if a.Verdict == proof.Finishable {
		times := e.medals()
		for _, m := range medalsOf(&times) {
			if *m.time != 0 && row.Dx() > medalWidth {
				p.Icon(m.icon, row.Min.X, ui.TextY(row)-3)
				row.Min.X += ui.IconSize + 2
				row.Min.X += p.Label(row, m.time.Short(), m.icon.Color(), canvas.Left) + barMargin
			}
		}
	}
	if a.Estimate && row.Dx() > medalWidth {
		row.Min.X += p.Label(row, "estimated", ui.Faint, canvas.Left) + barMargin
	}
	if a.Busy() {
		e.drawBusy(row)
	}
}

func (e *Editor) drawBusy(row image.Rectangle) {
	for i := range 3 {
		ink := ui.Faint
		if e.stage.Ticks/10%3 == i {
			ink = ui.Accent
		}
		e.stage.Canvas.Rect(row.Min.X+4*i, ui.TextY(row)+3, 2, 2, ink)
	}
}

func (e *Editor) drawTitle(row image.Rectangle) int {
	title, ink := e.doc.Title(), ui.Dim
	switch {
	case e.saving:
		title = "saving " + title
	case e.doc.Dirty():
		title, ink = "● "+title, ui.Bright
	}
	row.Min.X = row.Max.X - titleWidth
	return e.stage.UI.Label(row, title, ink, canvas.Right)
}
