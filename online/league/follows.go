package league

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// Follows lists those whom a player follows.
func (l *League) Follows(ctx context.Context, id protocol.PlayerID) (followed []protocol.Player, err error) {
	err = l.db.Glance(ctx, func(t *database.Tx) error {
		followed = t.Follows(id)
		return nil
	})
	return followed, err
}

// Follow adds a player to another's Following view.
func (l *League) Follow(ctx context.Context, id, other protocol.PlayerID) error {
	return l.writeAs(ctx, id, func(t *database.Tx) error {
		player, found := t.Player(other)
		switch followed := t.Follows(id); {
		case !found || player.Hidden:
			return errNoOne
		case other == id || slices.Contains(followed, player.Player):
			return nil
		case len(followed) >= protocol.MaxFollows:
			return protocol.Refuse(protocol.TooLarge, "you can follow at most %d players", protocol.MaxFollows)
		}
		t.Follow(id, other)
		return nil
	})
}

// Unfollow undoes Follow.
func (l *League) Unfollow(ctx context.Context, id, other protocol.PlayerID) error {
	return l.db.Write(ctx, func(t *database.Tx) error {
		t.Unfollow(id, other)
		return nil
	})
}
