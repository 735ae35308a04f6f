package options

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
)

const previewMap = `
	..............
	..............
	..............
	..............
	..............
	..............
	..S..........G
	##############
	##############`

// ghostSpacing keeps the ghosts far enough from the runner not to fade.
const ghostSpacing = 56 * domain.Pixel

// ghostPreview shows the runner beside two ghosts, drawn as a run would draw them.
type ghostPreview struct {
	world *domain.World
	view  *render.View
}

func (p *ghostPreview) draw(s *stage.Stage, area image.Rectangle) {
	if p.world == nil {
		p.world, p.view = previewWorld(), s.Art.NewView(area)
		p.view.Reset(p.world)
	}
	var frame render.Frame
	for i, ghost := range []render.Ghost{
		{Name: "Best", Color: s.Art.GhostColorIn(0, s.Settings.Costume)}, {Name: "Gold", Color: ui.Gold.Color(), Medal: ui.Gold},
	} {
		runner := p.world.Runners[0]
		runner.X += domain.Fixed(i+1) * ghostSpacing
		ghost.Runner = &runner
		frame.Ghosts = append(frame.Ghosts, ghost)
	}
	p.view.Costumes[0] = s.Settings.Costume
	p.view.Update(p.world)
	p.view.Draw(p.world, frame)
	s.Canvas.Outline(area, ui.Edge)
}

func previewWorld() *domain.World {
	rows := strings.Fields(previewMap)
	course, err := domain.NewCourse(&domain.Level{Width: len(rows[0]), Height: len(rows), Tiles: []domain.Tile(strings.Join(rows, ""))})
	if err != nil {
		panic(err) // The map is a constant.
	}
	return domain.NewWorld(course, domain.StandardTuning(), domain.DefaultSeed, 1)
}
