package editor

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

func problemName(kind bots.ProblemKind) string { return strings.ReplaceAll(string(kind), "-", " ") }

// drawProblems shades each trap and death loop, and names those that are in view.
func (e *Editor) drawProblems() {
	for _, p := range e.prover.Answer().Found() {
		e.shade(p.Area.Contains, canvas.Alpha(ui.Bad, 0.3))
		if at := e.view.middleOf(p.At); at.In(mapArea) {
			name := "⚠ " + problemName(p.Kind)
			e.tag(name, at.Sub(image.Pt(canvas.TextWidth(name)/2+3, canvas.LineHeight/2)), ui.Bad)
		}
	}
}

// drawHeat puts a glow wherever the human bot died. It is larger and paler where more
// of the runs did, on one scale for all levels, and stays visible from afar.
func (e *Editor) drawHeat() {
	rating := e.prover.Answer().Rating
	if rating == nil || e.hideHeat {
		return
	}
	tile := float64(max(e.view.areaOf(edit.Area{Width: 1, Height: 1}).Dx(), 5))
	// The rings of all the glows go down one after another, so that neighbours merge.
	for _, ring := range heatRings {
		for _, heat := range rating.Heat {
			share := min(float64(heat.Deaths)/float64(rating.Runs), 1)
			radius := tile * (0.55 + 2*math.Sqrt(share) - ring.inset)
			if at := e.view.middleOf(heat.Cell); at.In(mapArea.Inset(-int(radius))) {
				e.disc(at, radius, ring.ink)
			}
		}
	}
	for _, heat := range rating.Heat {
		if at := e.view.middleOf(heat.Cell); e.view.Zoom >= 0 && at.In(mapArea) {
			e.tagDeath(at, ui.Bright)
		}
	}
}

// heatRings are a glow from the outside in, with insets in tiles. The dark rim sets it
// off from a sunset or a furnace.
var heatRings = [...]struct {
	inset float64
	ink   canvas.Color
}{
	{0, canvas.Alpha(ui.Night, 0.5)}, {0.2, canvas.Alpha(canvas.RGB(0xff3828), 0.55)},
	{0.75, canvas.Alpha(canvas.RGB(0xff9420), 0.7)}, {1.2, canvas.Alpha(canvas.RGB(0xfff0a0), 0.8)},
}

func (e *Editor) disc(at image.Point, radius float64, ink canvas.Color) {
	for y := -int(radius); y < int(radius); y++ {
		half := int(math.Sqrt(radius*radius - (float64(y)+0.5)*(float64(y)+0.5)))
		e.stage.Canvas.Rect(at.X-half, at.Y+y, 2*half, 1, ink)
	}
}

// findingAtCursor explains the problem or the glow under the cursor, if there is one.
func (e *Editor) findingAtCursor() string {
	if e.gesture != nil || !e.overMap() {
		return ""
	}
	a := e.prover.Answer()
	for _, p := range a.Found() {
		if p.Area.Contains(e.cursor()) {
			return fmt.Sprintf("A %s: %s", problemName(p.Kind), p.Kind.Meaning())
		}
	}
	if a.Rating != nil && !e.hideHeat {
		if deaths := a.Rating.DeathsAround(e.cursor()); deaths > 0 {
			return fmt.Sprintf("The human bot died here %s in %d runs", plural.Count(deaths, "time"), a.Rating.Runs)
		}
	}
	return ""
}
