package levelselect

import "github.com/ghostline-game/ghostline/domain"

// How far from a thumbnail's middle a piece shows well, and how far apart the places tried are, in tiles.
const (
	sightAcross, sightDown = 9, 3
	sightStride            = 2
)

var tiles = domain.NewTileTable()

// landmark is the liveliest place in a level, so that its thumbnail shows what it
// is about and differs from its neighbours'.
func landmark(level *domain.Level) (best domain.Cell) {
	const mostPlaces = 2000 // a huge map is sampled more thinly
	stride := sightStride
	for level.Width*level.Height > mostPlaces*stride*stride {
		stride *= 2
	}
	most := -1
	for col := 0; col < level.Width; col += stride {
		for row := 0; row < level.Height; row += stride {
			at := domain.Cell{Col: col, Row: row}
			if score := liveliness(level, at); score > most {
				best, most = at, score
			}
		}
	}
	return best
}

// liveliness counts the pieces in sight of a cell. The first of a kind counts
// most, and those that every level has, or that hide a secret, count least. All slopes are one kind.
func liveliness(level *domain.Level, at domain.Cell) (score int) {
	const first, further, plenty = 6, 2, 4
	var seen [256]uint8
	for row := at.Row - sightDown; row <= at.Row+sightDown; row++ {
		for col := at.Col - sightAcross; col <= at.Col+sightAcross; col++ {
			tile := level.At(domain.Cell{Col: col, Row: row})
			if tiles.Sloped(tile) {
				tile = domain.SlopeUp
			}
			switch seen[tile]++; {
			case tile == domain.Air || tile == domain.Solid || seen[tile] > plenty:
			case tile == domain.Start || tile == domain.Goal || tile == domain.Checkpoint || tile == domain.Shard || tile == domain.Block:
				score++
			case seen[tile] == 1:
				score += first
			default:
				score += further
			}
		}
	}
	count := func(c domain.Cell) {
		if across, down := c.Col-at.Col, c.Row-at.Row; max(across, -across) <= sightAcross && max(down, -down) <= sightDown {
			score += first
		}
	}
	for _, movers := range [][]domain.Mover{level.Platforms, level.Saws} {
		for _, mover := range movers {
			count(mover.Path[0])
		}
	}
	for i := range level.Fixtures {
		if f := &level.Fixtures[i]; !f.Kind.Info().Decor {
			count(domain.Cell{Col: f.At.Col + f.Width/2, Row: f.At.Row + f.Height/2})
		}
	}
	return score
}
