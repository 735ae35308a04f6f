package render

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// runRight holds the stick, and calls see after each tick until the goal or a wall.
func runRight(t *testing.T, level *domain.Level, see func(*domain.World, *View)) {
	w, view := worldOn(t, level, 1), NewArt(canvas.New()).NewView(SplitScreen(0, 1))
	for !w.Finished() && w.Runners[0].Wall == 0 && w.Tick < 400 {
		view.Observe(w, w.Step([]domain.Command{{Tick: w.Tick, Kind: domain.Move, X: domain.FullTilt}}))
		view.Update(w)
		see(w, view)
	}
}

func TestFeetAreDrawnOnTheGroundAllOverAHill(t *testing.T) {
	level, sunk := levelOf(`............. ............. ............. ....([##])... .S./######\.. ############# ############G`), 0
	runRight(t, level, func(w *domain.World, _ *View) {
		r := &w.Runners[0]
		feet := r.Feet()
		feet.Y += domain.Fixed(sag(level, r.Box())) * domain.Pixel
		sunk = max(sunk, sag(level, r.Box()))
		if !w.SolidAt(feet.Add(domain.Vec{Y: domain.Pixel})) || w.SolidAt(feet.Sub(domain.Vec{Y: domain.Pixel})) {
			t.Errorf("tick %d: the feet are drawn at %v", w.Tick, pointOf(feet))
		}
	})
	if sunk != 6 {
		t.Errorf("the figure was lowered by at most %d px", sunk)
	}
}

func TestTheCameraLooksAheadDownAHill(t *testing.T) {
	const width, height, top, drop = 160, 90, 20, 40
	level := &domain.Level{Width: width, Height: height, Tiles: make([]domain.Tile, width*height)}
	for i := range level.Tiles {
		col, row := i%width, i/width
		switch ground := top + min(max(col-25, 0), drop); {
		case row == ground && col >= 25 && col < 25+drop:
			level.Tiles[i] = domain.SlopeDown
		case row >= ground:
			level.Tiles[i] = domain.Solid
		default:
			level.Tiles[i] = domain.Air
		}
	}
	level.Tiles[(top-1)*width+22], level.Tiles[(top+drop-1)*width+120] = domain.Start, domain.Goal
	fast := 0
	runRight(t, level, func(w *domain.World, view *View) {
		r := &w.Runners[0]
		if r.VX != w.Tuning().SlopeSpeed {
			return
		}
		fast++
		at, left := view.ToScreen(r.Feet()), (top+drop)*tileSize-r.Feet().Y.Pixels()
		if canvas.Width-at.X < 26*tileSize || canvas.Height-at.Y < min(left, 9*tileSize) {
			t.Errorf("tick %d: the runner is at %v on the screen", w.Tick, at)
		}
	})
	if fast == 0 {
		t.Error("the runner never reached full speed")
	}
}

func TestPostsReachTheSurfaceOfASlope(t *testing.T) {
	level := levelOf(`.... ./#. ####`)
	for cell, want := range map[domain.Cell]int{{Col: 1}: 24, {Col: 1, Row: 1}: 24, {Col: 2}: 16, {Col: 3, Row: 1}: 32} {
		if got := footOf(level, cell); got != want {
			t.Errorf("a post at %v ends at %d, want %d", cell, got, want)
		}
	}
}

func TestWhatRestsOnASlopeIsProppedUp(t *testing.T) {
	art := NewArt(canvas.New())
	for picture, want := range map[string]int{`.^. ./. ###`: 1, `.J. ./. ###`: 1, `... </. ###`: 1, `... >/. ###`: 0, `.V. ./. ###`: 0} {
		s := painter{Art: art, look: art.theme(""), level: levelOf(picture)}
		if got := quads(art, func() { s.drawTrestles(piece{cell: domain.Cell{Col: 1, Row: 1}}) }); got != want {
			t.Errorf("%s has %d trestles, want %d", picture, got, want)
		}
	}
}
