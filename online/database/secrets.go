package database

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// maxDevices is the secrets that a player keeps. One more pushes out the oldest.
const maxDevices = 16

// hashed is all that is stored of a secret. Secrets are random, so a slow hash would add nothing.
func hashed(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Owners finds the player who has each secret, or one numbered 0.
func (t *Tx) Owners(secrets []string) []Player {
	return firstOfEach(t, `SELECT `+playerColumns+` FROM players p WHERE id = (SELECT player FROM secrets WHERE hash = $1)`,
		secrets, func(secret string) []any { return only(hashed(secret)) }, (*Player).fields)
}

// Owner finds the player who has a secret.
func (t *Tx) Owner(secret string) (p Player, found bool) {
	p = t.Owners([]string{secret})[0]
	return p, p.ID != 0
}

// AddSecret gives a player a secret that nobody has.
func (t *Tx) AddSecret(id protocol.PlayerID, secret string) {
	t.exec(`INSERT INTO secrets VALUES ($1, $2, $3)`, hashed(secret), id, t.newID())
	t.exec(`DELETE FROM secrets WHERE player = $1 AND added <= (SELECT added FROM secrets WHERE player = $1 ORDER BY added DESC LIMIT 1 OFFSET $2)`, id, maxDevices)
}

// SetMove keeps a player's code for another device, in place of any earlier one.
func (t *Tx) SetMove(id protocol.PlayerID, code string, expires int64) {
	t.exec(`INSERT INTO moves VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET hash = $2, expires = $3`, id, hashed(code), expires)
}

// TakeMove uses up a code that has not expired, and says whose it was.
func (t *Tx) TakeMove(code string, now int64) (id protocol.PlayerID, found bool) {
	found = t.query(`DELETE FROM moves WHERE hash = $1 AND expires > $2 RETURNING player`, hashed(code), now).into(&id)
	return id, found
}
