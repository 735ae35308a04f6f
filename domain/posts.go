package domain

// postIndex finds the enemy posts near a runner. It files them by sector in
// small groups, each of which one test can rule out.
type postIndex struct {
	groups  []postGroup
	sectors sectorIndex
}

// postGroup is posts of one sector that follow each other in reading order.
type postGroup struct {
	posts  []post
	bounds Box // of their positions
}

type post struct {
	id PieceID
	at Vec
}

const postsInGroup = 8

func newPostIndex(c *Course) postIndex {
	var groups []postGroup
	var areas []Box
	filling := map[Vec]int{} // by sector
	for id := 1; id < len(c.pieces); id++ {
		piece := c.pieces[id]
		if c.traitsAt(piece.Cell)&posted == 0 {
			continue
		}
		at, cell := postOf(piece), piece.Cell.Box()
		sector, spot := Vec{cell.Left >> sectorShift, cell.Top >> sectorShift}, Box{at.X, at.Y, at.X, at.Y}
		n, found := filling[sector]
		if !found || len(groups[n].posts) == postsInGroup {
			n, filling[sector] = len(groups), len(groups)
			groups, areas = append(groups, postGroup{make([]post, 0, postsInGroup), spot}), append(areas, cell)
		}
		groups[n] = postGroup{append(groups[n].posts, post{PieceID(id), at}), groups[n].bounds.union(spot)}
	}
	return postIndex{groups, newSectorIndex(c.level, areas)}
}
