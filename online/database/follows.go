package database

import "github.com/ghostline-game/ghostline/online/protocol"

// Follows lists those whom a player follows, by name, without the hidden.
func (t *Tx) Follows(id protocol.PlayerID) []protocol.Player {
	rows := t.query(`SELECT p.id, p.name FROM follows f JOIN players p ON p.id = f.followed WHERE f.player = $1 AND p.hidden = 0 ORDER BY p.folded`, id)
	return all(rows, func(p *protocol.Player) []any { return []any{&p.ID, &p.Name} })
}

// Follow has one player follow another.
func (t *Tx) Follow(id, followed protocol.PlayerID) {
	t.exec(`INSERT INTO follows VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, followed)
}

// Unfollow undoes Follow.
func (t *Tx) Unfollow(id, followed protocol.PlayerID) {
	t.exec(`DELETE FROM follows WHERE player = $1 AND followed = $2`, id, followed)
}
