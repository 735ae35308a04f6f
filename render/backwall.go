package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// maxPatches bounds the memory of the survey. It is some forty screens.
const maxPatches = 1024

type patchKey struct {
	level *domain.Level
	first domain.Cell
}

// patchAt returns a patch of a level that never changes.
func (a *Art) patchAt(level *domain.Level, first domain.Cell) *patch {
	key := patchKey{level, first}
	p := a.patches[key]
	if p == nil {
		if len(a.patches) == maxPatches {
			clear(a.patches)
			clear(a.surveys)
			clear(a.tidied)
		}
		p = findBackWall(level, first, a.tidySurveyAt)
		a.patches[key] = p
	}
	return p
}

// surveyAt is survey for a level that never changes.
func (a *Art) surveyAt(level *domain.Level, first domain.Cell) uint64 {
	key := patchKey{level, first}
	found, known := a.surveys[key]
	if !known {
		found = survey(level, first)
		a.surveys[key] = found
	}
	return found
}

// tidySurveyAt is tidySurvey for a level that never changes.
func (a *Art) tidySurveyAt(level *domain.Level, first domain.Cell) uint64 {
	key := patchKey{level, first}
	found, known := a.tidied[key]
	if !known {
		found = tidySurvey(level, first, a.surveyAt)
		a.tidied[key] = found
	}
	return found
}

// shelterOf returns scenery.Indoors if the place above a tile is enclosed. A
// level with no world may be changing, so it is judged afresh, and more roughly.
func (s *painter) shelterOf(column, row int) scenery.Shape {
	cell, indoors := domain.Cell{Col: column, Row: row - 1}, false
	switch {
	case !s.level.Contains(cell):
	case s.world == nil:
		indoors = clearanceWithin(hallHeight+1, s.level, cell, sideways[0].Mul(2)) <= hallHeight && enclosed(s.level, cell)
	default:
		first := patchOf(cell)
		indoors = s.patchAt(s.level, first).walled[cell.Row-first.Row][cell.Col-first.Col]
	}
	if indoors {
		return scenery.Indoors
	}
	return 0
}

// drawBackWall hides the sky behind enclosed places. The level must not be one
// that is being edited.
func (s *painter) drawBackWall() {
	// The margin takes in a window or a lamp's light that reaches into view.
	cells := s.cells(scenery.WindowRows).Intersect(image.Rect(0, 0, s.level.Width, s.level.Height))
	eachPatch := func(draw func(p *patch, first image.Point)) {
		for top := cells.Min.Y &^ (patchSize - 1); top < cells.Max.Y; top += patchSize {
			for left := cells.Min.X &^ (patchSize - 1); left < cells.Max.X; left += patchSize {
				draw(s.patchAt(s.level, domain.Cell{Col: left, Row: top}), image.Pt(left, top))
			}
		}
	}
	eachPatch(s.drawWallTiles)
	eachPatch(s.drawFittings)
}

func (s *painter) drawWallTiles(p *patch, first image.Point) {
	seen := s.cells(0).Sub(first).Intersect(image.Rect(0, 0, patchSize, patchSize))
	light := canvas.Multiply(s.daylight, s.daylight) // twice as strong as on rock, so that halls differ from level to level
	// The window of the patch above may reach down into this one.
	overhang := s.patchAt(s.level, domain.Cell{Col: first.X, Row: first.Y - patchSize}).window.Sub(image.Pt(0, patchSize))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			at := image.Pt(x, y)
			tints := [4]canvas.Color{p.tints[y][x], p.tints[y][x+1], p.tints[y+1][x+1], p.tints[y+1][x]}
			if tints[0].A|tints[1].A|tints[2].A|tints[3].A == 0 || at.In(p.window) || at.In(overhang) {
				continue
			}
			at = at.Add(first).Mul(tileSize)
			tile := s.look.wall.Sub(at.X%s.look.wall.W, at.Y%s.look.wall.H, tileSize, tileSize)
			if tints == [4]canvas.Color{canvas.White, canvas.White, canvas.White, canvas.White} {
				s.lay(tile, at.X, at.Y, light)
			} else {
				for i := range tints {
					tints[i] = canvas.Multiply(tints[i], light)
				}
				s.canvas.DrawShaded(tile, at.X, at.Y, tints)
			}
		}
	}
}

func (s *painter) drawFittings(p *patch, first image.Point) {
	middle := func(tiles image.Rectangle) image.Point {
		return tiles.Min.Add(tiles.Max).Add(first.Mul(2)).Mul(tileSize / 2)
	}
	if !p.window.Empty() {
		s.centre(s.look.window, middle(p.window))
	}
	if !p.lamp.Empty() {
		s.light(middle(p.lamp), 84, s.look.lampLight, 0.16)
		s.centre(s.look.lamp, middle(p.lamp))
	}
}
