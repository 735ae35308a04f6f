package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/drawing"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// prop is the picture of one shape of prop in one world.
type prop struct {
	sprite canvas.Sprite
	lamps  []drawing.Effect
}

type propKey struct {
	theme scenery.Theme
	shape int
}

func (a *Art) prop(theme scenery.Theme, shape int) prop {
	p, ok := a.props[propKey{theme, shape}]
	if !ok {
		img, lamps := scenery.Prop(a.sheet, theme, domain.PropShapes()[shape])
		p = prop{a.canvas.Add(img), lamps}
		a.props[propKey{theme, shape}] = p
	}
	return p
}

func (s *painter) drawProp(f *domain.Fixture) {
	p, foot := s.prop(s.look.id, f.Shape), cornerOf(f.At).Add(image.Pt(tileSize/2, tileSize+1))
	at, scale, side := s.zoom.point(foot), float32(s.zoom.apply(64))/64, int(f.Heading.Aim().X)
	s.canvas.DrawStyled(p.sprite, at.X, at.Y, canvas.Style{
		PivotX: float32(p.sprite.W / 2), PivotY: float32(p.sprite.H), ScaleX: scale, ScaleY: scale, FlipX: side < 0, Tint: s.daylight,
	})
	for _, lamp := range p.lamps {
		s.light(foot.Add(image.Pt(side*int(lamp.X), -int(lamp.Y))), int(lamp.Size), orange, 0.25)
	}
}

func (s *painter) drawPropSample(f *domain.Fixture) {
	s.canvas.Stretch(s.prop(scenery.Grove, f.Shape).sprite, s.view.Inset(-4).Sub(image.Pt(0, 1)), canvas.White)
}

// propNear reports whether the level stands a prop of its own within a few tiles of a place.
func (s *painter) propNear(column, row int) bool {
	for i := range s.level.Fixtures {
		if f := &s.level.Fixtures[i]; f.Kind == domain.Prop && image.Pt(f.At.Col-column, f.At.Row-row).In(image.Rect(-3, -3, 5, 2)) {
			return true
		}
	}
	return false
}
