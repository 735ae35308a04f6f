package render

import "github.com/ghostline-game/ghostline/domain"

func (s *painter) drawProp(f *domain.Fixture) {
	s.stand(s.theme(s.level.Theme).props.at(f.Shape), cornerOf(f.At), 0)
}
