package edit

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Resize makes an area the whole map. The area may reach past any edge, and the
// new cells are air. Paths, signs and fixtures stay with the tiles around them. A
// path that is partly cut off is drawn in, a fixture is cropped, and what is wholly cut off is removed.
func Resize(to Area) Edit {
	return Edit{"resize", func(d *Draft) error {
		if err := checkSize(to); err != nil {
			return err
		}
		from := Bounds(d.level)
		d.paint(func(p *painter) {
			for c := range from.Cells() {
				if !to.Contains(c) {
					p.set(c, domain.Air)
				}
			}
		})
		d.rework(func(m *domain.Mover) *domain.Mover {
			switch {
			case to.holds(*m):
				return m
			case slices.ContainsFunc(m.Path, to.Contains):
				return new(MapPath(*m, to.Clamp))
			}
			return nil
		}, func(s *domain.Sign) *domain.Sign { return keepIf(to.Contains(s.At), s) })
		d.reworkFixtures(to.crop)
		d.change(change{Frame: &reframe{from, to}})
		return nil
	}}
}

func checkSize(a Area) error {
	if a.Empty() || a.Width > domain.MaxWidth || a.Height > domain.MaxHeight {
		return fmt.Errorf("a map is from 1x1 to %dx%d tiles, not %dx%d", domain.MaxWidth, domain.MaxHeight, a.Width, a.Height)
	}
	return nil
}

func keepIf[T any](keep bool, item *T) *T {
	if keep {
		return item
	}
	return nil
}
