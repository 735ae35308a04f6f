package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

const moveLifetime = 15 * time.Minute

var (
	errUnknown = protocol.Refuse(protocol.Unknown, "this server knows no player with that secret; sign up first")
	errHidden  = protocol.Refuse(protocol.Forbidden, "the host has hidden this player")
	errNoOne   = protocol.Refuse(protocol.NotFound, "this server has no such player")
)

// Authenticate finds whose a secret is. A hidden player is found too, and can then only read, or leave.
func (l *League) Authenticate(ctx context.Context, secret string) (player database.Player, err error) {
	if secret == "" {
		return player, errUnknown
	}
	v := &visitor{secret: secret}
	if err = l.visitors.Do(ctx, v); err == nil && v.player.ID == 0 {
		err = errUnknown
	}
	return v.player, err
}

// visitor is a secret, and then its player.
type visitor struct {
	secret string
	player database.Player
}

func identify(t *database.Tx, group []*visitor) {
	for i, player := range t.Owners(each(group, func(v *visitor) string { return v.secret })) {
		group[i].player = player
	}
}

func checkActive(t *database.Tx, id protocol.PlayerID) error {
	switch player, found := t.Player(id); {
	case !found:
		return errUnknown
	case player.Hidden:
		return errHidden
	}
	return nil
}

// writeAs is a write for a player who is still there, and not hidden.
func (l *League) writeAs(ctx context.Context, id protocol.PlayerID, work func(*database.Tx) error) error {
	return l.db.Write(ctx, func(t *database.Tx) error {
		if err := checkActive(t, id); err != nil {
			return err
		}
		return work(t)
	})
}

func checkSecret(secret string) error {
	if len(secret) < protocol.MinSecretLength || len(secret) > protocol.MaxSecretLength {
		return protocol.Refuse(protocol.Malformed, "a new secret is %d to %d random characters, sent as `Authorization: Bearer SECRET`", protocol.MinSecretLength, protocol.MaxSecretLength)
	}
	return nil
}

func checkFree(t *database.Tx, name string, self protocol.PlayerID) error {
	if other, found := t.PlayerNamed(name); found && other.ID != self {
		return protocol.Refuse(protocol.Taken, "another player here has the name %q", name)
	}
	return nil
}

// SignUp makes a player of a secret, or finds the one that it has already made.
func (l *League) SignUp(ctx context.Context, secret string, request protocol.SignUp) (player protocol.Player, err error) {
	name := norm.NFC.String(request.Name)
	if err := cmp.Or(checkSecret(secret), protocol.CheckName(name)); err != nil {
		return player, err
	}
	given, wanted := sha256.Sum256([]byte(strings.TrimSpace(request.Invitation))), sha256.Sum256([]byte(strings.TrimSpace(l.options.Invitation)))
	err = l.db.Write(ctx, func(t *database.Tx) error {
		switch known, found := t.Owner(secret); {
		case found:
			player = known.Player
			return nil
		case l.NeedsInvitation() && subtle.ConstantTimeCompare(given[:], wanted[:]) == 0:
			return protocol.Refuse(protocol.Uninvited, "signing up here needs the right invitation code, which the host has")
		case l.full.Load():
			return errFull
		}
		if err := checkFree(t, name, 0); err != nil {
			return err
		}
		player = t.AddPlayer(name, l.now())
		t.AddSecret(player.ID, secret)
		return nil
	})
	return player, err
}

// Rename changes a player's name on boards. Their runs and levels keep the one that they were sent under.
func (l *League) Rename(ctx context.Context, id protocol.PlayerID, name string) (protocol.Player, error) {
	name = norm.NFC.String(name)
	if err := protocol.CheckName(name); err != nil {
		return protocol.Player{}, err
	}
	return protocol.Player{ID: id, Name: name}, l.writeAs(ctx, id, func(t *database.Tx) error {
		err := checkFree(t, name, id)
		if err == nil {
			t.Rename(id, name)
		}
		return err
	})
}

// Delete removes a player and everything of theirs.
func (l *League) Delete(ctx context.Context, id protocol.PlayerID) error {
	return l.db.Write(ctx, func(t *database.Tx) error {
		t.DeletePlayer(id)
		return nil
	})
}

// StartMove makes the code with which one more device can become the player. It has 60 random bits.
func (l *League) StartMove(ctx context.Context, id protocol.PlayerID) (protocol.Move, error) {
	letters := rand.Text()
	move := protocol.Move{Code: letters[:4] + "-" + letters[4:8] + "-" + letters[8:12], Expires: l.now() + int64(moveLifetime.Seconds())}
	return move, l.writeAs(ctx, id, func(t *database.Tx) error {
		t.SetMove(id, asTyped(move.Code), move.Expires)
		return nil
	})
}

// asTyped forgives letter case, spacing and punctuation, and the digits that no code has but that look like its letters.
func asTyped(code string) string {
	code = strings.Join(strings.FieldsFunc(strings.ToUpper(code), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	return strings.NewReplacer("0", "O", "1", "I", "8", "B").Replace(code)
}

// FinishMove gives a new secret to the player whose code it is.
func (l *League) FinishMove(ctx context.Context, secret, code string) (player protocol.Player, err error) {
	if err := checkSecret(secret); err != nil {
		return player, err
	}
	err = l.db.Write(ctx, func(t *database.Tx) error {
		if _, found := t.Owner(secret); found {
			return protocol.Refuse(protocol.Taken, "that secret is a player's already; a move needs a new one")
		}
		id, found := t.TakeMove(asTyped(code), l.now())
		if !found {
			return protocol.Refuse(protocol.NotFound, "the code is wrong, has been used, or is more than %.0f minutes old", moveLifetime.Minutes())
		}
		t.AddSecret(id, secret)
		moved, _ := t.Player(id)
		player = moved.Player
		return nil
	})
	return player, err
}

// FindPlayer looks a player up by name.
func (l *League) FindPlayer(ctx context.Context, name string) (player protocol.Player, err error) {
	err = l.db.Glance(ctx, func(t *database.Tx) error {
		named, found := t.PlayerNamed(name)
		if player = named.Player; !found || named.Hidden {
			return errNoOne
		}
		return nil
	})
	return player, err
}

// Players lists those whose names begin with a prefix, in the order of their names, from a name on.
func (l *League) Players(ctx context.Context, prefix, from string, rows int) (players []protocol.Player, err error) {
	err = l.db.Glance(ctx, func(t *database.Tx) error {
		for _, player := range t.PlayersFrom(prefix, from, rows) {
			players = append(players, player.Player)
		}
		return nil
	})
	return players, err
}

// Profile is a player with their latest places.
func (l *League) Profile(ctx context.Context, id protocol.PlayerID) (profile protocol.Profile, err error) {
	err = l.db.Read(ctx, func(t *database.Tx) error {
		player, found := t.Player(id)
		if !found || player.Hidden {
			return errNoOne
		}
		profile = protocol.Profile{Player: player.Player, Joined: player.Joined}
		profile.Places, profile.More = t.Places(player.Player, protocol.MaxPlaces)
		return nil
	})
	return profile, err
}
