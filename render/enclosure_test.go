package render

import (
	"image"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// carved is a level of rock with some rectangles of air.
func carved(holes ...image.Rectangle) *domain.Level {
	l := &domain.Level{Width: 80, Height: 60, Tiles: slices.Repeat([]domain.Tile{domain.Solid}, 80*60)}
	for i := range l.Tiles {
		if slices.ContainsFunc(holes, image.Pt(i%l.Width, i/l.Width).In) {
			l.Tiles[i] = domain.Air
		}
	}
	return l
}

func TestCavesAndShaftsAreWalledAndOpenPlacesKeepTheView(t *testing.T) {
	for name, place := range map[string]struct {
		level  *domain.Level
		walled bool
	}{
		"tunnel":        {carved(image.Rect(0, 27, 80, 33)), true},
		"shaft":         {carved(image.Rect(38, 0, 42, 45)), true},
		"junction":      {carved(image.Rect(0, 27, 80, 33), image.Rect(38, 5, 42, 33)), true},
		"open air":      {carved(image.Rect(0, 0, 80, 33)), false},
		"arch":          {carved(image.Rect(35, 27, 45, 60)), false},
		"great hall":    {carved(image.Rect(20, 18, 60, 42)), false},
		"under an isle": {carved(image.Rect(0, 0, 37, 33), image.Rect(44, 0, 80, 33), image.Rect(0, 0, 80, 24), image.Rect(0, 26, 80, 33)), false},
	} {
		if got := enclosed(place.level, domain.Cell{Col: 40, Row: 30}); got != place.walled {
			t.Errorf("%s: walled is %v", name, got)
		}
	}
}

func TestALongHallHasWindowsAndLampsAtOneHeight(t *testing.T) {
	hall := carved(image.Rect(0, 25, 80, 33))
	if crypt := findBackWall(hall, domain.Cell{Col: 32, Row: 24}, survey); !crypt.window.Empty() || crypt.lamp.Empty() {
		t.Errorf("deep under the grove, the window is %v and the lamp %v", crypt.window, crypt.lamp)
	}
	hall.Theme = "foundry"
	glazed, lit := findBackWall(hall, domain.Cell{Col: 32, Row: 24}, survey), findBackWall(hall, domain.Cell{Col: 40, Row: 24}, survey)
	if glazed.window.Empty() || lit.lamp.Empty() || !lit.lamp.In(glazed.window) {
		t.Errorf("the window is %v and the lamp %v", glazed.window, lit.lamp)
	}
}

func TestAChimneyEarnsADeepHallNoWindow(t *testing.T) {
	if mayHaveWindow(carved(image.Rect(0, 25, 80, 33), image.Rect(33, 5, 38, 25)), domain.Cell{Col: 35, Row: 26}) {
		t.Error("there may be one at its foot")
	}
	if !mayHaveWindow(carved(image.Rect(0, 5, 80, 13)), domain.Cell{Col: 35, Row: 6}) {
		t.Error("there may be none under a thin roof")
	}
}

func TestARoomUnderALidOfBlocksIsWalled(t *testing.T) {
	level, under := carved(image.Rect(0, 0, 80, 20), image.Rect(36, 20, 40, 22), image.Rect(34, 22, 70, 27)), domain.Cell{Col: 38, Row: 23}
	walled := func() bool { return tidySurvey(level, patchOf(under), survey)&bitOf(under) != 0 }
	open := walled()
	copy(level.Tiles[20*level.Width+36:], slices.Repeat([]domain.Tile{domain.Block}, 4))
	if open || !walled() {
		t.Errorf("walled with no lid: %v, and with one: %v", open, walled())
	}
}

func TestTheSurveyOfAHugeMapStaysBounded(t *testing.T) {
	art, level := NewArt(canvas.New()), field(domain.MaxWidth, domain.MaxHeight)
	for i := range maxPatches + 1 {
		art.patchAt(level, domain.Cell{Col: i % 128 * patchSize, Row: i / 128 * patchSize})
	}
	if len(art.patches) > maxPatches {
		t.Errorf("%d patches are kept", len(art.patches))
	}
}

// BenchmarkSurvey is the cost of the first patch of a cave, which surveys those around it too.
func BenchmarkSurvey(b *testing.B) {
	hall := carved(image.Rect(0, 22, 80, 34))
	art := NewArt(canvas.New())
	for b.Loop() {
		clear(art.patches)
		clear(art.surveys)
		clear(art.tidied)
		art.patchAt(hall, domain.Cell{Col: 32, Row: 24})
	}
}

func TestTheBackWallHasNoSeamsBetweenPatches(t *testing.T) {
	level := field(96, 64)
	for i := range 10 * 6 {
		first := domain.Cell{Col: i % 10 * patchSize, Row: i / 10 * patchSize}
		p := findBackWall(level, first, survey)
		right, below := findBackWall(level, domain.Cell{Col: first.Col + patchSize, Row: first.Row}, survey), findBackWall(level, domain.Cell{Col: first.Col, Row: first.Row + patchSize}, survey)
		for n := range p.tints {
			if p.tints[n][patchSize] != right.tints[n][0] || p.tints[patchSize][n] != below.tints[0][n] {
				t.Fatalf("the patch at %v differs from a neighbour at corner %d", first, n)
			}
		}
	}
}

func TestACaveHasAFloorOfItsOwnAndAMouthThatFades(t *testing.T) {
	art, level := NewArt(canvas.New()), carved(image.Rect(0, 0, 36, 33), image.Rect(0, 28, 78, 33))
	level.Tiles[32*level.Width+1], level.Tiles[32*level.Width+77] = domain.Start, domain.Goal
	for _, world := range []*domain.World{nil, worldOn(t, level, 1)} {
		s := painter{Art: art, level: level, world: world}
		if outside, inside := s.shelterOf(10, 33), s.shelterOf(60, 33); outside != 0 || inside != scenery.Indoors {
			t.Errorf("with a world %v, the ground is %b outside and %b inside", world != nil, outside, inside)
		}
	}
	var opacities []uint8
	for column := 24; column < 56; column++ {
		opacities = append(opacities, art.patchAt(level, domain.Cell{Col: column &^ (patchSize - 1), Row: 24}).tints[6][column%patchSize].A)
	}
	if steps := slices.Compact(opacities); !slices.IsSorted(steps) || len(steps) < 3 || steps[0] != 0 || steps[len(steps)-1] != 0xff {
		t.Errorf("along the mouth, the wall's opacity goes %v", steps)
	}
}

func TestALargeHoleInTheWallIsClosedOnlyIfItIsRagged(t *testing.T) {
	level := carved(image.Rect(5, 5, 75, 55))
	for opening, closed := range map[image.Rectangle]bool{image.Rect(10, 25, 70, 37): true, image.Rect(5, 5, 35, 35): false} {
		allBut := func(_ *domain.Level, first domain.Cell) (walled uint64) {
			for i := range patchSize * patchSize {
				if !image.Pt(first.Col+i%patchSize, first.Row+i/patchSize).In(opening) {
					walled |= 1 << i
				}
			}
			return walled
		}
		if _, hole := openRegion(level, domain.Cell{Col: 30, Row: 30}, allBut); hole != closed {
			t.Errorf("an opening of %v is closed: %v", opening.Size(), hole)
		}
	}
}

func TestASmallHoleInTheWallIsClosedAndAGreatHallIsNot(t *testing.T) {
	middle := domain.Cell{Col: 40, Row: 30}
	for room, closed := range map[image.Rectangle]bool{image.Rect(30, 21, 50, 39): true, image.Rect(20, 18, 60, 42): false} {
		level := carved(image.Rect(0, 28, 80, 33), room)
		before, after := survey(level, patchOf(middle))&bitOf(middle), NewArt(canvas.New()).tidySurveyAt(level, patchOf(middle))&bitOf(middle)
		if before != 0 || after != 0 != closed {
			t.Errorf("the middle of a room of %v is walled: %v, and once tidied: %v", room.Size(), before != 0, after != 0)
		}
	}
}
