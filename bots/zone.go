package bots

import "github.com/ghostline-game/ghostline/domain"

// zoneSize is the side of a zone, in tiles.
const zoneSize = 16

// zone is a square of the map. It knows the movers near it, so that a search pays
// nothing for those on the rest of a long level.
type zone struct {
	traffic int // how many pass within platformRange
	// By their place in the course, all that pass within platformRange of a runner here.
	saws, platforms []uint16
}

func (t *terrain) zoneID(c domain.Cell) int {
	return c.Row/zoneSize*(t.level.Width/zoneSize+1) + c.Col/zoneSize
}

func (t *terrain) zoneOf(r *domain.Runner) *zone { return &t.zones[t.zoneID(footCell(r))] }

// addToZones adds a mover, which list is to note in each zone that should know of it.
func (t *terrain) addToZones(route *domain.Route, list func(*zone)) {
	t.eachZone(route.Sweep().Grown(platformRange), func(z *zone) { z.traffic++ })
	t.eachZone(route.Sweep().Grown(platformRange+2*domain.RunnerHeight), list)
}

func (t *terrain) eachZone(b domain.Box, visit func(*zone)) {
	for row := max(b.Top.Tiles(), 0) / zoneSize; row <= min(b.Bottom.Tiles(), t.level.Height)/zoneSize; row++ {
		for col := max(b.Left.Tiles(), 0) / zoneSize; col <= min(b.Right.Tiles(), t.level.Width)/zoneSize; col++ {
			visit(&t.zones[t.zoneID(domain.Cell{Col: col * zoneSize, Row: row * zoneSize})])
		}
	}
}
