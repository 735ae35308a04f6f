package scenery

var summitLayers = [4]layerPlan{
	{240, func(s *silhouette) { s.peaks(4, 70, 60) }},
	{170, func(s *silhouette) { s.peaks(7, 50, 22) }},
	{120, func(s *silhouette) {
		ground := s.hills(60, 14)
		for x := 0; x < s.w; x += s.between(4, 18) {
			s.pine(x, ground(x)+5, s.between(18, 44), lit)
		}
	}},
	{170, func(s *silhouette) {
		ground := s.hills(146, 8)
		for x := 0; x < s.w-40; x += s.between(110, 190) {
			s.pine(x, ground(x)+8, s.between(100, 140), ember)
			s.pine(x+s.between(26, 40), ground(x)+12, s.between(56, 90), ember)
		}
	}},
}
