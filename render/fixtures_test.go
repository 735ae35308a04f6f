package render

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

func TestEveryFixtureIsDrawnAtEveryZoomAndHasAnIcon(t *testing.T) {
	art := NewArt(canvas.New())
	for _, info := range domain.FixtureKinds() {
		for _, zoom := range []Zoom{MinZoom + 1, minDetailedZoom, 0, MaxZoom} {
			level := levelOf("... ... ...")
			copy(level.Tiles[4:5], info.On)
			draw := func() { art.DrawLevel(level, Lens{Area: SplitScreen(0, 1), Zoom: zoom}, 0) }
			without := quads(art, draw)
			if level.Fixtures = []domain.Fixture{info.New(domain.Cell{Col: 1, Row: 1})}; quads(art, draw) <= without {
				t.Errorf("a %s is not drawn at zoom %d", info.Kind, zoom)
			}
		}
		if quads(art, func() { art.DrawFixtureIcon(&info, image.Pt(50, 50)) }) == 0 {
			t.Errorf("a %s has no icon", info.Kind)
		}
	}
}

func TestEachWireHasAColourAndASymbolOfItsOwn(t *testing.T) {
	art := NewArt(canvas.New())
	symbols, colors := map[string]bool{}, map[canvas.Color]bool{WireColor(domain.NoWire): true}
	for wire := domain.Wire(1); wire <= domain.MaxWires; wire++ {
		symbols[string(art.sheet.Frames("wire_symbol")[wire-1].Image(art.sheet.Palette()).Pix)], colors[WireColor(wire)] = true, true
	}
	if len(symbols) != domain.MaxWires || len(colors) != domain.MaxWires+1 {
		t.Errorf("%d symbols and %d colours", len(symbols), len(colors))
	}
}

func TestOverlappingFixturesCostABoundedFrame(t *testing.T) {
	level := field(60, 30)
	for range domain.MaxFixtures {
		level.Fixtures = append(level.Fixtures, domain.Fixture{Kind: domain.Wind, Width: 60, Height: 30, Speed: 60})
	}
	art := NewArt(canvas.New())
	if drawn := quads(art, func() { art.DrawLevel(level, Lens{Area: SplitScreen(0, 1)}, 0) }); drawn > 10_000 {
		t.Errorf("a frame takes %d quads", drawn)
	}
}

func TestAChaseAndARunningTimerAreDrawn(t *testing.T) {
	level := levelOf(".............. .S...........G ##############")
	level.Fixtures = []domain.Fixture{
		{Kind: domain.Plate, At: domain.Cell{Col: 1, Row: 1}, Width: 1, Wire: 1, Time: 100},
		{Kind: domain.Chaser, Width: 12, Height: 2, Speed: 1, Lead: 3},
	}
	art, w := NewArt(canvas.New()), worldOn(t, level, 1)
	view := art.NewView(SplitScreen(0, 1))
	hud := func() int { return quads(art, func() { view.DrawHUD(w, HUD{HideTimer: true}) }) }
	wall := func() int {
		s := &painter{Art: art, level: level, world: w, view: image.Rect(-100, 0, 540, 360)}
		return quads(art, func() { art.canvas.PushOffset(100, 0); s.drawChase() })
	}
	hudBefore, wallBefore := hud(), wall()
	for range 40 {
		w.Step(nil)
	}
	if hud() <= hudBefore || wall() <= wallBefore {
		t.Errorf("the HUD went from %d quads to %d, and the wall from %d to %d", hudBefore, hud(), wallBefore, wall())
	}
}
