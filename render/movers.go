package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// drawTracks shows where saws and platforms will go.
func (s *painter) drawTracks() {
	for i := range s.level.Saws {
		s.drawTrack(&s.level.Saws[i], canvas.Mix(red, ink, 0.25))
	}
	for i := range s.level.Platforms {
		s.drawTrack(&s.level.Platforms[i], canvas.Mix(silver, slate, 0.5))
	}
}

// trackOffset is where a mover's track runs, from its corner.
func trackOffset(m *domain.Mover) image.Point {
	if m.Width == 0 {
		return image.Pt(tileSize/2, tileSize/2)
	}
	return image.Pt(m.Width*tileSize/2, 4)
}

func (s *painter) drawTrack(m *domain.Mover, color canvas.Color) {
	path, offset := m.Path, trackOffset(m)
	if m.Wire != domain.NoWire && m.Width > 0 { // a saw's stays red, as a warning
		color = canvas.Mix(WireColor(m.Wire), slate, 0.25)
	}
	for i := 1; i < len(path); i++ {
		from, to := cornerOf(path[i-1]).Add(offset), cornerOf(path[i]).Add(offset)
		span := image.Rectangle{from, to}.Canon()
		if !span.Inset(-4).Overlaps(s.view) {
			continue
		}
		s.cable(from, to, color)
		s.centre(s.sprite("barrel"), from)
		s.centre(s.sprite("barrel"), to)
	}
}

// eachMover visits the corner of each mover in view, with its width in tiles.
// It then gives a wired one its symbol.
func (s *painter) eachMover(movers []domain.Mover, routes func(*domain.Course) []domain.Route, visit func(corner image.Point, width int)) {
	near := s.view.Inset(-tileSize)
	for i := range movers {
		m := &movers[i]
		if len(m.Path) == 0 {
			continue
		}
		corner := cornerOf(m.Path[0])
		if s.world != nil {
			route := &routes(s.world.Course())[i]
			if !rectOf(route.Sweep()).Overlaps(near) {
				continue
			}
			corner = onRoute(route, s.world, s.earlier)
		}
		if canvas.XYWH(corner.X, corner.Y, max(m.Width, 1)*tileSize, tileSize).Overlaps(near) {
			if visit(corner, m.Width); m.Wire != domain.NoWire {
				s.drawBadge(m.Wire, corner.Add(image.Pt(trackOffset(m).X, tileSize/2)), false)
			}
		}
	}
}

func (s *painter) drawSaws() {
	s.eachMover(s.level.Saws, (*domain.Course).Saws, func(corner image.Point, _ int) {
		s.centre(s.strip("saw").at(s.beat/2), corner.Add(image.Pt(tileSize/2, tileSize/2)))
	})
}

// drawPlatforms builds each deck from half tiles, so that one tile has both ends.
func (s *painter) drawPlatforms() {
	const half = tileSize / 2
	s.eachMover(s.level.Platforms, (*domain.Course).Platforms, func(corner image.Point, width int) {
		parts := s.strip("platform")
		for i := range 2 * width {
			part := parts[1]
			switch i {
			case 0:
				part = parts[0]
			case 2*width - 1:
				part = parts[2]
			}
			s.put(part.Sub(i%2*half, 0, half, part.H), corner.X+i*half, corner.Y-1)
		}
	})
}
