package domain

// sectorShift makes a sector 256 pixels square. Things that are not tiles are
// filed by sector, so that a runner meets only those nearby.
const sectorShift = pixelShift + 8

// sectorIndex lists numbered things by the sectors that their areas overlap.
type sectorIndex struct {
	cols, rows int
	starts     []int32 // where each sector's entries begin
	entries    []uint16
}

func newSectorIndex(l *Level, areas []Box) sectorIndex {
	if len(areas) == 0 {
		return sectorIndex{}
	}
	far := Cell{l.Width, l.Height}.Origin()
	s := sectorIndex{cols: int(far.X>>sectorShift) + 1, rows: int(far.Y>>sectorShift) + 1}
	s.starts = make([]int32, s.cols*s.rows+1)
	for _, area := range areas {
		s.each(area, func(sector int) { s.starts[sector]++ })
	}
	for i := 1; i < len(s.starts); i++ {
		s.starts[i] += s.starts[i-1]
	}
	// Filling from the back turns each sector's end into its start.
	s.entries = make([]uint16, s.starts[len(s.starts)-1])
	for n := len(areas) - 1; n >= 0; n-- {
		s.each(areas[n], func(sector int) {
			s.starts[sector]--
			s.entries[s.starts[sector]] = uint16(n)
		})
	}
	return s
}

// span is the first and last sector that a box overlaps.
func (s *sectorIndex) span(b Box) (first, last Cell) {
	first = Cell{max(int(b.Left>>sectorShift), 0), max(int(b.Top>>sectorShift), 0)}
	last = Cell{min(int((b.Right-1)>>sectorShift), s.cols-1), min(int((b.Bottom-1)>>sectorShift), s.rows-1)}
	return first, last
}

func (s *sectorIndex) each(b Box, visit func(sector int)) {
	first, last := s.span(b)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			visit(row*s.cols + col)
		}
	}
}

// fullest is the most entries that any sector has.
func (s *sectorIndex) fullest() (most int) {
	for i := 1; i < len(s.starts); i++ {
		most = max(most, int(s.starts[i]-s.starts[i-1]))
	}
	return most
}

// strip lists the entries of adjacent sectors in one row.
func (s *sectorIndex) strip(row, firstCol, lastCol int) []uint16 {
	return s.entries[s.starts[row*s.cols+firstCol]:s.starts[row*s.cols+lastCol+1]]
}

// at lists the entries of the sector that holds a position on the map.
func (s *sectorIndex) at(x, y Fixed) []uint16 {
	col := int(x >> sectorShift)
	return s.strip(int(y>>sectorShift), col, col)
}
